//! Binary search, as experiments that reproduce C programs to the digit, and as a game. Start at `examples/guesser.rs`
//! and `examples/guessing-game.rs`.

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
mod textbook_tests;

pub use exact::{exact_mean, exact_shares};
pub use experiment::Experiment;
pub use game::{Game, Stage};
pub use generator::{Generator, Rand};
pub use input::{Input, InputReader, LAB_INPUT, MAX_LINES};
pub use lab::{Batch, ExperimentResult, Lab};
pub use run::Run;
pub use search::{Answer, Midpoint, Range, Step};
pub use secrets::{SecretAt, Secrets};
pub use swapped::{RatedGuess, SwappedGame};
pub use tally::Tally;

/// The experiments as a student would write them, for showing to a class.
pub const EXPERIMENT_SOURCE: &str = include_str!("../../../../examples/guesser.rs");

/// The game as a student would write it, for showing to a class.
pub const GAME_SOURCE: &str = include_str!("../../../../examples/guessing-game.rs");
