//! A word or phrase as it is found in a text.

use super::cursor::Step;
use crate::glossary::{Found, Match};

/// Where a gloss comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The document's own word list.
    Glossary,
    /// The same, for a word that is only guessed to be a form of its entry.
    Guess,
    /// The dictionary that stands behind it.
    Dictionary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) source: Source,
    pub(crate) found: Found,
}

#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub(crate) entry: Option<Entry>,
    pub(crate) last: Step,
}

impl Word {
    pub(crate) fn of(source: Source, Match { found, last }: Match) -> Self {
        Self { entry: Some(Entry { source, found }), last }
    }

    pub(crate) fn word_end(&self) -> usize {
        self.last.token.word_end
    }
}
