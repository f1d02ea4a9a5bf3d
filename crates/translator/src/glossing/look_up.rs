//! One column, as the textbook would come to it: the phrases that are tried, from the longest down.

use super::cursor::{Cursor, Step};
use super::translation::{Break, Column, Kind, Translation};
use base::text::floor_boundary;
use std::ops::Range;

/// The textbook's first try.
const WORDS_TRIED: usize = 3;
/// Words are not counted from further back than this, so that a step in a text without line ends stays quick.
const MOST_COUNTED_BYTES: usize = 20_000;

/// The look-up of one word or phrase.
#[derive(Clone, Debug, PartialEq)]
pub struct LookUp {
    /// What it comes to.
    pub column: Column,
    /// The bytes of each phrase that is tried. All but the last are misses, and the last is the column's words.
    pub tries: Vec<Range<usize>>,
    /// How many words each of those has.
    pub lengths: Vec<usize>,
    /// How many words stand before it on its line, unless that is very long.
    pub start: Option<usize>,
    /// Whether punctuation kept the first try short.
    pub meets_punctuation: bool,
}

fn is_word(column: &Column) -> bool {
    column.kind != Kind::Punctuation
}

impl Translation {
    /// The look-up of the word or phrase at this byte, or else of the next one, or else of the last.
    pub fn look_up_at(&self, at: usize) -> Option<LookUp> {
        let at = floor_boundary(&self.text, at);
        let first = self.block(self.block_of(at)).next().map_or(at, |column| column.span.start);
        let column = self.columns_from(first).filter(is_word).find(|column| column.span.end > at);
        Some(self.look_up_of(column.or_else(|| self.word_before(at))?))
    }

    /// Whether the glossary or the dictionary has this phrase. A look-up may pass it over all the same.
    pub fn has_entry(&self, phrase: &str) -> bool {
        let in_dictionary = self.dictionary.as_ref().and_then(|dictionary| dictionary.entries().look_up(phrase));
        self.glossary.look_up(phrase).or(in_dictionary).is_some()
    }

    /// The last word or phrase that starts before this byte.
    pub fn word_before(&self, at: usize) -> Option<Column> {
        let last_in = |block| self.block(block).take_while(|column| column.span.start < at).filter(is_word).last();
        (0..=self.block_of(at)).rev().find_map(last_in)
    }

    /// The first word or phrase after this column.
    pub fn word_after(&self, column: &Column) -> Option<Column> {
        self.columns_from(column.span.end).find(is_word)
    }

    /// The columns before this one on its line, as far as they are in its block.
    pub fn line_before(&self, column: &Column) -> Vec<Column> {
        let mut line = Vec::new();
        for earlier in self.block(self.block_of(column.span.start)) {
            if earlier.after != Break::None {
                line.clear();
            }
            if earlier.span.start >= column.span.start {
                break;
            }
            line.push(earlier);
        }
        line
    }

    fn look_up_of(&self, column: Column) -> LookUp {
        let text = &*self.text;
        let first = Cursor::new(text, column.span.start).step(text);
        let mut words: Vec<Step> = Vec::new();
        for word in std::iter::successors(first, |word| word.joined(text)) {
            if words.len() >= WORDS_TRIED && word.token.word_start >= column.words.end {
                break;
            }
            words.push(word);
        }
        let is_cut_short = |last: &Step| last.after.step(text).is_some_and(|next| next.token.line_ends_before == 0);
        let meets_punctuation = words.len() < WORDS_TRIED && words.last().is_some_and(is_cut_short);
        let longer = words.iter().rev().map(|word| word.token.word_end).filter(|&end| end > column.words.end);
        let tries: Vec<_> = longer.chain([column.words.end]).map(|end| column.words.start..end).collect();
        let length = |phrase: &Range<usize>| words.iter().filter(|word| word.token.word_start < phrase.end).count();
        let lengths = tries.iter().map(length).collect();
        LookUp { start: self.words_before(&column), column, tries, lengths, meets_punctuation }
    }

    fn words_before(&self, column: &Column) -> Option<usize> {
        let text = &*self.text;
        let earliest = floor_boundary(text, column.span.start.saturating_sub(MOST_COUNTED_BYTES));
        let line_start = text[earliest..column.span.start].rfind('\n').map(|line_end| earliest + line_end + 1);
        let mut cursor = Cursor::new(text, line_start.or((earliest == 0).then_some(0))?);
        Some(std::iter::from_fn(|| cursor.next(text)).take_while(|word| word.end <= column.span.start).count())
    }
}
