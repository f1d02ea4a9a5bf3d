//! What is handed in: what the program was given and what it printed.

use serde::{Deserialize, Serialize};
use translator::SenseOrder;

/// What a student's program was given, and what it printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    /// The experiments, size or text. The clock's and the game's output often holds theirs.
    pub input: String,
    /// The translator's glossary.
    pub glossary: String,
    /// The translator's sense order.
    #[serde(with = "as_typed")]
    pub order: SenseOrder,
    /// What it printed.
    pub output: String,
}

/// A sense order travels as it is typed, so that it is checked again on arrival.
mod as_typed {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use translator::SenseOrder;

    pub fn serialize<S: Serializer>(order: &SenseOrder, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(order)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SenseOrder, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
