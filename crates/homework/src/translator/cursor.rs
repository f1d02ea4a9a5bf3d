//! One line of output, read from the left with the column on screen in mind.

use crate::output::Vocabulary;
use base::text::display_width;
use std::ops::Range;

/// These label a line even without a colon.
const LABELS: Vocabulary =
    Vocabulary("chinese zhuang original source text input zh c z english gloss translation output en e");
const TAB_STOP: usize = 8;
/// What programs put between or around their columns.
pub(super) const BARS: [char; 9] = ['|', '│', '¦', '║', '/', '[', ']', '<', '>'];
/// A label such as `English:` is at most so many bytes long.
const LONGEST_LEAD: usize = 120;

/// The columns of the screen that a word or a gloss fills.
pub(super) type Cell = Range<usize>;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) rest: &'a str,
    pub(super) column: usize,
    /// The bars that only part the columns, because neither the text nor the glossary has them.
    bars: &'a [char],
    /// Whether something was taken that has other capitals than it should.
    pub(super) has_other_case: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(line: &'a str, bars: &'a [char]) -> Self {
        Self { rest: line, column: 0, bars, has_other_case: false }
    }

    /// The start of the line, and the places after what may be a label or a prompt: `English:`, `File?`, `3.`, `[3]`.
    pub(super) fn starts(line: &'a str, bars: &'a [char]) -> impl Iterator<Item = Self> {
        let ends_lead = move |&(at, mark): &(usize, char)| {
            let is_numbered = || line[..at].ends_with(|last: char| last.is_ascii_digit()) && at < 6;
            let has_label = || line[..at].contains(char::is_alphabetic) && at < 14 && !line[..at].trim().contains(' ');
            matches!(mark, ':' | '?' | '>' | ']' | '=')
                || (matches!(mark, '.' | ')') && is_numbered())
                || ((mark == '\t' || BARS.contains(&mark)) && has_label())
                || (mark == ' ' && at < 14 && LABELS.has(&line[..at].to_ascii_lowercase()))
        };
        let leads = line.char_indices().take_while(|(at, _)| *at < LONGEST_LEAD).filter(ends_lead).take(6);
        let lengths = std::iter::once(0).chain(leads.map(|(at, mark)| at + mark.len_utf8()));
        lengths.map(move |length| {
            let mut cursor = Self::new(line, bars);
            cursor.pass(length);
            cursor
        })
    }

    pub(super) fn pass(&mut self, bytes: usize) {
        for (index, stretch) in self.rest[..bytes].split('\t').enumerate() {
            if index > 0 {
                self.column = (self.column + 1).next_multiple_of(TAB_STOP);
            }
            self.column += display_width(stretch);
        }
        self.rest = &self.rest[bytes..];
    }

    pub(super) fn pass_spaces(&mut self) {
        let is_space = |next: char| next.is_whitespace() || self.bars.contains(&next);
        self.pass(self.rest.len() - self.rest.trim_start_matches(is_space).len());
    }

    pub(super) fn is_at_end(&mut self) -> bool {
        self.pass_spaces();
        self.rest.is_empty()
    }

    /// Takes this text, however its words are spaced, in any letter case.
    pub(super) fn take(&mut self, text: &str, must_end_word: bool) -> Option<Cell> {
        self.pass_spaces();
        let (start, mut ahead) = (self.column, *self);
        for word in text.split_whitespace() {
            ahead.pass_spaces();
            let found = ahead.rest.get(..word.len())?;
            if found != word {
                ahead.has_other_case = true;
                found
                    .chars()
                    .flat_map(char::to_lowercase)
                    .eq(word.chars().flat_map(char::to_lowercase))
                    .then_some(())?;
            }
            ahead.pass(word.len());
        }
        if text.is_empty() || (must_end_word && ahead.rest.starts_with(char::is_alphanumeric)) {
            return None;
        }
        *self = ahead;
        Some(start..self.column)
    }

    /// Takes a run of these marks.
    pub(super) fn take_marks(&mut self, marks: &[char]) -> Option<Cell> {
        self.pass_spaces();
        let start = self.column;
        self.pass(self.rest.len() - self.rest.trim_start_matches(marks).len());
        (self.column > start).then_some(start..self.column)
    }
}
