//! Look-up by pinyin, and how common each entry is.

use super::entry::{Candidate, Entry};
use super::pinyin::{Spelling, hash, key_of};
use crate::glossing::cursor::Step;
use crate::script::fold::{Ignoring, phrase_key, word_key};
use rustc_hash::FxHashMap;
use std::ops::Range;

const MOST_PINYIN_WORDS: usize = 12;
/// Twice what any syllable has. It keeps a file that repeats one line from slowing every word down.
const MOST_HOMOPHONES: usize = 1000;
/// Sayings are the only running text in the dictionary, so they say most about what is common.
const SAYING_WEIGHT: u32 = 40;
const GRAMMAR_WORDS: [&str; 5] = ["particle", "marker", "adverb", "pronoun", "passive"];

/// What CC-CEDICT needs beyond a word list: look-up by pinyin, and counts to rank its entries by.
#[derive(Default)]
pub(crate) struct Index {
    ignore_accents: bool,
    /// Each entry's line, and the previous entry with the same letters.
    lines: Vec<(Range<usize>, Option<u32>)>,
    last_with_letters: FxHashMap<u64, u32>,
    /// How often each character, and each character with each reading, occurs in longer words.
    usage: FxHashMap<u64, u32>,
}

fn usage_key(character: char, syllable: &str) -> u64 {
    hash(syllable.bytes()) ^ u64::from(character)
}

impl Index {
    pub(crate) fn new(ignore_accents: bool) -> Self {
        Self { ignore_accents, ..Self::default() }
    }

    pub(crate) fn add(&mut self, entry: &Entry, line: Range<usize>) {
        let previous = self.last_with_letters.insert(key_of(entry), self.lines.len() as u32);
        self.lines.push((line, previous));
        let length = entry.traditional.chars().count();
        if length > 1 && !entry.is_proper_noun() {
            let is_saying = length >= 5
                && (entry.traditional.contains('，')
                    || ["idiom", "proverb", "lit."].iter().any(|word| entry.definitions.contains(word)));
            for (character, syllable) in entry.traditional.chars().zip(entry.syllables()) {
                for reading in [syllable, ""] {
                    *self.usage.entry(usage_key(character, reading)).or_default() +=
                        if is_saying { 1 + SAYING_WEIGHT } else { 1 };
                }
            }
        }
    }

    /// The entries that are spelt so.
    fn homophones<'a>(&self, source: &'a str, spelling: &Spelling) -> impl Iterator<Item = Candidate<'a>> {
        let last = self.last_with_letters.get(&spelling.key()).copied();
        std::iter::successors(last, |&index| self.lines[index as usize].1).take(MOST_HOMOPHONES).filter_map(|index| {
            let entry = Entry::parse(&source[self.lines[index as usize].0.clone()])?;
            spelling.fit(&entry, self.ignore_accents).map(|is_exact| Candidate { entry, is_exact })
        })
    }

    /// The last word of the longest pinyin that starts at `first`.
    pub(crate) fn longest_pinyin(&self, source: &str, text: &str, first: Step) -> Option<Step> {
        let (mut spelling, mut buffer, mut longest) = (Spelling::default(), String::new(), None);
        let mut last = first;
        for _ in 0..MOST_PINYIN_WORDS {
            if !spelling.push_word(word_key(last.token.word(text), Ignoring::Case, &mut buffer)) {
                break;
            }
            if self.homophones(source, &spelling).next().is_some() {
                longest = Some(last);
            }
            let Some(next) = last.joined(text) else { break };
            last = next;
        }
        longest
    }

    /// There are none if the phrase is not the pinyin of an entry.
    pub(crate) fn entries_of_pinyin<'a>(&self, source: &'a str, phrase: &str) -> Vec<Candidate<'a>> {
        let mut spelling = Spelling::default();
        if !phrase_key(phrase, Ignoring::Case).split_terminator(' ').all(|word| spelling.push_word(word)) {
            return Vec::new();
        }
        let mut entries: Vec<Candidate> = self.homophones(source, &spelling).collect();
        entries.reverse();
        entries
    }

    /// The file has no frequencies. But a common reading occurs in many words, has many senses, and gets grammar notes.
    pub(super) fn commonness(&self, entry: &Entry, ordinary_senses: usize) -> f32 {
        let length = entry.traditional.chars().count();
        let usage = |character: char| {
            let reading = if length == 1 { entry.pinyin } else { "" };
            (3 + self.usage.get(&usage_key(character, reading)).copied().unwrap_or(0)) as f32
        };
        let mean_usage =
            entry.traditional.chars().map(|character| usage(character).powf(1.0 / length as f32)).product::<f32>();
        let is_grammar = length == 1 && GRAMMAR_WORDS.iter().any(|word| entry.definitions.contains(word));
        let weight = match is_grammar {
            true if entry.pinyin.ends_with('5') => 30.0,
            true => 3.0,
            false if length > 1 && entry.definitions.contains("CL:") => 3.0,
            false => 1.0,
        };
        mean_usage * (ordinary_senses.min(8) as f32).powf(0.75) * weight
    }
}
