use crate::model::translator::SenseOrder;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The exercises that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Program {
    /// The marble clock.
    Clock,
    /// The number guesser.
    Guesser,
    /// The guessing game.
    GuessingGame,
    /// The triforce.
    Triforce,
    /// The translator.
    Translator,
}

impl Program {
    /// A typical wrong output, to show in class.
    pub fn example(self) -> Submission {
        let (input, glossary, output) = match self {
            Self::Clock => ("", "", "23 marbles: 91 12-hour cycles\n"),
            Self::Guesser => (
                "121 1 100 100\n122 1 100 1000\n",
                "",
                "Seed: 121, min: 1, max: 100, average number of guesses: 4.810.\n\
                 Seed: 122, min: 1, max: 100, average number of guesses: 4.807.\n",
            ),
            Self::GuessingGame => (
                "",
                "",
                "Your number is in this range...(enter 2 numbers)\n1 4\n\
                 Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right\n\
                 Is it 2?\nl\nIs it 3?\nl\nIs it 4?\nc\nI always win\n",
            ),
            Self::Triforce => ("3", "", "##### #####\n ###  ###\n  #   #\n   #####\n    ###\n     #\n"),
            Self::Translator => (
                "gou aeu aeuq baenxlai aek\n",
                "aeu,get,want\naeuq,stew\nbaenxlai aek,so much\n",
                "gou  aeu  aeuq  baenxlai  aek\n---  get  stew  --------  ---\n",
            ),
        };
        Submission {
            input: input.into(),
            glossary: glossary.into(),
            order: SenseOrder::default(),
            output: output.into(),
        }
    }
}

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
    use crate::model::translator::SenseOrder;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(order: &SenseOrder, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(order)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SenseOrder, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
