//! Telling at once whether a very long head starts at a word of the text.
//!
//! Walking the tree from every word would take the text's length times the head's, if the text keeps almost matching.
//! So beyond a few words the walk goes on only where a rolling hash, as in Rabin and Karp's search, promises a match.

use super::tree::{Node, Part, Tree};
use crate::glossing::cursor::Step;
use rustc_hash::FxHashSet;
use std::collections::{BTreeSet, VecDeque};

/// A phrase of up to so many words is simply walked.
pub(super) const LONGEST_SHORT_PHRASE: usize = 12;
const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The hash of a phrase that is one word longer.
pub(super) fn extended(hash: u64, word: Node) -> u64 {
    hash.wrapping_mul(BASE).wrapping_add(u64::from(word) + 1)
}

#[derive(Default)]
pub(super) struct LongPhrases {
    /// In words.
    lengths: BTreeSet<usize>,
    hashes: FxHashSet<u64>,
}

impl LongPhrases {
    pub(super) fn insert(&mut self, length: usize, hash: u64) {
        if length > LONGEST_SHORT_PHRASE {
            self.lengths.insert(length);
            self.hashes.insert(hash);
        }
    }

    /// How many words are worth walking from `first`.
    pub(super) fn reach(&self, tree: &Tree, text: &str, first: Step, window: &mut Window) -> usize {
        let Some(&longest) = self.lengths.last() else { return LONGEST_SHORT_PHRASE };
        window.slide_to(first, longest, tree, text);
        let mut lengths = self.lengths.range(..=window.words.len()).rev();
        lengths.find(|&&length| self.hashes.contains(&window.hash(length))).copied().unwrap_or(LONGEST_SHORT_PHRASE)
    }
}

/// The words ahead, each of which is read only once.
#[derive(Default)]
pub(super) struct Window {
    words: VecDeque<Hashed>,
}

struct Hashed {
    step: Step,
    hash_before: u64,
    hash_through: u64,
}

impl Window {
    fn slide_to(&mut self, first: Step, length: usize, tree: &Tree, text: &str) {
        while self.words.front().is_some_and(|front| front.step.token.word_start != first.token.word_start) {
            self.words.pop_front();
        }
        let mut buffer = String::new();
        while self.words.len() < length {
            let last = self.words.back();
            let Some(step) = last.map_or(Some(first), |last| last.step.joined(text)) else { break };
            let Some(word) = tree.word(step.token.word(text), Part::Whole, &mut buffer) else { break };
            let hash_before = last.map_or(0, |last| last.hash_through);
            self.words.push_back(Hashed { step, hash_before, hash_through: extended(hash_before, word) });
        }
    }

    /// Of the first `length` words.
    fn hash(&self, length: usize) -> u64 {
        let of_earlier_words = self.words[0].hash_before.wrapping_mul(BASE.wrapping_pow(length as u32));
        self.words[length - 1].hash_through.wrapping_sub(of_earlier_words)
    }
}
