//! Each exercise's program at one moment of its run: the line that is lit, what it did, and the variables.

pub mod art;
pub mod clock;
pub mod crime;
pub mod game;
pub mod guesser;
mod line;
mod listing;
mod place;
#[cfg(test)]
mod textbook_tests;
mod trace;
pub mod translator;

pub use listing::{Listing, Mark, Notation, Row};
pub use place::Place;
pub use trace::{Trace, Variable};
