//! The answer by permutation: the orbits of one cycle.

use super::factors::least_common_multiple;
use super::operation::Marble;
use super::setup::{MINUTES_PER_CYCLE, Mechanism, Setup};
use super::tuned::TunedClock;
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
    pub fn from_returned(returned: &[Marble], marbles: usize) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let mut members = Vec::with_capacity(marbles);
        let mut index_of = vec![UNSEEN; returned.len()];
        let mut bounds = vec![0];
        for first in 0..returned.len() {
            let mut place = first;
            while index_of[place] == UNSEEN {
                index_of[place] = members.len() as u32;
                let hop = hop_from(place, returned, marbles);
                for cycle in 0..hop.cycles {
                    members.push((place + cycle * returned.len()) as Marble + 1);
                }
                place = hop.next_place;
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
        let place = first as usize - 1;
        let used = self.index_of.len();
        let index = self.index_of[place % used] as usize + place / used;
        let next_orbit = self.bounds.partition_point(|&start| start <= index);
        let start = self.bounds[next_orbit - 1];
        let orbit = &self.members[start..self.bounds[next_orbit]];
        let moves = (cycles % orbit.len() as u64) as usize;
        orbit[(index - start + moves) % orbit.len()]
    }
}

/// A cycle uses at most the first 720 marbles. This is the order in which they come back.
pub(super) fn returned_marbles(marbles: u32, mechanism: &Mechanism) -> Vec<Marble> {
    let mut clock = TunedClock::new(&Setup::nearest(marbles.min(MINUTES_PER_CYCLE), mechanism.clone()));
    clock.run_round();
    clock.into_reservoir()
}

/// A stretch of an orbit, from one of the places that a cycle uses to the next.
pub(super) struct Hop {
    pub(super) cycles: usize,
    pub(super) next_place: usize,
}

/// The marbles that a cycle does not use just move 720 places forward. So an orbit can be followed in hops, however
/// long the queue is.
#[inline]
pub(super) fn hop_from(place: usize, returned: &[Marble], marbles: usize) -> Hop {
    let used = returned.len();
    // This division is the same for every place, so a loop over hops does it only once.
    let (whole_strides, left_over) = (marbles / used, marbles % used);
    let extra_stride = usize::from(place < left_over);
    let cycles = whole_strides + extra_stride;
    let marble = returned[place + extra_stride * used - left_over];
    Hop { cycles, next_place: marble as usize - 1 }
}

/// The ICPC's answer: whole days until the order returns at midnight. An odd count of cycles must pass twice.
pub fn days(cycles: &BigUint) -> BigUint {
    let is_even = cycles % 2u32 == BigUint::ZERO;
    if is_even { cycles / 2u32 } else { cycles.clone() }
}
