//! Counting the words that a glossary has and lacks.

use super::characters::Script;
use super::fold::{Ignoring, word_key};
use super::translation::{Kind, Scan, Translation};
use super::word_table::WordTable;
use super::words::{Token, Tokens};
use crate::model::Resumable;
use crate::model::resumable::share;
use std::ops::Range;

const BYTES_PER_STEP: usize = 8 * 1024;

/// How much of a text the glossary covers, and which words it lacks. Numbers and punctuation are not counted.
pub struct Coverage {
    translation: Translation,
    scan: Scan,
    known_words: u64,
    unknown_words: u64,
    /// Each unknown word's first place and count, in order of first appearance.
    unknown: Vec<(Range<usize>, u64)>,
    index_by_key: WordTable,
}

impl Coverage {
    /// A count that has not yet begun.
    pub fn new(translation: Translation) -> Self {
        let (unknown, index_by_key) = Default::default();
        let scan = Scan::new(&translation.text, 0);
        Self { translation, scan, known_words: 0, unknown_words: 0, unknown, index_by_key }
    }

    /// The words so far that have a gloss.
    pub fn known_words(&self) -> u64 {
        self.known_words
    }

    /// All words so far.
    pub fn words(&self) -> u64 {
        self.known_words + self.unknown_words
    }

    /// How many different words are unknown.
    pub fn distinct_unknown(&self) -> usize {
        self.unknown.len()
    }

    /// Up to `limit` unknown words with their counts, the most frequent first.
    pub fn commonest_unknown(&self, limit: usize) -> Vec<(&str, u64)> {
        let mut commonest: Vec<(&str, u64)> = Vec::new();
        for (place, count) in &self.unknown {
            if commonest.len() < limit || commonest.last().is_some_and(|(_, least)| count > least) {
                let rank = commonest.partition_point(|(_, known)| known >= count);
                commonest.insert(rank, (&self.translation.text[place.clone()], *count));
                commonest.truncate(limit);
            }
        }
        commonest
    }
}

/// A Han character counts as a word. The other syllables that touch a word belong to it.
fn count_words(phrase: &str) -> u64 {
    let continues_word = |token: &Token| {
        token.unspaced_script(phrase).is_some_and(|script| script != Script::Han)
            && phrase[..token.start].ends_with(|previous: char| !previous.is_whitespace())
    };
    Tokens::of(phrase).filter(|token| !continues_word(token)).count() as u64
}

impl Resumable for Coverage {
    fn advance(&mut self) -> bool {
        let mut buffer = String::new();
        let step_end = self.scan.at() + BYTES_PER_STEP;
        while self.scan.at() < step_end {
            let Some(column) = self.translation.next_column(&mut self.scan) else { return true };
            let words = &self.translation.text[column.words.clone()];
            match column.kind {
                Kind::Known if words.bytes().all(|byte| byte.is_ascii_graphic()) => self.known_words += 1,
                Kind::Known => self.known_words += count_words(words),
                Kind::Unknown => {
                    self.unknown_words += 1;
                    let key = word_key(words, Ignoring::Case, &mut buffer);
                    if let Some(index) = self.index_by_key.get(key) {
                        let (place, count) = &mut self.unknown[index as usize];
                        *count += 1;
                        // A new entry should not be in capitals only because the word first stood in a title.
                        if key == words {
                            *place = column.words;
                        }
                    } else {
                        self.index_by_key.insert(key, self.unknown.len() as u32);
                        self.unknown.push((column.words, 1));
                    }
                }
                Kind::Number | Kind::Punctuation => {}
            }
        }
        false
    }

    fn progress(&self) -> f64 {
        share(self.scan.at(), self.translation.text.len())
    }
}
