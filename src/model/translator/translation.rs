use super::glossary::Found;
use super::{Choices, Glossary, SenseOrder, Senses, Tokens, is_number};
use crate::model::text::display_width;
use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

const FEWEST_DASHES: usize = 3;

/// What stands between a column and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    /// They are on one line.
    None,
    /// A line end.
    Line,
    /// One or more empty lines.
    Paragraph,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A word or phrase with an entry.
    Known,
    /// A word with none.
    Unknown,
    /// A number with none.
    Number,
    /// Only punctuation.
    Punctuation,
}

/// One word or phrase of the text, with the punctuation that touches it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Those of its words alone.
    pub words: Range<usize>,
    /// What comes before it.
    pub after: Break,
    /// What it holds.
    pub kind: Kind,
    found: Option<Found>,
}

/// A text with all that decides its glosses. Columns are worked out when they are asked for, and never stored.
#[derive(Clone)]
#[non_exhaustive]
pub struct Translation {
    /// The text, with LF or CR LF line ends.
    pub text: Rc<str>,
    /// The glossary.
    pub glossary: Rc<Glossary>,
    /// Which sense an entry gives.
    pub order: SenseOrder,
    /// The senses that the user chose in spite of the order.
    pub choices: Rc<Choices>,
}

impl Translation {
    /// A translation that takes every first sense.
    pub fn new(text: Rc<str>, glossary: Rc<Glossary>) -> Self {
        Self { text, glossary, order: SenseOrder::default(), choices: Rc::default() }
    }

    /// The columns from this byte on, which should be where a line, a block or a column starts.
    pub fn columns_from(&self, start: usize) -> impl Iterator<Item = Column> {
        let (mut tokens, mut buffer) =
            (Tokens::at(crate::model::text::floor_boundary(&self.text, start)), String::new());
        std::iter::from_fn(move || self.next_column(&mut tokens, &mut buffer))
    }

    pub(super) fn next_column(&self, tokens: &mut Tokens, buffer: &mut String) -> Option<Column> {
        let first = tokens.next(&self.text)?;
        let word = first.word(&self.text);
        let found =
            if word.is_empty() { None } else { self.glossary.longest_match(&self.text, first, *tokens, buffer) };
        let (kind, last) = match found {
            Some((_, last, after)) => {
                *tokens = after;
                (Kind::Known, last)
            }
            None if word.is_empty() => (Kind::Punctuation, first),
            None if is_number(word) => (Kind::Number, first),
            None => (Kind::Unknown, first),
        };
        let after = [Break::None, Break::Line, Break::Paragraph][first.line_ends_before.min(2)];
        let found = found.map(|(found, ..)| found);
        Some(Column { span: first.start..last.end, words: first.word_start..last.word_end, after, kind, found })
    }

    /// The upper cell: the column as it was typed, but with one plain space between the words of a phrase.
    pub fn original(&self, column: &Column) -> Cow<'_, str> {
        let typed = &self.text[column.span.clone()];
        if typed.bytes().all(|byte| byte.is_ascii_graphic()) || !typed.contains(char::is_whitespace) {
            return typed.into();
        }
        typed.split_whitespace().collect::<Vec<_>>().join(" ").into()
    }

    /// Every sense of the column, if it has an entry.
    pub fn senses(&self, column: &Column) -> Option<Senses<'_>> {
        Some(self.glossary.senses(column.found?, &self.text[column.words.clone()]))
    }

    /// The lower cell: a sense, dashes, a copied number, or nothing.
    pub fn gloss(&self, column: &Column) -> Cow<'_, str> {
        let words = &self.text[column.words.clone()];
        match self.senses(column) {
            Some(senses) => {
                let mut chosen = self.choices.for_place(column.words.start, words, &self.glossary);
                chosen
                    .find(|chosen| senses.iter().any(|sense| sense == *chosen))
                    .map_or_else(|| senses.pick(&self.order), Cow::from)
            }
            None if column.kind == Kind::Unknown => "-".repeat(display_width(words).max(FEWEST_DASHES)).into(),
            None => words.into(),
        }
    }
}
