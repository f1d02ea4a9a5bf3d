//! A move, and how it is written in an address.

use super::trio::Trio;
use base::InputError;
use base::text::quoted;
use std::{fmt, str::FromStr};

/// What the people do. As text, a pass is `p`, and seat 2 accusing a, d and f is `2adf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// All the people pass, and the computers have their say.
    Pass,
    /// The person in this seat, from 0, accuses a trio.
    Accuse(usize, Trio),
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pass => formatter.write_str("p"),
            Self::Accuse(seat, trio) => write!(formatter, "{}{trio}", seat + 1),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.as_bytes() {
            b"p" => Ok(Self::Pass),
            [seat @ b'1'..=b'3', ..] => Ok(Self::Accuse((seat - b'1').into(), text[1..].parse()?)),
            _ => Err(InputError::new(format!("{} is not a move such as p or 1adf.", quoted(text)))),
        }
    }
}
