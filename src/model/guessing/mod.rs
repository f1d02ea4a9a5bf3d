//! Binary search, as experiments that reproduce C programs to the digit, and as a game. Start at `textbook.rs`
//! and `textbook_game.rs`.
//!
//! ```
//! use common_programs::model::Resumable;
//! use common_programs::model::guessing::{Generator, Input, Lab, Midpoint};
//! let input = Input::read("122 1 100 1000")?;
//! let lab = Lab::new(input.experiments, Generator::Glibc, Midpoint::Down).finish();
//! assert_eq!(lab.results()[0].line(), "Seed: 122, min: 1, max: 100, average number of guesses: 5.807.");
//! # Ok::<(), common_programs::model::InputError>(())
//! ```

mod divisor;
mod exact;
mod experiment;
mod game;
mod generator;
mod input;
mod input_line;
mod lab;
mod run;
mod search;
mod secrets;
mod swapped;
mod tally;
#[cfg(test)]
pub(super) mod textbook;
#[cfg(test)]
pub(super) mod textbook_game;
#[cfg(test)]
mod textbook_tests;

pub use exact::{exact_mean, exact_shares};
pub use experiment::Experiment;
pub use game::{Game, Stage};
pub use generator::{Generator, Rand};
pub use input::{Input, InputReader, LAB_INPUT, MAX_LINES};
pub use lab::{ExperimentResult, Lab};
pub(crate) use run::Run;
pub use search::{Answer, Midpoint, Range, Step};
pub use secrets::{SecretAt, Secrets};
pub use swapped::{RatedGuess, SwappedGame};
pub use tally::Tally;

/// The experiments as a student would write them, for showing to a class.
pub const EXPERIMENT_SOURCE: &str = include_str!("textbook.rs");

/// The game as a student would write it, for showing to a class.
pub const GAME_SOURCE: &str = include_str!("textbook_game.rs");
