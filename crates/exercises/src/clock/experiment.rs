//! The answer by experiment, a batch of cycles at a time.

use super::timeline::Timeline;
use super::tuned::TunedClock;
use base::Resumable;

const OPERATIONS_PER_BATCH: u64 = 200_000;

/// The literal way to the answer: run a cycle, check the order, and repeat.
pub struct Experiment {
    clock: TunedClock,
    is_in_order: bool,
    cycles: u64,
    operations_per_round: u64,
    /// Known from the permutation, and used for nothing but the progress.
    expected_cycles: f64,
}

impl Experiment {
    /// An experiment on this timeline's clock, not yet begun.
    pub fn new(timeline: &Timeline) -> Self {
        Self {
            clock: TunedClock::new(timeline.setup()),
            is_in_order: false,
            cycles: 0,
            operations_per_round: timeline.operations_per_round(),
            expected_cycles: timeline.orbits().cycles().to_string().parse().unwrap_or(f64::MAX),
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
        for _ in 0..OPERATIONS_PER_BATCH.div_ceil(self.operations_per_round) {
            if self.is_in_order {
                break;
            }
            self.is_in_order = self.clock.run_round();
            self.cycles += 1;
        }
        self.is_in_order
    }

    fn progress(&self) -> f64 {
        self.cycles as f64 / self.expected_cycles
    }
}
