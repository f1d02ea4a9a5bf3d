//! Checks Three-of-a-crime: the clues and the accusations of a transcript against its perpetrators.

mod games;
mod lists;
mod reading;
mod roster;
mod rules;
mod sentences;
mod verdict;

pub(super) use verdict::check;
