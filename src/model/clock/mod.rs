//! The marble clock: a queue of marbles that keeps time on trays that are stacks.
//!
//! ```
//! use common_programs::model::clock::{Mechanism, Orbits, Setup};
//! let setup = Setup::new(30, Mechanism::default())?;
//! assert_eq!(Orbits::of(&setup).cycles().to_string(), "210");
//! # Ok::<(), common_programs::model::InputError>(())
//! ```

mod experiment;
mod machine;
mod minute;
mod orbits;
mod queue;
mod setup;
mod snapshot;
mod stack;
mod sweep;
mod timeline;

pub use experiment::Experiment;
pub use machine::{Clock, Marble, Operation};
pub use orbits::{Orbits, days, prime_powers};
pub use queue::Queue;
pub use setup::{Cascade, MAX_MARBLES, Mechanism, Setup, Trays, Trip};
pub use snapshot::Snapshot;
pub use stack::Stack;
pub use sweep::{MAX_SWEEP_MARBLES, Sweep, SweepPoint};
pub use timeline::{MAX_MINUTE, Timeline, Unit};

/// After this many minutes every tray is empty again.
pub const MINUTES_PER_CYCLE: u32 = 720;

/// The source code that runs one minute, for showing to a class.
pub const MINUTE_SOURCE: &str = include_str!("minute.rs");

/// The exercise as a student would write it, for showing to a class.
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");
