//! A word or phrase as it is found in a text.

use super::cursor::Step;
use super::glossary::{Found, Match};

/// Where a gloss comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The document's own word list.
    Glossary,
    /// The dictionary that stands behind it.
    Dictionary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) source: Source,
    pub(super) found: Found,
}

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub(super) entry: Option<Entry>,
    pub(super) last: Step,
}

impl Word {
    pub(super) fn of(source: Source, Match { found, last }: Match) -> Self {
        Self { entry: Some(Entry { source, found }), last }
    }

    pub(super) fn word_end(&self) -> usize {
        self.last.token.word_end
    }
}
