//! The mistakes that the checker can run, for the practice questions to run too.

pub(crate) use super::cause::Reason;
pub(crate) use super::clock::{Machine, Outcome, Slip};
pub(crate) use super::game::Mistake as SearchMistake;
