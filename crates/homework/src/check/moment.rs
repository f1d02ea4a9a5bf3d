//! The place in a right program's run at which a wrong output parts from it.

use exercises::guessing::{Generator, Midpoint};
use serde::{Deserialize, Serialize};

/// What to watch, to see what a program should have done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// A minute of the clock.
    Minute {
        /// How many marbles the clock has.
        marbles: u32,
        /// The minute, counted from 1.
        minute: u64,
    },
    /// One of the guesser's experiments.
    Experiment {
        /// Its seed.
        seed: i64,
        /// The lowest secret.
        min: i64,
        /// The highest secret.
        max: i64,
        /// How many secrets are searched for.
        simulations: u32,
        /// Whose `rand()` draws them.
        generator: Generator,
        /// How the search rounds.
        midpoint: Midpoint,
    },
    /// A guessing game after some answers.
    Game {
        /// The lowest number at its start.
        min: i64,
        /// The highest number at its start.
        max: i64,
        /// The answers so far, a letter each, as in `hl`.
        answers: String,
    },
    /// A row of a triforce.
    Row {
        /// The size of the triforce.
        size: usize,
        /// The row, counted from 1.
        row: usize,
    },
    /// A text with its glosses.
    Text {
        /// The text.
        text: String,
        /// The glossary.
        glossary: String,
        /// The sense order, as it is typed.
        order: String,
    },
}
