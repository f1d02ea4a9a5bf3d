//! The seven suspects, and sets of three of them.

use super::textbook::{self, SUSPECTS};
use base::InputError;
use base::text::{listed, quoted};
use std::{fmt, str::FromStr};

const NAMES: [&str; 7] = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"];

/// One of the seven suspects, `a` to `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect(usize);

impl Suspect {
    /// All seven, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SUSPECTS.len()).map(Self)
    }

    /// The place in that order, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    /// `a` to `g`.
    pub fn letter(self) -> char {
        SUSPECTS[self.0]
    }

    /// A name that starts with that letter.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }
}

/// Some suspects in prose: `Ada, Dev and Fay`.
pub fn names(suspects: impl Iterator<Item = Suspect>) -> String {
    listed(&suspects.map(|suspect| suspect.name().to_owned()).collect::<Vec<_>>(), "and")
}

/// Three different suspects. As text it is their letters, such as `adf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trio(textbook::Trio);

impl Trio {
    /// The trio of these suspects, if they are exactly three different ones.
    pub fn new(suspects: &[Suspect]) -> Option<Self> {
        let &[first, second, third] = suspects else { return None };
        if first == second || second == third || first == third {
            return None;
        }
        let mut letters = [first.letter(), second.letter(), third.letter()];
        letters.sort_unstable();
        Some(Self(letters))
    }

    /// All 35, in alphabetical order. Case numbers depend on this order.
    pub fn all() -> impl Iterator<Item = Self> {
        textbook::all_trios().into_iter().map(Self)
    }

    /// Whether this suspect is one of the three.
    pub fn contains(self, suspect: Suspect) -> bool {
        self.0.contains(&suspect.letter())
    }

    /// The three, in order.
    pub fn suspects(self) -> impl Iterator<Item = Suspect> {
        Suspect::all().filter(move |&suspect| self.contains(suspect))
    }

    /// How many suspects the two trios share.
    pub fn overlap(self, other: Self) -> usize {
        textbook::in_common(self.0, other.0)
    }
}

impl FromStr for Trio {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let suspects: Vec<Suspect> = Suspect::all().filter(|suspect| text.contains(suspect.letter())).collect();
        match Self::new(&suspects) {
            Some(trio) if text.len() == 3 => Ok(trio),
            _ => Err(InputError::new(format!("{} is not three different letters from a to g.", quoted(text)))),
        }
    }
}

impl fmt::Display for Trio {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_iter(self.0))
    }
}
