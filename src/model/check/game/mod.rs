//! Checks a guessing game: every question of every game in a transcript.

mod bounds;
mod played;
mod reading;
mod remarks;
mod rules;
mod strategies;
mod verdict;

pub(crate) use strategies::Mistake;
pub(super) use verdict::check;
