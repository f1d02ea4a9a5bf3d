//! Wrapping an example's words, for the formats that do not wrap by themselves.

use crate::examples::{Example, Word};
use crate::export::style::COLUMN_GAP;
use base::text::display_width;

pub(super) fn column_width(word: &Word) -> usize {
    display_width(&word.original).max(display_width(&word.reading)).max(display_width(&word.gloss))
}

/// Rows of at most this width, or of one word. 0 never wraps.
pub(super) fn rows(words: &[Word], width: usize) -> Vec<&[Word]> {
    let (mut rows, mut start, mut used) = (Vec::new(), 0, 0);
    for (index, word) in words.iter().enumerate() {
        if index > start && width > 0 && used + column_width(word) > width {
            rows.push(&words[start..index]);
            (start, used) = (index, 0);
        }
        used += column_width(word) + COLUMN_GAP;
    }
    rows.extend(Some(&words[start..]).filter(|row| !row.is_empty()));
    rows
}

/// One of an example's aligned lines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tier {
    Original,
    Reading,
    Gloss,
}

impl Tier {
    /// Those that have something to show in this row.
    pub(super) fn of(row: &[Word]) -> impl Iterator<Item = Self> {
        [Self::Original, Self::Reading, Self::Gloss]
            .into_iter()
            .filter(|tier| row.iter().any(|word| !tier.cell(word).is_empty()))
    }

    pub(super) fn cell(self, word: &Word) -> &str {
        match self {
            Self::Original => &word.original,
            Self::Reading => &word.reading,
            Self::Gloss => &word.gloss,
        }
    }
}

/// The number and the letter as one cell.
pub(super) fn margin(example: &Example) -> String {
    format!("{} {}", example.shown_number(), example.shown_letter()).trim().into()
}
