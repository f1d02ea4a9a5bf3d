//! Telling the notes in brackets from the text around them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Follows brackets of any shape through a text.
#[derive(Default)]
pub(crate) struct Nesting {
    depth: usize,
}

impl Nesting {
    /// Takes the next character, and says whether it is a bracket or stands between two.
    pub(crate) fn is_note(&mut self, character: char) -> bool {
        if character.is_ascii() && !matches!(character, '(' | ')' | '[' | ']' | '{' | '}') {
            return self.depth > 0;
        }
        match character.general_category() {
            // The low quotes are of this category too, but what closes them is not of the next.
            GeneralCategory::OpenPunctuation if !matches!(character, '„' | '‚') => self.depth += 1,
            GeneralCategory::ClosePunctuation if self.depth > 0 => {
                self.depth -= 1;
                return true;
            }
            _ => {}
        }
        self.depth > 0
    }

    pub(crate) fn is_open(&self) -> bool {
        self.depth > 0
    }
}

/// The text without its brackets and what is in them.
pub(crate) fn without_notes(text: &str) -> String {
    let mut nesting = Nesting::default();
    text.chars().filter(|&character| !nesting.is_note(character)).collect()
}

/// The parts of `text` between those separators that stand outside brackets.
pub(crate) fn split_outside_brackets<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    let mut nesting = Nesting::default();
    text.split(move |character| !nesting.is_note(character) && separators.contains(&character))
}
