//! Each kind's answer, worked out again by a textbook program from what the question shows.

mod clock;
mod crime;
mod debugging;
mod helpers;
mod loops;
mod search;
mod translator;
