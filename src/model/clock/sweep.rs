use super::orbits::{least_common_multiple, next_use, returned_marbles};
use super::{MINUTES_PER_CYCLE, Marble, Mechanism, Orbits, Setup};
use crate::model::{InputError, Resumable, share, text::grouped};
use num_bigint::BigUint;
use std::fmt::Write;

/// The largest clock that a sweep may reach.
pub const MAX_SWEEP_MARBLES: u32 = 20_000;
const CLOCKS_PER_PIECE: usize = 50;
const USED: usize = MINUTES_PER_CYCLE as usize;

/// The answer for one number of marbles.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
    pub fn new(mechanism: &Mechanism, from: u32, to: u32) -> Result<Self, InputError> {
        Setup::new(from, mechanism.clone())?;
        if to < from || to > MAX_SWEEP_MARBLES {
            let (from, to) = (grouped(from), grouped(to));
            return Err(InputError::new(format!(
                "A sweep must end at or after its start, and by 20,000 marbles. This one runs from {from} to {to}."
            )));
        }
        let (returned, length) = (returned_marbles(MINUTES_PER_CYCLE, mechanism), (to - from + 1) as usize);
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
        let orbit_length = |mut place: usize| {
            let mut length = 0;
            while !std::mem::replace(&mut seen[place], true) {
                let (cycles, next) = next_use(&self.returned, marbles, place);
                length += cycles as u32;
                place = next;
            }
            length
        };
        least_common_multiple((0..USED).map(orbit_length).filter(|&length| length > 0))
    }
}

impl Resumable for Sweep {
    fn advance(&mut self) -> bool {
        for index in (self.points.len()..self.length).take(CLOCKS_PER_PIECE) {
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
