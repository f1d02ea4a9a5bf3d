//! The exercises, through what the crate offers: known answers and seeded properties.

mod art;
mod clock;
mod crime;
mod guessing;
