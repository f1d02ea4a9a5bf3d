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

/// The answer for every number of marbles in a range.
pub struct Sweep {
    mechanism: Mechanism,
    from: u32,
    length: usize,
    /// The order in which marbles 1 to 720 come back from one cycle.
    returned: Vec<Marble>,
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
        Ok(Self { mechanism: mechanism.clone(), from, length, returned, record: BigUint::ZERO, points: Vec::new() })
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

    /// Only measures the orbits, which takes 720 steps at any size.
    fn cycles_of_large_clock(&self, marbles: usize) -> BigUint {
        let mut seen = [false; USED];
        let mut lengths = Vec::new();
        for first in 0..USED {
            let mut place = first;
            let mut length = 0;
            while !seen[place] {
                seen[place] = true;
                let hop = hop_from(place, &self.returned, marbles);
                length += hop.cycles as u32;
                place = hop.next_place;
            }
            if length > 0 {
                lengths.push(length);
            }
        }
        least_common_multiple(lengths.into_iter())
    }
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
