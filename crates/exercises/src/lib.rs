//! The rules of the marble clock, Three-of-a-crime, the two guessing programs and the ASCII art.

pub mod art;
pub mod clock;
pub mod crime;
pub mod guessing;
