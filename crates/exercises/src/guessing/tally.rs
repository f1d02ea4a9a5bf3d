//! The outcome of many searches, by their number of guesses.

use serde::{Deserialize, Serialize};

/// A search of 2³¹ − 1 values takes at most 31 guesses, so each number of guesses is below this.
pub(super) const GUESS_COUNTS: usize = 32;

/// How many simulations took each number of guesses. Its size does not depend on how many there were.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    simulations_taking: [u32; GUESS_COUNTS],
}

impl Tally {
    /// The simulations that took exactly so many guesses.
    pub fn taking(&self, guesses: usize) -> u32 {
        self.simulations_taking.get(guesses).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, guesses: usize, simulations: u32) {
        self.simulations_taking[guesses] += simulations;
    }

    /// The guesses of all simulations together.
    pub fn total_guesses(&self) -> u64 {
        (0..GUESS_COUNTS).map(|guesses| guesses as u64 * u64::from(self.taking(guesses))).sum()
    }
}
