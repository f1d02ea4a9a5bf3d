//! Where a column can be split, and with which neighbours it can be joined.

use crate::glossing::translation::{Break, Column, Translation};
use crate::script::characters::{Class, class};
use crate::script::words::Tokens;
use base::text::is_han;
use std::ops::Range;

/// In characters. A longer one can be joined.
const LONGEST_NAME: usize = 5;

impl Translation {
    /// The bytes of the text at which the column can be split: between the words of a phrase, or else between letters.
    pub fn seams(&self, column: &Column) -> impl Iterator<Item = usize> {
        let (start, words) = (column.words.start, &self.text[column.words.clone()]);
        let is_phrase = Tokens::of(words).nth(1).is_some();
        let between_words = Tokens::of(words).skip(1).map(|token| token.word_start);
        let letters = words.char_indices().skip(1).take_while(move |_| !is_phrase);
        let between_letters = letters.filter(|&(_, letter)| matches!(class(letter), Class::Letter | Class::Digit));
        between_words.chain(between_letters.map(|(at, _)| at)).map(move |at| start + at)
    }

    /// The runs of Han characters around the column's start that the user may want to make a name.
    pub fn possible_names(&self, column: &Column) -> Vec<Range<usize>> {
        let (before, from_word) = self.text.split_at(column.words.start);
        let earlier = before.char_indices().next_back().filter(|&(_, last)| is_han(last)).map(|(at, _)| at);
        let characters = from_word.char_indices().take(LONGEST_NAME).take_while(|&(_, next)| is_han(next));
        let ends: Vec<usize> = characters.map(|(at, last)| before.len() + at + last.len_utf8()).collect();
        let from_earlier = earlier.into_iter().flat_map(|start| ends.iter().take(2).map(move |&end| start..end));
        ends.iter().map(|&end| before.len()..end).chain(from_earlier).collect()
    }

    /// The bytes of two neighbours' words as one, unless punctuation or a line end stands between them.
    pub fn joined(&self, first: &Column, second: &Column) -> Option<Range<usize>> {
        let between = self.text.get(first.words.end..second.words.start)?;
        let are_words = !first.words.is_empty() && !second.words.is_empty();
        (are_words && second.after == Break::None && between.trim().is_empty())
            .then_some(first.words.start..second.words.end)
    }
}
