//! The mistakes that the checker can run, for the practice questions to run too.

pub use crate::check::cause::Reason;
pub use crate::clock::{Machine, Outcome, Slip};
pub use crate::game::Mistake as SearchMistake;
