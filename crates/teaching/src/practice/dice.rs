//! Chance that falls the same way on every machine and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::RangeInclusive;

/// Only the generator's raw numbers are used: `rand` may change its ranges and shuffles, and seeds must not change.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn roll(&mut self, faces: RangeInclusive<u32>) -> u32 {
        let count = u64::from(faces.end() - faces.start()) + 1;
        faces.start() + (self.0.next_u64() % count) as u32
    }

    /// A place in a short list.
    pub(super) fn index(&mut self, length: usize) -> usize {
        self.roll(0..=length as u32 - 1) as usize
    }

    pub(super) fn flip(&mut self) -> bool {
        self.roll(0..=1) == 1
    }

    pub(super) fn shuffle<Item>(&mut self, items: &mut [Item]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
