use super::{Clock, Marble, Setup};
use num_bigint::BigUint;

/// The permutation that one cycle makes of the reservoir, split into orbits.
///
/// An orbit lists the marbles that stand at one place of the reservoir after 0, 1, 2, … cycles.
pub struct Orbits {
    /// The orbits, end to end.
    members: Vec<Marble>,
    /// Where each orbit starts in `members`, and where the last one ends.
    bounds: Vec<usize>,
    /// Where each marble is in `members`.
    index_of: Vec<u32>,
    cycles: BigUint,
}

impl Orbits {
    /// Runs one cycle of the literal clock and reads the permutation off its reservoir.
    pub fn of(setup: &Setup) -> Self {
        let mut clock = Clock::new(setup);
        clock.run_cycle(&mut |_| {});
        Self::from_order(&clock.into_reservoir())
    }

    pub(crate) fn from_order(order: &[Marble]) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let mut members = Vec::with_capacity(order.len());
        let mut index_of = vec![UNSEEN; order.len()];
        let mut bounds = vec![0];
        for first in 0..order.len() {
            let mut place = first;
            while index_of[place] == UNSEEN {
                index_of[place] = members.len() as u32;
                members.push(place as Marble + 1);
                place = order[place] as usize - 1;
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
        let index = self.index_of[first as usize - 1] as usize;
        let orbit = self.bounds.partition_point(|&start| start <= index);
        let (start, length) = (self.bounds[orbit - 1], self.bounds[orbit] - self.bounds[orbit - 1]);
        self.members[start + (index - start + (cycles % length as u64) as usize) % length]
    }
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
