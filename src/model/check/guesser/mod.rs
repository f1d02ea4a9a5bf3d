//! Checks a number guesser: one exact line for each experiment.

mod input;
mod printed;
mod reading;
mod runs;
mod survey;
mod theory;
mod trials;
mod verdict;

pub(super) use runs::check;
pub(super) use theory::ENDLESS_LOOP;
