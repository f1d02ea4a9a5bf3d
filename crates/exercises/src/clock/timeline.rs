//! Any moment of a clock's life, reached without running up to it.

use super::machine::Clock;
use super::operation::{Marble, Operation};
use super::orbits::Orbits;
use super::setup::{MINUTES_PER_CYCLE, Setup};
use super::snapshot::Snapshot;
use strum::{IntoStaticStr, VariantArray};

/// The last minute that can be reached.
pub const MAX_MINUTE: u64 = 1_000_000_000_000_000;
/// A larger clock is stood in for by one of this size, whose last marbles stand for the large one's last.
const STAND_IN_MARBLES: u32 = 1000;
/// The stand-in's marbles up to this one stand for themselves.
const STAND_IN_FRONT: u32 = 860;
const CYCLE: u64 = MINUTES_PER_CYCLE as u64;

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Unit {
    /// One push, pop, enqueue or dequeue.
    Operation,
    /// To the next whole minute.
    Minute,
    /// 60 minutes.
    Hour,
    /// 720 minutes.
    Cycle,
}

/// Every moment of one clock's life, each reached at once. A *step* is the number of operations done so far.
///
/// Every cycle makes the same moves, only with other marbles. So the first cycle is recorded from the literal
/// [`Clock`], and a later one is that recording with the marbles renamed by a power of the permutation.
pub struct Timeline {
    setup: Setup,
    orbits: Orbits,
    first_cycle: Vec<Operation>,
    /// Where each minute starts in `first_cycle`.
    minute_starts: Vec<u64>,
}

/// A step, as whole cycles and the operations done of the next.
struct Position {
    cycles: u64,
    offset: usize,
}

impl Timeline {
    /// Records the first cycle.
    pub fn new(setup: Setup) -> Self {
        let stand_in = Setup::nearest(setup.marbles().min(STAND_IN_MARBLES), setup.mechanism().clone());
        let mut clock = Clock::new(&stand_in);
        let mut first_cycle = Vec::new();
        let mut minute_starts = Vec::new();
        for _ in 0..MINUTES_PER_CYCLE {
            minute_starts.push(first_cycle.len() as u64);
            clock.run_minute(&mut |operation| first_cycle.push(operation));
        }
        Self { orbits: Orbits::of(&setup), setup, first_cycle, minute_starts }
    }

    /// The clock whose life this is.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its permutation.
    pub fn orbits(&self) -> &Orbits {
        &self.orbits
    }

    /// The stack and queue operations of one cycle.
    pub fn operations_per_cycle(&self) -> u64 {
        self.first_cycle.len() as u64
    }

    /// The operations of one cycle and one order check, which the experiment repeats.
    pub fn operations_per_round(&self) -> u64 {
        self.operations_per_cycle() + 2 * u64::from(self.setup.marbles())
    }

    /// The step at which so many whole minutes have passed.
    pub fn step_at(&self, minute: u64) -> u64 {
        let minute = minute.min(MAX_MINUTE);
        minute / CYCLE * self.operations_per_cycle() + self.minute_starts[(minute % CYCLE) as usize]
    }

    /// The whole minutes that have passed at this step.
    pub fn minute_at(&self, step: u64) -> u64 {
        let Position { cycles, offset } = self.position(step);
        let minutes_begun = self.minute_starts.partition_point(|&start| start <= offset as u64);
        cycles * CYCLE + minutes_begun as u64 - 1
    }

    /// The step one unit later.
    pub fn forward(&self, step: u64, unit: Unit) -> u64 {
        match minutes_in(unit) {
            None => (step + 1).min(self.step_at(MAX_MINUTE)),
            Some(minutes) => self.step_at(self.minute_at(step) + minutes),
        }
    }

    /// The step one unit earlier. A minute that has begun counts as one.
    pub fn back(&self, step: u64, unit: Unit) -> u64 {
        let previous = step.saturating_sub(1);
        let Some(minutes) = minutes_in(unit) else { return previous };
        let minutes_begun = self.minute_at(previous) + 1;
        self.step_at(minutes_begun.saturating_sub(minutes))
    }

    /// The operation that leads from `step` to the next.
    pub fn operation(&self, step: u64) -> Operation {
        let Position { cycles, offset } = self.position(step);
        let operation = self.first_cycle[offset];
        operation.with_marble(self.rename(operation.marble(), cycles))
    }

    /// The tray that begins to tip with the operation after `step`, if one does.
    pub fn tray_about_to_tip(&self, step: u64) -> Option<usize> {
        let offset = self.position(step).offset;
        match self.first_cycle[..=offset] {
            [.., Operation::Pop(earlier, _), _, Operation::Pop(tray, _)] if earlier == tray => None,
            [.., Operation::Pop(tray, _)] => Some(tray),
            _ => None,
        }
    }

    /// Where the marbles are at this step.
    pub fn snapshot(&self, step: u64) -> Snapshot {
        let Position { cycles, offset } = self.position(step);
        let mut snapshot = Snapshot {
            minute_of_cycle: (self.minute_at(step) % CYCLE) as u32,
            trays: vec![Vec::new(); self.setup.mechanism().trays.capacities().len()],
            reservoir: (1..=self.setup.marbles() - self.omitted()).collect(),
            omitted: self.omitted(),
            carried: None,
            spilled: None,
            tipped: None,
        };
        for &operation in &self.first_cycle[..offset] {
            snapshot.apply(operation);
        }
        for marble in snapshot.marbles_mut() {
            *marble = self.rename(*marble, cycles);
        }
        snapshot
    }

    fn position(&self, step: u64) -> Position {
        let per_cycle = self.operations_per_cycle();
        Position { cycles: step / per_cycle, offset: (step % per_cycle) as usize }
    }

    fn omitted(&self) -> u32 {
        self.setup.marbles().saturating_sub(STAND_IN_MARBLES)
    }

    fn rename(&self, stand_in: Marble, cycles: u64) -> Marble {
        let marble = if stand_in > STAND_IN_FRONT { stand_in + self.omitted() } else { stand_in };
        self.orbits.successor(marble, cycles)
    }
}

fn minutes_in(unit: Unit) -> Option<u64> {
    match unit {
        Unit::Operation => None,
        Unit::Minute => Some(1),
        Unit::Hour => Some(60),
        Unit::Cycle => Some(CYCLE),
    }
}
