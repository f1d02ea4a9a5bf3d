use crate::model::InputError;
use crate::model::text::{listed, quoted};
use std::{fmt, str::FromStr};

const NAMES: [&str; 7] = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"];

/// One of the seven suspects, `a` to `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect(u8);

impl Suspect {
    /// All seven, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..7).map(Self)
    }

    /// The place in that order, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// `a` to `g`.
    pub fn letter(self) -> char {
        (b'a' + self.0).into()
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
pub struct Trio(u8);

impl Trio {
    /// The trio of these suspects, if they are exactly three different ones.
    pub fn new(suspects: &[Suspect]) -> Option<Self> {
        let bits: u8 = suspects.iter().fold(0, |bits, suspect| bits | 1 << suspect.0);
        (suspects.len() == 3 && bits.count_ones() == 3).then_some(Self(bits))
    }

    /// All 35, in alphabetical order. Case numbers depend on this order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).rev().map(u8::reverse_bits).filter(|bits| bits.count_ones() == 3 && bits >> 7 == 0).map(Self)
    }

    /// Whether this suspect is one of the three.
    pub fn contains(self, suspect: Suspect) -> bool {
        self.0 >> suspect.0 & 1 == 1
    }

    /// The three, in order.
    pub fn suspects(self) -> impl Iterator<Item = Suspect> {
        Suspect::all().filter(move |&suspect| self.contains(suspect))
    }

    /// How many suspects the two trios share.
    pub fn overlap(self, other: Self) -> usize {
        (self.0 & other.0).count_ones() as usize
    }
}

impl FromStr for Trio {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let suspects: Vec<Suspect> = Suspect::all().filter(|suspect| text.contains(suspect.letter())).collect();
        Self::new(&suspects)
            .filter(|_| text.len() == 3)
            .ok_or_else(|| InputError::new(format!("{} is not three different letters from a to g.", quoted(text))))
    }
}

impl fmt::Display for Trio {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.suspects().try_for_each(|suspect| write!(formatter, "{}", suspect.letter()))
    }
}
