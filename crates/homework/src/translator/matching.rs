//! Looks for all of a theory's columns in an output, a pair of lines at a time.

use super::pair::{Observed, PairReader};
use super::theory::{Expected, Gloss};
use std::ops::Range;

/// A pair of lines that was found.
#[derive(Clone)]
pub(super) struct Found {
    /// The indexes of its lines.
    pub(super) lines: Range<usize>,
    /// The line of the text on which its last word stands.
    pub(super) text_line: usize,
}

#[derive(Clone, Default)]
pub(super) struct Matching {
    pub(super) pairs: Vec<Found>,
    pub(super) observed: Observed,
    /// The line of the text with the first word that was not found, if there is one.
    pub(super) missing: Option<usize>,
    /// The index of a line after the last pair that has the next words, but not their glosses beneath it.
    pub(super) unglossed: Option<usize>,
}

impl Matching {
    pub(super) fn end(&self) -> Option<usize> {
        self.pairs.last().map(|last| last.lines.end)
    }
}

/// Lines between the pairs are passed over here, and looked at afterwards.
pub(super) fn find_pairs(reader: &PairReader, mut columns: &[Expected], from: usize) -> Matching {
    let (mut matching, mut index) = (Matching::default(), from);
    let is_word = |column: &&Expected| !matches!(column.gloss, Gloss::Free);
    while index < reader.lines.len() && !columns.is_empty() {
        let pair = reader.read(index, columns, matching.observed);
        let next = (index + 1..reader.lines.len()).find(|&next| !reader.lines[next].is_blank());
        // A program may repeat a line of the text before it translates it.
        let is_repeated = || {
            next.is_some_and(|next| {
                reader
                    .read(next, columns, matching.observed)
                    .is_some_and(|pair| pair.observed.faults().count() == matching.observed.faults().count())
            })
        };
        match pair {
            Some(pair) if pair.observed.faults().count() == matching.observed.faults().count() || !is_repeated() => {
                matching.pairs.push(Found {
                    lines: index..pair.end.min(reader.lines.len()),
                    text_line: columns[pair.columns - 1].line,
                });
                (matching.observed, matching.unglossed) = (pair.observed, None);
                (columns, index) = (&columns[pair.columns..], pair.end);
            }
            _ => {
                if reader.has_words(index, columns)
                    && matching.unglossed.is_none_or(|earlier| earlier + 2 >= index || matching.pairs.is_empty())
                {
                    matching.unglossed = Some(index);
                }
                index = next.unwrap_or(reader.lines.len());
            }
        }
    }
    matching.missing = columns.iter().find(is_word).map(|column| column.line);
    matching
}
