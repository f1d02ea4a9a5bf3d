//! The order in which senses are preferred.

use base::InputError;
use base::text::{joined, whole_number};
use std::{fmt, str::FromStr};

const MAX_NUMBERS: usize = 100;

/// Which sense to prefer, such as `3, 2, 1`: the first of these numbers that an entry has. The default is `1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SenseOrder(pub Vec<usize>);

impl Default for SenseOrder {
    fn default() -> Self {
        Self(vec![1])
    }
}

impl FromStr for SenseOrder {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parts = text.split(|next: char| next == ',' || next == '，' || next.is_whitespace());
        let number =
            |part: &str| whole_number(part, "A number in the sense order", 1..=999).map(|number| number as usize);
        let numbers = parts.filter(|part| !part.is_empty()).map(number).collect::<Result<Vec<_>, _>>()?;
        match numbers.len() {
            0 => Ok(Self::default()),
            1..=MAX_NUMBERS => Ok(Self(numbers)),
            _ => Err(InputError::new("A sense order may have at most 100 numbers.")),
        }
    }
}

impl fmt::Display for SenseOrder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&joined(&self.0, ","))
    }
}
