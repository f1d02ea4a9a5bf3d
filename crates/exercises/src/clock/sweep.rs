//! The answer for every number of marbles in a range.

use super::factors::least_common_multiple;
use super::operation::Marble;
use super::orbits::{Orbits, hop_from, returned_marbles};
use super::setup::{MINUTES_PER_CYCLE, Mechanism, Setup};
use base::text::grouped;
use base::{InputError, Resumable, share};
use num_bigint::BigUint;
use std::fmt::Write;

/// The largest clock that a sweep may reach.
pub const MAX_SWEEP_MARBLES: u32 = 20_000;
const CLOCKS_PER_BATCH: usize = 50;
/// The places of the reservoir that one cycle takes marbles from.
const USED: usize = MINUTES_PER_CYCLE as usize;

/// The answer for one number of marbles.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepPoint {
    /// The number of marbles.
    pub marbles: u32,
    /// The cycles until their order returns.
    pub cycles: BigUint,
    /// Whether that is more than for every earlier clock of the sweep.
    pub is_record: bool,
}

/// The size of an orbit.
#[derive(Clone, Default)]
struct Orbit {
    hops: usize,
    cycles: usize,
}

/// The answer for every number of marbles in a range.
pub struct Sweep {
    mechanism: Mechanism,
    from: u32,
    length: usize,
    /// The order in which marbles 1 to 720 come back from one cycle.
    returned: Vec<Marble>,
    /// Those of the clocks of 720 to 1,439 marbles, each measured at its first need.
    orbits: Vec<Option<Vec<Orbit>>>,
    record: BigUint,
    points: Vec<SweepPoint>,
}

impl Sweep {
    /// A sweep of `from..=to` marbles, not yet begun.
    ///
    /// # Errors
    ///
    /// If `from` is too few marbles for the trays, or `to` is below it or above 20,000.
    pub fn new(mechanism: &Mechanism, from: u32, to: u32) -> Result<Self, InputError> {
        Setup::new(from, mechanism.clone())?;
        if to < from || to > MAX_SWEEP_MARBLES {
            let (from, to) = (grouped(from), grouped(to));
            return Err(InputError::new(format!(
                "A sweep must end at or after its start, and by 20,000 marbles. This one runs from {from} to {to}."
            )));
        }
        let returned = returned_marbles(MINUTES_PER_CYCLE, mechanism);
        let length = (to - from + 1) as usize;
        let (mechanism, orbits) = (mechanism.clone(), vec![None; USED]);
        Ok(Self { mechanism, from, length, returned, orbits, record: BigUint::ZERO, points: Vec::new() })
    }

    /// The answers so far, by number of marbles.
    pub fn points(&self) -> &[SweepPoint] {
        &self.points
    }

    /// The answers so far, with the columns `marbles,cycles,record`.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("marbles,cycles,record\n");
        for point in &self.points {
            let _ = writeln!(csv, "{},{},{}", point.marbles, point.cycles, u8::from(point.is_record));
        }
        csv
    }

    /// A clock with 720 more marbles has the same orbits, and each of their hops takes one more cycle.
    fn cycles_of_large_clock(&mut self, marbles: usize) -> BigUint {
        let (more_strides, left_over) = (marbles / USED - 1, marbles % USED);
        let orbits = self.orbits[left_over].get_or_insert_with(|| measure_orbits(&self.returned, USED + left_over));
        least_common_multiple(orbits.iter().map(|orbit| (orbit.cycles + more_strides * orbit.hops) as u32))
    }
}

fn measure_orbits(returned: &[Marble], marbles: usize) -> Vec<Orbit> {
    let mut seen = [false; USED];
    let mut orbits = Vec::new();
    for first in 0..USED {
        let (mut place, mut orbit) = (first, Orbit::default());
        while !seen[place] {
            seen[place] = true;
            let hop = hop_from(place, returned, marbles);
            orbit.hops += 1;
            orbit.cycles += hop.cycles;
            place = hop.next_place;
        }
        if orbit.hops > 0 {
            orbits.push(orbit);
        }
    }
    orbits
}

impl Resumable for Sweep {
    fn advance(&mut self) -> bool {
        for index in (self.points.len()..self.length).take(CLOCKS_PER_BATCH) {
            let marbles = self.from + index as u32;
            let cycles = if marbles >= MINUTES_PER_CYCLE {
                self.cycles_of_large_clock(marbles as usize)
            } else {
                Orbits::of(&Setup::nearest(marbles, self.mechanism.clone())).cycles().clone()
            };
            let is_record = cycles > self.record;
            if is_record {
                self.record.clone_from(&cycles);
            }
            self.points.push(SweepPoint { marbles, cycles, is_record });
        }
        self.points.len() == self.length
    }

    fn progress(&self) -> f64 {
        share(self.points.len(), self.length)
    }
}
