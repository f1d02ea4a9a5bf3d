//! Counting the words that a glossary has and lacks.

use super::translation::{Column, Kind, Scan, Translation};
use crate::script::fold::{Ignoring, word_key};
use crate::script::word_table::WordTable;
use base::{Resumable, share};
use std::ops::Range;

const BYTES_PER_STEP: usize = 8 * 1024;
const MOST_GUESSES: usize = 200;

/// How much of a text the glossary and the dictionary cover, and which words they lack. Numbers and punctuation are not counted.
pub struct Coverage {
    translation: Translation,
    scan: Scan,
    glossary_words: u64,
    dictionary_words: u64,
    unknown_words: u64,
    /// Each unknown word's first place and count, in order of first appearance.
    unknown: Vec<(Range<usize>, u64)>,
    index_by_key: WordTable,
    guessed_words: u64,
    guesses: Vec<Column>,
}

impl Coverage {
    /// A count that has not yet begun.
    pub fn new(translation: Translation) -> Self {
        let (unknown, index_by_key) = Default::default();
        let scan = Scan::new(&translation.text, 0);
        Self {
            translation,
            scan,
            glossary_words: 0,
            dictionary_words: 0,
            unknown_words: 0,
            unknown,
            index_by_key,
            guessed_words: 0,
            guesses: Vec::new(),
        }
    }

    /// The words so far that have a gloss.
    pub fn known_words(&self) -> u64 {
        self.glossary_words + self.dictionary_words
    }

    /// Those of them that only the dictionary has.
    pub fn dictionary_words(&self) -> u64 {
        self.dictionary_words
    }

    /// Those of them that are only guessed to be forms of an entry.
    pub fn guessed_words(&self) -> u64 {
        self.guessed_words
    }

    /// The first different words that are guessed, each with the head of its entry.
    pub fn guesses(&self) -> impl Iterator<Item = (&str, String)> {
        self.guesses.iter().map(|column| (&self.translation.text[column.words.clone()], self.translation.head(column)))
    }

    /// All words so far.
    pub fn words(&self) -> u64 {
        self.known_words() + self.unknown_words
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

/// A phrase has as many words as its spaces make. 知道 is one.
fn count_words(phrase: &str) -> u64 {
    phrase.split_whitespace().count() as u64
}

impl Resumable for Coverage {
    fn advance(&mut self) -> bool {
        let mut buffer = String::new();
        let step_end = self.scan.at() + BYTES_PER_STEP;
        while self.scan.at() < step_end {
            let Some(column) = self.translation.next_column(&mut self.scan) else { return true };
            let words = &self.translation.text[column.words.clone()];
            match column.kind {
                Kind::Known if column.is_guessed() => {
                    self.glossary_words += 1;
                    self.guessed_words += 1;
                    let is_same =
                        |other: &Column| self.translation.text[other.words.clone()].eq_ignore_ascii_case(words);
                    if self.guesses.len() < MOST_GUESSES && !self.guesses.iter().any(is_same) {
                        self.guesses.push(column);
                    }
                }
                Kind::Known if column.is_in_glossary() => self.glossary_words += count_words(words),
                Kind::Known => self.dictionary_words += count_words(words),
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
