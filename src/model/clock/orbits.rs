use super::{Clock, MINUTES_PER_CYCLE, Marble, Mechanism, Setup};
use num_bigint::BigUint;

/// The permutation that one cycle makes of the reservoir, split into orbits.
///
/// An orbit lists the marbles that stand at one place of the reservoir after 0, 1, 2, … cycles.
pub struct Orbits {
    /// The orbits, end to end.
    members: Vec<Marble>,
    /// Where each orbit starts in `members`, and where the last one ends.
    bounds: Vec<usize>,
    /// Where each marble that a cycle uses is in `members`.
    index_of: Vec<u32>,
    cycles: BigUint,
}

impl Orbits {
    /// Runs one cycle of the literal clock and reads the permutation off its reservoir.
    pub fn of(setup: &Setup) -> Self {
        Self::from_returned(&returned_marbles(setup.marbles(), setup.mechanism()), setup.marbles() as usize)
    }

    /// `returned` is the order in which the marbles that a cycle uses come back, in a clock of so many `marbles`.
    pub(crate) fn from_returned(returned: &[Marble], marbles: usize) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let mut members = Vec::with_capacity(marbles);
        let mut index_of = vec![UNSEEN; returned.len()];
        let mut bounds = vec![0];
        for first in 0..returned.len() {
            let mut place = first;
            while index_of[place] == UNSEEN {
                index_of[place] = members.len() as u32;
                let (cycles, next) = next_use(returned, marbles, place);
                members.extend((0..cycles).map(|cycle| (place + cycle * returned.len()) as Marble + 1));
                place = next;
            }
            if bounds.last() != Some(&members.len()) {
                bounds.push(members.len());
            }
        }
        let cycles = least_common_multiple(bounds.windows(2).map(|pair| (pair[1] - pair[0]) as u32));
        Self { members, bounds, index_of, cycles }
    }

    /// The orbits, each starting with its lowest marble.
    pub fn iter(&self) -> impl Iterator<Item = &[Marble]> {
        self.bounds.windows(2).map(|pair| &self.members[pair[0]..pair[1]])
    }

    /// After how many cycles the reservoir is first back in order: the least common multiple of the orbits' lengths.
    pub fn cycles(&self) -> &BigUint {
        &self.cycles
    }

    /// The marble that, after so many cycles, stands where marble `first` stood at the start.
    pub(super) fn successor(&self, first: Marble, cycles: u64) -> Marble {
        let (place, used) = (first as usize - 1, self.index_of.len());
        let index = self.index_of[place % used] as usize + place / used;
        let orbit = self.bounds.partition_point(|&start| start <= index);
        let (start, length) = (self.bounds[orbit - 1], self.bounds[orbit] - self.bounds[orbit - 1]);
        self.members[start + (index - start + (cycles % length as u64) as usize) % length]
    }
}

/// A cycle uses at most the first 720 marbles. This is the order in which they come back.
pub(super) fn returned_marbles(marbles: u32, mechanism: &Mechanism) -> Vec<Marble> {
    let mut clock = Clock::new(&Setup::nearest(marbles.min(MINUTES_PER_CYCLE), mechanism.clone()));
    clock.run_cycle(&mut |_| {});
    clock.into_reservoir()
}

/// All other marbles just move 720 places forward. So an orbit can be followed from one of the used places to the next,
/// however long the queue behind them is. Gives the cycles that this takes, and that next place.
#[inline(always)]
pub(super) fn next_use(returned: &[Marble], marbles: usize, place: usize) -> (usize, usize) {
    let cycles = (marbles - 1 - place) / returned.len() + 1;
    (cycles, returned[place + cycles * returned.len() - marbles] as usize - 1)
}

pub(super) fn least_common_multiple(lengths: impl Iterator<Item = u32>) -> BigUint {
    lengths.fold(BigUint::from(1u32), |multiple, length| {
        let (mut divisor, mut remainder) = (length, u32::try_from(&multiple % length).unwrap_or(0));
        while remainder != 0 {
            (divisor, remainder) = (remainder, divisor % remainder);
        }
        multiple * (length / divisor)
    })
}

/// The ICPC's answer: whole days until the order returns at midnight. An odd count of cycles must pass twice.
pub fn days(cycles: &BigUint) -> BigUint {
    if cycles.bit(0) { cycles.clone() } else { cycles / 2u32 }
}

/// The least common multiple of `numbers` as `(prime, exponent)` pairs: the highest power of each prime in any of them.
///
/// ```
/// assert_eq!(common_programs::model::clock::prime_powers(&[12, 10]), [(2, 2), (3, 1), (5, 1)]);
/// ```
pub fn prime_powers(numbers: &[u32]) -> Vec<(u32, u32)> {
    let mut powers: Vec<(u32, u32)> = Vec::new();
    for mut rest in numbers.iter().copied() {
        let mut candidate: u32 = 2;
        while rest > 1 {
            let prime = if candidate.saturating_mul(candidate) > rest { rest } else { candidate };
            let mut exponent = 0;
            while rest.is_multiple_of(prime) {
                rest /= prime;
                exponent += 1;
            }
            match powers.binary_search_by_key(&prime, |&(known, _)| known) {
                Ok(index) => powers[index].1 = powers[index].1.max(exponent),
                Err(index) if exponent > 0 => powers.insert(index, (prime, exponent)),
                Err(_) => {}
            }
            candidate += 1;
        }
    }
    powers
}
