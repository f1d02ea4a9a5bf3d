use super::{Clue, Trio};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The secret side of a case. It has no `Debug`, so that it cannot leak into a log.
#[derive(Clone)]
pub(super) struct Deal {
    perpetrators: Trio,
    undealt: Vec<Trio>,
    random: Xoshiro256PlusPlus,
}

impl Deal {
    pub(super) fn new(case: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(case);
        let perpetrators = take_one(&mut Trio::all().collect(), &mut random);
        Self { perpetrators, undealt: Vec::new(), random }
    }

    pub(super) fn perpetrators(&self) -> Trio {
        self.perpetrators
    }

    pub(super) fn next_clue(&mut self) -> Clue {
        if self.undealt.is_empty() {
            self.undealt = Trio::all().filter(|&trio| trio != self.perpetrators).collect();
        }
        let trio = take_one(&mut self.undealt, &mut self.random);
        Clue { trio, count: trio.overlap(self.perpetrators) }
    }
}

/// `rand` may change how it shuffles, and case numbers must not. The remainder's bias is below 2⁻⁵⁸.
pub(super) fn take_one(trios: &mut Vec<Trio>, random: &mut Xoshiro256PlusPlus) -> Trio {
    trios.remove((random.next_u64() % trios.len() as u64) as usize)
}
