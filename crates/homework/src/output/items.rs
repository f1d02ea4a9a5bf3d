//! The words, numbers and symbols of a line.

use std::ops::Range;

/// Some words in small letters, with spaces between them.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary(pub(crate) &'static str);

impl Vocabulary {
    pub(crate) fn has(self, word: &str) -> bool {
        !word.is_empty() && self.0.contains(word) && self.0.split(' ').any(|known| known == word)
    }

    pub(crate) fn is_in(self, items: &[Item]) -> bool {
        items.iter().any(|item| matches!(item, Item::Word(word) if self.has(word)))
    }

    pub(crate) fn starts(self, items: &[Item]) -> bool {
        self.is_in(&items[..items.len().min(1)])
    }

    pub(crate) fn ends(self, items: &[Item]) -> bool {
        self.is_in(&items[items.len().saturating_sub(1)..])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item<'a> {
    /// With its sign, and any points or commas between its digits.
    Number(&'a str),
    /// Letters, with any digits that follow them.
    Word(&'a str),
    Symbol(char),
}

impl Item<'_> {
    pub(crate) fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub(crate) fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }
}

/// The bytes of each number in a line. A [`Correction`](crate::check::Correction) counts these.
pub fn numbers_in(line: &str) -> impl Iterator<Item = Range<usize>> {
    scan(line).filter(|(item, _)| item.is_number()).map(|(_, span)| span)
}

pub(super) fn scan(line: &str) -> impl Iterator<Item = (Item<'_>, Range<usize>)> {
    let digit_at = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = line.len() - line[at..].trim_start().len();
        let first = line[start..].chars().next()?;
        at = start + first.len_utf8();
        let follows_text = line[..start].ends_with(|last: char| last.is_alphanumeric() || last == '-');
        let item = if first.is_ascii_digit() || (matches!(first, '-' | '−') && digit_at(at) && !follows_text) {
            while digit_at(at) || (line[at..].starts_with(['.', ',']) && digit_at(at + 1)) {
                at += 1;
            }
            Item::Number(&line[start..at])
        } else if first.is_alphabetic() {
            // Scripts without spaces run their words up against their numbers.
            let goes_on = |next: char| next.is_alphabetic() || (next.is_ascii_digit() && first.is_ascii());
            at = line.len() - line[at..].trim_start_matches(goes_on).len();
            Item::Word(&line[start..at])
        } else {
            Item::Symbol(first)
        };
        Some((item, start..at))
    })
}
