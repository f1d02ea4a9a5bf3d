//! Checks a triforce: every picture in an output, row by row.

mod reading;
mod theories;
mod verdict;

pub(super) use verdict::check;
