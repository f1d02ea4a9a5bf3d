use super::{Clock, Timeline};
use crate::model::{Resumable, text::decimal};

const OPERATIONS_PER_PIECE: u64 = 200_000;

/// The literal way to the answer: run a cycle, check the order, and repeat.
pub struct Experiment {
    /// `None` once the order has returned.
    clock: Option<Clock>,
    cycles: u64,
    operations_per_round: u64,
    /// Known from the permutation, and used for nothing but the progress.
    expected_cycles: f64,
}

impl Experiment {
    /// An experiment on this timeline's clock, not yet begun.
    pub fn new(timeline: &Timeline) -> Self {
        Self {
            clock: Some(Clock::new(timeline.setup())),
            cycles: 0,
            operations_per_round: timeline.operations_per_round(),
            expected_cycles: decimal(&timeline.orbits().cycles().to_string()).unwrap_or(f64::MAX),
        }
    }

    /// The cycles run so far. Once the work is finished, this is the answer.
    pub fn cycles(&self) -> u64 {
        self.cycles
    }

    /// The stack and queue operations so far.
    pub fn operations(&self) -> u64 {
        self.cycles * self.operations_per_round
    }
}

impl Resumable for Experiment {
    fn advance(&mut self) -> bool {
        // As a local variable, the reservoir's counters can stay in registers.
        let Some(mut clock) = self.clock.take() else { return true };
        for _ in 0..OPERATIONS_PER_PIECE.div_ceil(self.operations_per_round) {
            clock.run_cycle(&mut |_| {});
            self.cycles += 1;
            if clock.is_in_order(&mut |_| {}) {
                return true;
            }
        }
        self.clock = Some(clock);
        false
    }

    fn progress(&self) -> f64 {
        self.cycles as f64 / self.expected_cycles
    }
}
