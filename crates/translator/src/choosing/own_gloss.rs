//! A gloss or a reading that the user has typed for a word. It is kept as a chosen sense is.

use std::fmt;

/// No sense of a list starts with this.
const MARK: char = '✎';

/// What the user has typed. What is empty is left to the lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGloss {
    /// The gloss.
    pub gloss: String,
    /// How the word is pronounced.
    pub reading: String,
}

impl OwnGloss {
    /// Reads what `to_string` wrote. `None` for an ordinary sense.
    pub(crate) fn read(chosen: &str) -> Option<Self> {
        let (gloss, reading) = chosen.strip_prefix(MARK)?.rsplit_once(MARK)?;
        Some(Self { gloss: gloss.into(), reading: reading.into() })
    }

    /// Where the two differ, both stay.
    pub(crate) fn take_in(&mut self, other: &Self) {
        for (own, other) in [(&mut self.gloss, &other.gloss), (&mut self.reading, &other.reading)] {
            let mut all: Vec<&str> = own.split(" / ").filter(|typed| !typed.is_empty()).collect();
            all.extend(
                other.split(" / ").filter(|typed| !typed.is_empty() && !own.split(" / ").any(|own| own == *typed)),
            );
            *own = all.join(" / ");
        }
    }
}

impl fmt::Display for OwnGloss {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [gloss, reading] = [&self.gloss, &self.reading].map(|text| text.trim().replace(char::is_control, " "));
        write!(formatter, "{MARK}{gloss}{MARK}{reading}")
    }
}
