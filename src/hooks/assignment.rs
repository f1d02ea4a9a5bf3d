//! An assignment in an address, for the page that sets it and the page that marks by it.

use super::address::PageAddress;
use base::address::AddressReader;
use base::params::Params;
use base::shared::Shared;
use homework::assignment::Assignment;
use homework::check::Program;

/// Mail programs and learning platforms cut longer links.
const MAX_LINKED_BYTES: usize = 4000;

/// The whole assignment as parameters, unless that is too long for a link.
pub fn linked(assignment: &Assignment) -> Option<Params> {
    Some(assignment.to_params()).filter(|params| params.to_string().len() <= MAX_LINKED_BYTES)
}

/// The address's assignment, if it has one that can be used.
pub fn read(address: &mut AddressReader, program: Program) -> Option<Shared<Assignment>> {
    address.params.get(Assignment::MARKER)?;
    let refused = |error| format!("The assignment in the address cannot be used. {error}");
    let checked =
        Assignment::from_address(program, address).checked().map_err(|error| address.problems.push(refused(error)));
    checked.ok().map(Shared::new)
}

impl PageAddress {
    /// A long assignment is kept for a reload, and Share says that it is missing.
    pub fn with_assignment(mut self, assignment: &Assignment) -> Self {
        match linked(assignment) {
            Some(params) => self.params = self.params.and(&params),
            None => {
                self.private = self.private.and(&assignment.to_params());
                self.omitted.push("assignment");
            }
        }
        self
    }
}
