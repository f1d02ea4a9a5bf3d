//! The place in a right program's run at which a wrong output parts from it.

use crate::model::guessing::{Generator, Midpoint};
use serde::{Deserialize, Serialize};

/// What to watch, to see what a program should have done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
        #[serde(with = "by_name")]
        generator: Generator,
        /// How the search rounds.
        #[serde(with = "by_name")]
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

/// A variant travels as its stable name.
mod by_name {
    use crate::model::names::NamedVariant;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(variant: &impl NamedVariant, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(variant.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: NamedVariant>(deserializer: D) -> Result<T, D::Error> {
        T::from_name(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}
