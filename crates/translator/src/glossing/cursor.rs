//! Stepping through the words of a text, whether it is prose or subtitles.

use crate::script::subtitles::{are_subtitles, next_spoken};
use crate::script::words::{Token, Tokens};

/// A place in a text between two tokens. Copy it to look ahead.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    tokens: Tokens,
    is_in_subtitles: bool,
}

impl Cursor {
    pub(crate) fn new(text: &str, at: usize) -> Self {
        Self { tokens: Tokens::at(at), is_in_subtitles: are_subtitles(text) }
    }

    pub(crate) fn at(self) -> usize {
        self.tokens.at
    }

    pub(crate) fn is_in_subtitles(self) -> bool {
        self.is_in_subtitles
    }

    pub(crate) fn next(&mut self, text: &str) -> Option<Token> {
        if self.is_in_subtitles { next_spoken(&mut self.tokens, text) } else { self.tokens.next(text) }
    }

    pub(crate) fn step(mut self, text: &str) -> Option<Step> {
        Some(Step { token: self.next(text)?, after: self })
    }
}

/// A token, and the place after it.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) token: Token,
    pub(crate) after: Cursor,
}

impl Step {
    /// The next word, if a phrase may run on into it.
    pub(crate) fn joined(self, text: &str) -> Option<Self> {
        self.after.step(text).filter(|next| self.token.joins(next.token))
    }

    /// This step with its word ending at `word_end`. If that is inside the word, its rest becomes the next token.
    pub(crate) fn ending_at(mut self, text: &str, word_end: usize) -> Self {
        if word_end < self.token.word_end {
            self.after.tokens.go_back(text, self.token, word_end);
            self.token.end = word_end;
        }
        self.token.word_end = word_end;
        self
    }
}
