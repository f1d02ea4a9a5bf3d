//! One input of an assignment, and what it is worth.

use crate::check::Program;
use base::InputError;
use base::text::quoted;
use serde::{Deserialize, Serialize};
use translator::SenseOrder;

/// The file in which the guesser finds its experiments.
pub const EXPERIMENTS_FILE: &str = "number1.txt";
/// The file in which the translator finds its text.
pub const TEXT_FILE: &str = "text.txt";
/// The file in which the translator finds its glossary.
pub const GLOSSARY_FILE: &str = "glossary.txt";

const MAX_INPUT_BYTES: usize = 32 * 1024;

/// One input of an assignment, and what it is worth.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Test {
    /// The marbles, the experiments, the range with its secret, the size, the text, or which game to play.
    pub input: String,
    /// The translator's sense order. Empty means `1`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub order: String,
    /// What a right or plausible output earns.
    pub points: u32,
}

/// A text with a file name, such as one that a program is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextFile {
    /// Its name.
    pub name: String,
    /// What is in it.
    pub text: String,
}

impl TextFile {
    pub(crate) fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: format!("{}\n", text.trim_end()) }
    }
}

impl Test {
    /// A test with this input.
    pub fn new(input: &str, points: u32) -> Self {
        Self { input: input.into(), order: String::new(), points }
    }

    /// The sense order, or the default in place of one that cannot be read.
    pub fn sense_order(&self) -> SenseOrder {
        self.order.parse().unwrap_or_default()
    }

    /// What the program reads, with its numbers as a C program expects them; or why there is no such input.
    ///
    /// # Errors
    ///
    /// If the input is over 32 KB, or is not one that this program takes.
    pub fn typed(&self, program: Program) -> Result<String, InputError> {
        if self.input.len() > MAX_INPUT_BYTES {
            return Err(InputError::new("An input may have at most 32 KB."));
        }
        program.assignable().typed(self)
    }

    /// Its input, where any text will do.
    pub(crate) fn as_text(&self) -> Result<String, InputError> {
        if self.input.trim().is_empty() {
            return Err(InputError::new("It is empty."));
        }
        self.order.parse::<SenseOrder>()?;
        Ok(self.input.trim_end().into())
    }

    /// A few words that name it.
    pub(crate) fn label(&self, program: Program) -> String {
        self.typed(program).map_or_else(|_| quoted(&self.input), |typed| program.assignable().label(self, &typed))
    }
}
