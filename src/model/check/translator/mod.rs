//! Checks a translator: every pair of lines, in any layout that keeps each gloss under its word.

mod causes;
mod cursor;
mod leftovers;
mod matching;
mod pair;
mod printed_input;
mod reference;
mod theory;
mod verdict;

pub(super) use verdict::check;
