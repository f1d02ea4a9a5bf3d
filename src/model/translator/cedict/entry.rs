//! One line of the dictionary.

use crate::model::translator::tone_marks::with_tone_marks;

pub(in crate::model::translator) struct Entry<'a> {
    pub(in crate::model::translator) traditional: &'a str,
    pub(in crate::model::translator) simplified: &'a str,
    pub(super) pinyin: &'a str,
    pub(super) definitions: &'a str,
}

/// An entry that a word of the text may be.
pub(in crate::model::translator) struct Candidate<'a> {
    pub(in crate::model::translator) entry: Entry<'a>,
    /// Unless it was found by pinyin with other tones.
    pub(in crate::model::translator) is_exact: bool,
}

impl<'a> Entry<'a> {
    pub(in crate::model::translator) fn parse(line: &'a str) -> Option<Self> {
        let (traditional, rest) = line.trim().split_once(' ')?;
        let (simplified, rest) = rest.split_once(' ')?;
        let (pinyin, rest) = rest.strip_prefix('[')?.split_once(" /")?;
        let definitions =
            rest.strip_suffix('/').filter(|definitions| !definitions.trim_matches(['/', ';', ' ']).is_empty())?;
        Some(Self { traditional, simplified, pinyin: pinyin.strip_suffix(']')?.trim_matches(['[', ']']), definitions })
    }

    /// Each with its tone number, if it has one. Newer files write them without spaces.
    pub(super) fn syllables(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let parts = self.pinyin.split_inclusive(|next: char| next.is_ascii_digit() || next == ' ');
        parts.map(|part| part.trim_matches([' ', '-'])).filter(|part| !part.is_empty())
    }

    pub(super) fn reading(&self) -> String {
        with_tone_marks(self.syllables())
    }

    pub(super) fn is_proper_noun(&self) -> bool {
        self.pinyin.starts_with(|first: char| first.is_ascii_uppercase())
    }
}
