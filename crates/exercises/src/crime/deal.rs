//! Who did it, and the deck of clues.

use super::evidence::Clue;
use super::textbook::draw;
use super::trio::Trio;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The secret side of a case. It has no `Debug`, so that it cannot leak into a log.
#[derive(Clone)]
pub(super) struct Deal {
    perpetrators: Trio,
    undealt: Vec<Trio>,
    random: Xoshiro256PlusPlus,
}

impl Deal {
    /// Draws as the textbook does: `rand` may change how it shuffles, and case numbers must not.
    pub(super) fn new(case: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(case);
        let perpetrators = draw(&mut Trio::all().collect(), &mut random);
        Self { perpetrators, undealt: Vec::new(), random }
    }

    pub(super) fn perpetrators(&self) -> Trio {
        self.perpetrators
    }

    pub(super) fn next_clue(&mut self) -> Clue {
        if self.undealt.is_empty() {
            self.undealt = Trio::all().filter(|&trio| trio != self.perpetrators).collect();
        }
        let trio = draw(&mut self.undealt, &mut self.random);
        Clue { trio, count: trio.overlap(self.perpetrators) }
    }
}
