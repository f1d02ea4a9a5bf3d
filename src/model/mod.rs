//! One module a program, and what they share: reading text, reporting bad input, and long work in pieces.

pub mod art;
pub mod check;
pub mod clock;
pub mod crime;
pub mod guessing;
pub mod text;
pub mod translator;

mod pieces;

pub use pieces::{InPieces, Resumable};
use pieces::{Pace, share};
use std::fmt;

/// Why some input was refused, in words for the person who entered it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(String);

impl InputError {
    /// An error with this message, which should name the cause and the place.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for InputError {}

/// One of a few options, each with a stable name for addresses and saved work.
pub trait Named: Copy + PartialEq + 'static {
    /// Every option with its name, in the order in which they are offered.
    const NAMES: &'static [(Self, &'static str)];

    /// This option's name.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(option, _)| *option == self).map_or("", |(_, name)| name)
    }

    /// The option with this name, in any letter case.
    fn from_name(text: &str) -> Result<Self, InputError> {
        let found = Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(option, _)| *option).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(|option| option.name().to_owned()).collect();
            InputError(format!("{} is not one of {}.", text::quoted(text), text::listed(&names, "or")))
        })
    }

    /// Every option.
    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(option, _)| *option)
    }
}

impl Named for bool {
    const NAMES: &'static [(Self, &'static str)] = &[(false, "0"), (true, "1")];
}
