//! An assignment in an address, for the page that sets it and the page that marks by it.

use super::address::{AddressReader, Link};
use crate::browser::params::Params;
use common_programs::model::assignment::Assignment;
use common_programs::model::check::Program;

/// Mail programs and learning platforms cut longer links.
const MAX_LINKED_BYTES: usize = 4000;

fn params_of(assignment: &Assignment) -> Params {
    assignment.to_params().iter().fold(Params::default(), |params, (name, value)| params.with(name, value))
}

/// The whole assignment as parameters, unless that is too long for a link.
pub fn linked(assignment: &Assignment) -> Option<Params> {
    Some(params_of(assignment)).filter(|params| params.to_string().len() <= MAX_LINKED_BYTES)
}

impl AddressReader {
    pub fn assignment(&mut self, program: Program) -> Assignment {
        let params = self.params.clone();
        let get = |name: &str| params.get(name).map(String::from);
        Assignment::from_params(program, &get, &mut |name, error| self.refuse(name, &error))
    }
}

impl Link {
    /// A long assignment is kept for a reload, and Share says that it is missing.
    pub fn with_assignment(mut self, assignment: &Assignment) -> Self {
        match linked(assignment) {
            Some(params) => self.params = self.params.and(&params),
            None => {
                self.private = self.private.and(&params_of(assignment));
                self.omitted.push("assignment");
            }
        }
        self
    }
}
