//! Tells whether the lines outside the pairs are harmless, or are words and glosses that should not be there.

use super::cursor::{BARS, Cursor};
use super::matching::Found;
use super::pair::DASHES;
use crate::output::Line;
use rustc_hash::FxHashSet;
use std::ops::Range;
use translator::{Glossary, Tokens};

/// The words of the text, and those of the senses that they have.
pub(super) struct Lexicon {
    first_line: Vec<String>,
    words: FxHashSet<String>,
    senses: FxHashSet<String>,
}

pub(super) fn words_of(text: &str) -> Vec<String> {
    Tokens::of(text).map(|token| token.word(text).to_lowercase()).filter(|word| !word.is_empty()).collect()
}

impl Lexicon {
    pub(super) fn of(text: &str, glossary: &Glossary) -> Self {
        let words = words_of(text);
        let mut senses = FxHashSet::default();
        for phrase in (1..=3).flat_map(|length| words.windows(length)) {
            let found = glossary.look_up(&phrase.join(" "));
            senses.extend(found.iter().flat_map(|found| found.iter()).flat_map(words_of));
        }
        let first_line = text.lines().map(words_of).find(|words| !words.is_empty()).unwrap_or_default();
        Self { first_line, words: words.into_iter().collect(), senses }
    }

    /// Whether the line, after any label, is words of the text.
    fn is_text(&self, line: &Line) -> bool {
        is_made_of(line, &self.words)
    }

    /// Whether it has all words of the text's first line in order, whatever stands between them.
    pub(super) fn has_first_line(&self, line: &Line) -> bool {
        let mut words = words_of(line.text).into_iter();
        !line.is_struck_out() && self.first_line.iter().all(|wanted| words.any(|word| word == *wanted))
    }

    /// Whether it is glosses, or mostly words of the text.
    pub(super) fn is_of_translation(&self, line: &Line) -> bool {
        let words = words_of(line.text);
        let is_like_text = 2 * words.iter().filter(|word| self.words.contains(*word)).count() > words.len();
        !line.is_struck_out() && (is_like_text || (self.is_glosses(line) && !line.is_rule()))
    }

    fn is_glosses(&self, line: &Line) -> bool {
        let is_dashes = line.text.contains(DASHES)
            && line.text.chars().all(|next| DASHES.contains(&next) || next == ' ' || BARS.contains(&next));
        is_made_of(line, &self.senses)
            || (is_dashes && !line.is_struck_out() && (line.text.len() < 12 || line.text.contains("- ")))
    }

    /// The index of the first line in this stretch that begins a pair too many, or repeats the glosses above it.
    pub(super) fn first_extra(&self, lines: &[Line], pairs: &[Found], stretch: Range<usize>) -> Option<usize> {
        let ends = std::iter::once(stretch.start).chain(pairs.iter().map(|pair| pair.lines.end));
        let starts = pairs.iter().map(|pair| pair.lines.start).chain([stretch.end]);
        ends.zip(starts).find_map(|(from, to)| {
            (from..to).find(|&index| {
                let is_pair = index + 1 < to
                    && self.is_text(&lines[index])
                    && self.is_glosses(&lines[index + 1])
                    && !(lines[index + 1].is_rule() && index + 2 == to);
                let repeats_glosses = index == from
                    && index > stretch.start
                    && !lines[index].is_blank()
                    && !lines[index].is_rule()
                    && lines[index].text == lines[index - 1].text;
                is_pair || repeats_glosses
            })
        })
    }
}

fn is_made_of(line: &Line, known: &FxHashSet<String>) -> bool {
    let is_known = |start: Cursor| {
        let words = words_of(start.rest);
        !words.is_empty() && words.iter().all(|word| known.contains(word))
    };
    !line.is_struck_out() && Cursor::starts(line.text, &BARS).any(is_known)
}
