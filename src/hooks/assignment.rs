//! An assignment in an address, for the page that sets it and the page that marks by it.

use super::address::PageAddress;
use base::params::Params;
use homework::assignment::Assignment;

/// Mail programs and learning platforms cut longer links.
const MAX_LINKED_BYTES: usize = 4000;

/// The whole assignment as parameters, unless that is too long for a link.
pub fn linked(assignment: &Assignment) -> Option<Params> {
    Some(assignment.to_params()).filter(|params| params.to_string().len() <= MAX_LINKED_BYTES)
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
