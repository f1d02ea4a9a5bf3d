//! Running a student's hand-in: finding the program, and playing every test with its twin.
//!
//! The command line and the page share all of it. They differ only in their [`Runner`].

mod entries;
mod examiner;
mod languages;
mod sources;

pub use entries::Entry;
pub use examiner::{Examiner, Outcome, Patience, Runner};
pub use languages::BUILT;
pub use sources::decoded;
pub(crate) use sources::is_code;
