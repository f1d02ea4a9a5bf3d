//! Hidden tests. A table of the handout's answers passes the tests, but not their twins.

use super::plan::Assignment;
use super::test::Test;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Where a twin's chance comes from.
pub(crate) type Dice = Xoshiro256PlusPlus;

const MOST_DRAWS: usize = 50;

impl Assignment {
    /// A twin may cost twice as much as its test, and that must not fail a program which is in time for the test.
    pub fn twin_seconds(&self) -> u32 {
        2 * self.seconds
    }

    /// For each test, one of the same kind and cost with another input, if the exercise has such a one.
    pub fn twins(&self, seed: u64) -> Vec<Option<Test>> {
        let mut dice = Dice::seed_from_u64(seed);
        let mut twins: Vec<Option<Test>> = Vec::new();
        for test in &self.tests {
            let is_new = |twin: &Test| {
                let mut taken = self.tests.iter().chain(twins.iter().flatten());
                twin.typed(self.program).is_ok() && !taken.any(|other| self.is_same_input(other, twin))
            };
            let inputs = (0..MOST_DRAWS).map_while(|_| self.assignable().twin_input(self, test, &mut dice));
            let twin = inputs.map(|input| Test { input, ..test.clone() }).find(is_new);
            twins.push(twin);
        }
        twins
    }
}
