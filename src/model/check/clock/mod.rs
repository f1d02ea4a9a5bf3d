//! Checks a marble clock: its count, and the states that it prints on the way.

mod asides;
mod cases;
mod entries;
mod lists;
mod machines;
mod parts;
mod reading;
mod run;
mod slips;
mod statements;
mod theories;
mod trace;
mod verdict;

pub(crate) use machines::Machine;
pub(crate) use slips::{Outcome, Slip};
pub(super) use verdict::check;
