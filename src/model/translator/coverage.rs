use super::fold::Ignoring;
use super::word_table::WordTable;
use super::{Kind, Tokens, Translation};
use crate::model::{Resumable, share};

use std::ops::Range;

const COLUMNS_PER_PIECE: usize = 2000;

/// How much of a text the glossary covers, and which words it lacks. Numbers and punctuation are not counted.
pub struct Coverage {
    translation: Translation,
    tokens: Tokens,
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
        Self { translation, tokens: Tokens::default(), known_words: 0, unknown_words: 0, unknown, index_by_key }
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

impl Resumable for Coverage {
    fn advance(&mut self) -> bool {
        let mut buffer = String::new();
        for _ in 0..COLUMNS_PER_PIECE {
            let Some(column) = self.translation.next_column(&mut self.tokens, &mut buffer) else { return true };
            let words = &self.translation.text[column.words.clone()];
            match column.kind {
                Kind::Known if words.bytes().all(|byte| byte.is_ascii_graphic()) => self.known_words += 1,
                Kind::Known => self.known_words += Tokens::of(words).count() as u64,
                Kind::Unknown => {
                    self.unknown_words += 1;
                    let key = self.translation.glossary.folder.word(words, Ignoring::Case, &mut buffer);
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
        share(self.tokens.at, self.translation.text.len())
    }
}
