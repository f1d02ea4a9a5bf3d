//! What the picture shows: one operation, part of the way through.

use exercises::clock::{Operation, Snapshot, Timeline};

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub step: u64,
    pub before: Snapshot,
    pub operation: Operation,
    pub after: Snapshot,
    /// From 0 to 1. It is 0 only at the very start, where there is no operation to have finished.
    pub progress: f64,
}

impl Moment {
    pub fn new(timeline: &Timeline, step: u64, progress: f64) -> Self {
        Self {
            step,
            before: timeline.snapshot(step),
            operation: timeline.operation(step),
            after: timeline.snapshot(step + 1),
            progress,
        }
    }

    /// The last state that has been reached.
    pub fn reached(&self) -> &Snapshot {
        if self.progress < 1.0 { &self.before } else { &self.after }
    }

    pub fn reached_step(&self) -> u64 {
        if self.progress < 1.0 { self.step } else { self.step + 1 }
    }

    /// The operations that have at least begun.
    pub fn begun(&self) -> u64 {
        self.step + u64::from(self.progress > 0.0)
    }

    /// How far the part of the operation from `start` to `end` has got, eased at both ends.
    pub fn phase(&self, start: f64, end: f64) -> f64 {
        let share = ((self.progress - start) / (end - start)).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }
}
