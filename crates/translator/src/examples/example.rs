//! What an example consists of.

use super::abbreviations::Abbreviation;
use super::quotes;
use crate::script::words::is_number;

/// The gloss of a morpheme that has no entry. Dashes would look like boundaries.
pub(super) const UNKNOWN: &str = "???";

/// A text as numbered examples.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Examples {
    /// In the order of the text.
    pub list: Vec<Example>,
    /// The grammatical labels that they use, in alphabetical order.
    pub abbreviations: Vec<Abbreviation>,
    /// Its licence asks for credit on what is handed out.
    pub(crate) draws_on_cedict: bool,
}

/// One sentence with its glosses. One with no words is the heading of the lettered examples after it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    /// Without its brackets: `12`, `12'` or `3.1`.
    pub number: String,
    /// Whether it is the first with that number.
    pub opens_number: bool,
    /// The `a` of `(1) a.`, or nothing.
    pub letter: String,
    /// Lines above the words, such as the language and the source.
    pub headings: Vec<String>,
    /// Such as `*` or `??`.
    pub judgement: String,
    /// The columns.
    pub words: Vec<Word>,
    /// The free translation as it was typed, and any alternatives.
    pub translations: Vec<String>,
    /// Where its lines do not pair, or a translation seems to lack its quotes.
    pub warnings: Vec<String>,
    /// The byte of the text at which its last line ends.
    pub(super) end: usize,
    /// The byte at which it starts, if nothing but a line end parts it from the example before.
    pub(super) crowded_start: Option<usize>,
}

impl Example {
    /// How to refer to it: `(1a)`.
    pub fn name(&self) -> String {
        format!("({}{})", self.number, self.letter)
    }

    /// What stands in the first margin: `(1)`, or nothing beside `b.`.
    pub fn shown_number(&self) -> String {
        if self.opens_number { format!("({})", self.number) } else { String::new() }
    }

    /// What stands in the second margin: `a.`, or nothing.
    pub fn shown_letter(&self) -> String {
        if self.letter.is_empty() { String::new() } else { format!("{}.", self.letter) }
    }

    /// The text that it was read from, with a free translation under it.
    pub fn translated_in(&self, text: &str, translation: &str) -> String {
        let translation = translation.trim();
        let is_quoted = quotes::opens(translation) && quotes::closes(translation);
        let line = if is_quoted { translation.into() } else { format!("‘{translation}’") };
        // Without an empty line above, the sentence could now be taken for the glosses of the one before.
        let (before, own) = text[..self.end].split_at(self.crowded_start.unwrap_or(0));
        let gap = if before.is_empty() { "" } else { "\n" };
        format!("{before}{gap}{own}\n{line}{}", &text[self.end..])
    }

    /// Whether it has a line between the words and their glosses.
    pub fn has_readings(&self) -> bool {
        self.words.iter().any(|word| !word.reading.is_empty())
    }
}

/// One column of an example.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// The byte of the text at which it starts.
    pub place: usize,
    /// As it was typed.
    pub original: String,
    /// From the glossary, or from the user's own second line. It may be empty.
    pub reading: String,
    /// With the boundaries between its morphemes.
    pub gloss: String,
    /// What was looked up. There are none where the user typed the gloss line.
    pub morphemes: Vec<Morpheme>,
    /// Whether a warning is about it.
    pub is_unpaired: bool,
}

/// A part of a word, as it was looked up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Morpheme {
    /// The byte of the text at which it starts.
    pub place: usize,
    /// Its letters.
    pub form: String,
    /// The head under which a further sense belongs, such as `-ler`.
    pub head: String,
    /// Empty if it has no entry.
    pub senses: Vec<String>,
    /// The one that is shown.
    pub sense: Option<String>,
    pub(super) reading: String,
}

impl Morpheme {
    /// A number needs none.
    pub fn lacks_entry(&self) -> bool {
        self.sense.is_none() && !is_number(&self.form)
    }
}
