//! Finding where each word of a text ends: by the glossary, then by the dictionary, and last by the user's word.

use super::cursor::{Cursor, Step};
use super::word::{Entry, Source, Word};
use crate::choosing::boundaries::Boundaries;
use crate::dictionary::{Dictionary, Planner};
use crate::glossary::{Glossary, Scratch, covers_whole_groups};
use crate::script::characters::{Script, ZERO_WIDTH_SPACE, is_kana};
use crate::script::words::is_number;

const MOST_COLONS_IN_TIME: usize = 2;

/// What words are found by.
#[derive(Clone, Copy)]
pub(crate) struct Segmenter<'a> {
    pub(crate) text: &'a str,
    pub(crate) glossary: &'a Glossary,
    pub(crate) dictionary: Option<&'a Dictionary>,
    pub(crate) boundaries: &'a Boundaries,
}

/// What the search for one word leaves for the next in the same text.
#[derive(Default)]
pub(crate) struct Search {
    in_glossary: Scratch,
    in_dictionary: Scratch,
    planner: Planner,
    is_in_pinyin: Option<bool>,
}

impl Segmenter<'_> {
    /// The word that starts at `first`, which is the token after `cursor`.
    pub(crate) fn word(self, cursor: Cursor, first: Step, search: &mut Search) -> Word {
        let word = self.word_by_lists(self.text, first, search);
        if self.boundaries.is_empty() { word } else { self.corrected(cursor, first, word) }
    }

    fn corrected(self, cursor: Cursor, first: Step, mut word: Word) -> Word {
        let start = first.token.word_start;
        while let Some(cut) = self.boundaries.cut_inside(self.text, start..word.word_end())
            && let Some(first) = cursor.step(&self.text[..cut])
        {
            word = self.word_by_lists(&self.text[..cut], first, &mut Search::default());
        }
        let joined =
            self.boundaries.end_of_join(self.text, start..word.word_end()).and_then(|end| self.word_until(first, end));
        joined.unwrap_or(word)
    }

    /// `None` if punctuation or a line end is in the way.
    fn word_until(self, first: Step, end: usize) -> Option<Word> {
        let mut last = first;
        while last.token.word_end < end {
            last = last.joined(self.text).filter(|next| next.token.word_start < end)?;
        }
        let words = &self.text[first.token.word_start..end];
        let listed = self.glossary.find(words).map(|found| Entry { source: Source::Glossary, found });
        let in_dictionary =
            || Some(Entry { source: Source::Dictionary, found: self.dictionary?.entries().find(words)? });
        Some(Word { entry: listed.or_else(in_dictionary), last: last.ending_at(self.text, end) })
    }

    /// `text` is the whole text, or as much of it as the word may reach into.
    fn word_by_lists(self, text: &str, first: Step, search: &mut Search) -> Word {
        if let Some(dictionary) = self.dictionary
            && first.token.unspaced_script(text) == Some(Script::Han)
        {
            return search.planner.word(text, first, Some(self.glossary), dictionary, &mut search.in_glossary);
        }
        if let Some(last) = self.dictionary.and_then(|_| end_of_time(text, first)) {
            return Word { entry: None, last };
        }
        let form = || Some(Word { entry: Some(self.glossary.entry_of_form(first.token.word(text))?), last: first });
        self.longest(text, first, search)
            .or_else(form)
            .unwrap_or_else(|| Word { entry: None, last: self.end_of_unknown(text, first, search) })
    }

    fn longest(self, text: &str, first: Step, search: &mut Search) -> Option<Word> {
        if let Some(listed) = self.glossary.longest_match(text, first, &mut search.in_glossary) {
            let words = &text[first.token.word_start..listed.last.token.word_end];
            if words.starts_with(is_kana) && !covers_whole_groups(text, first.token, listed.last.token) {
                return Some(Word {
                    entry: Some(self.glossary.entry_of_piece(words, listed.found)?),
                    last: listed.last,
                });
            }
            return Some(Word::of(Source::Glossary, listed));
        }
        let dictionary = self.dictionary?;
        let is_in_pinyin = || *search.is_in_pinyin.get_or_insert_with(|| dictionary.is_pinyin(self.text));
        let matched = dictionary.longest_match(text, first, &mut search.in_dictionary, is_in_pinyin)?;
        Some(Word::of(Source::Dictionary, matched))
    }

    /// A Han character means something by itself. Other syllables stay together up to the next word that is known.
    fn end_of_unknown(self, text: &str, first: Step, search: &mut Search) -> Step {
        let script = first.token.unspaced_script(text).filter(|&script| script != Script::Han);
        let mut last = first;
        while script.is_some()
            && !last.token.word(text).ends_with(ZERO_WIDTH_SPACE)
            && let Some(next) = last.joined(text)
            && next.token.start == last.token.end
            && next.token.unspaced_script(text) == script
            && self.longest(text, next, search).is_none()
        {
            last = next;
        }
        last
    }
}

/// The last number of `3:30` or `1:05:30`. With a glossary alone the exercise's rule holds, and the colon parts words.
fn end_of_time(text: &str, first: Step) -> Option<Step> {
    let after_colon = |step: &Step| {
        let token = step.token;
        let has_colon = matches!(&text[token.word_end..token.end], ":" | "：") && is_number(token.word(text));
        let next = has_colon.then(|| step.after.step(text))??;
        (next.token.word_start == token.end && is_number(next.token.word(text))).then_some(next)
    };
    std::iter::successors(after_colon(&first), after_colon).take(MOST_COLONS_IN_TIME).last()
}
