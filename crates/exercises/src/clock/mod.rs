//! The marble clock: a queue of marbles that keeps time on trays that are stacks. Start at `examples/clock.rs`.

mod experiment;
mod factors;
mod machine;
mod operation;
mod orbits;
mod queue;
mod setup;
mod snapshot;
mod stack;
mod sweep;
#[cfg(test)]
mod textbook_tests;
mod timeline;
mod tuned;

pub use experiment::Experiment;
pub use factors::prime_powers;
pub use machine::Clock;
pub use operation::{Marble, Operation};
pub use orbits::{Orbits, days};
pub use queue::Queue;
pub use setup::{Cascade, MAX_MARBLES, MINUTES_PER_CYCLE, Mechanism, Setup, Trays, Trip};
pub use snapshot::Snapshot;
pub use stack::Stack;
pub use sweep::{MAX_SWEEP_MARBLES, Sweep, SweepPoint};
pub use timeline::{MAX_MINUTE, Timeline, Unit};

/// The exercise as a student would write it, for showing to a class.
pub const TEXTBOOK_SOURCE: &str = include_str!("../../../../examples/clock.rs");
