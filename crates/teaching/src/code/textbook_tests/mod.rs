//! Holds what is shown beside the picture to the textbook programs: their lines, and their values.

mod art;
mod clock;
mod crime;
mod guessing;
mod lines;
mod translator;
