//! A text as columns, each with its gloss.

use super::characters::{Script, ZERO_WIDTH_SPACE};
use super::choices::Choices;
use super::cursor::{Cursor, Step};
use super::glossary::{Found, Glossary, Scratch};
use super::markup::{MARKUP_STARTS, without_markup};
use super::order::SenseOrder;
use super::senses::Senses;
use super::subtitles::are_subtitles;
use super::words::is_number;
use crate::model::text::{display_width, floor_boundary};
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

/// Where a gloss comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The document's own word list.
    Glossary,
    /// The dictionary that stands behind it.
    Dictionary,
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
    has_markup: bool,
}

/// A place in the text between two columns.
pub(super) struct Scan {
    cursor: Cursor,
    scratch: Scratch,
}

impl Scan {
    pub(super) fn new(text: &str, start: usize) -> Self {
        Self { cursor: Cursor::new(text, floor_boundary(text, start)), scratch: Scratch::default() }
    }

    /// How many bytes of the text lie behind.
    pub(super) fn at(&self) -> usize {
        self.cursor.at()
    }
}

/// A text with all that decides its glosses. Columns are worked out when they are asked for, and never stored.
#[derive(Clone)]
#[non_exhaustive]
pub struct Translation {
    /// The text, with LF or CR LF line ends. Of subtitles, only what is said becomes columns.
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
        let mut scan = Scan::new(&self.text, start);
        std::iter::from_fn(move || self.next_column(&mut scan))
    }

    /// Whether the text is an SRT or WebVTT file, whose numbers, times and tags are left out.
    pub fn is_of_subtitles(&self) -> bool {
        are_subtitles(&self.text)
    }

    pub(super) fn next_column(&self, scan: &mut Scan) -> Option<Column> {
        let first = scan.cursor.step(&self.text)?;
        let word = first.token.word(&self.text);
        let matched =
            if word.is_empty() { None } else { self.glossary.longest_match(&self.text, first, &mut scan.scratch) };
        let (kind, last) = match matched {
            Some(matched) => (Kind::Known, matched.last),
            None if word.is_empty() => (Kind::Punctuation, first),
            None if is_number(word) => (Kind::Number, first),
            None => (Kind::Unknown, self.end_of_unknown(first, &mut scan.scratch)),
        };
        scan.cursor = last.after;
        let span = first.token.start..last.token.end;
        Some(Column {
            has_markup: scan.cursor.is_in_subtitles() && self.text[span.clone()].contains(MARKUP_STARTS),
            span,
            words: first.token.word_start..last.token.word_end,
            after: match first.token.line_ends_before {
                0 => Break::None,
                1 => Break::Line,
                _ => Break::Paragraph,
            },
            kind,
            found: matched.map(|matched| matched.found),
        })
    }

    /// A Han character means something by itself. Other syllables stay together up to the next word that is known.
    fn end_of_unknown(&self, first: Step, scratch: &mut Scratch) -> Step {
        let text = &*self.text;
        let script = first.token.unspaced_script(text).filter(|&script| script != Script::Han);
        let mut last = first;
        while script.is_some()
            && !last.token.word(text).ends_with(ZERO_WIDTH_SPACE)
            && let Some(next) = last.joined(text)
            && next.token.start == last.token.end
            && next.token.unspaced_script(text) == script
            && self.glossary.longest_match(text, next, scratch).is_none()
        {
            last = next;
        }
        last
    }

    /// The upper cell: the column as it was typed, but with one plain space between the words of a phrase.
    pub fn original(&self, column: &Column) -> Cow<'_, str> {
        let typed = &self.text[column.span.clone()];
        let with_plain_spaces = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").into();
        if column.has_markup {
            return with_plain_spaces(&without_markup(typed));
        }
        let has_space = !typed.bytes().all(|byte| byte.is_ascii_graphic()) && typed.contains(char::is_whitespace);
        if has_space { with_plain_spaces(typed) } else { typed.into() }
    }

    /// The head under which a further sense for the column belongs: its entry's, such as `gou` for `Gou` or `-가` for
    /// `가`, or else its own words.
    pub fn head(&self, column: &Column) -> String {
        let words = &self.text[column.words.clone()];
        let listed = column.found.and_then(|found| self.glossary.listed_head(found, words));
        listed.unwrap_or_else(|| if column.has_markup { without_markup(words) } else { words.to_owned() })
    }

    /// Every sense of the column, if it has an entry.
    pub fn senses(&self, column: &Column) -> Option<Senses<'_>> {
        Some(self.glossary.senses(column.found?, &self.text[column.words.clone()]))
    }

    /// Where the column's gloss comes from, if it has an entry.
    pub fn source(&self, column: &Column) -> Option<Source> {
        column.found.map(|_| Source::Glossary)
    }

    /// How the column's words are pronounced in the sense of its gloss, if that is known and is not how they are spelt.
    pub fn reading(&self, column: &Column) -> Option<String> {
        let reading = self.senses(column)?.reading(&self.gloss(column))?.to_owned();
        (reading.to_lowercase() != self.text[column.words.clone()].to_lowercase()).then_some(reading)
    }

    /// The lower cell: a sense, dashes, a copied number, or nothing.
    pub fn gloss(&self, column: &Column) -> Cow<'_, str> {
        let words = &self.text[column.words.clone()];
        match self.senses(column) {
            Some(senses) => {
                let mut chosen =
                    self.choices.for_place(column.words.start, words, &self.glossary).into_iter().flatten();
                chosen.find(|chosen| senses.allow(chosen)).map_or_else(|| senses.pick(&self.order), Cow::from)
            }
            None if column.kind == Kind::Unknown => "-".repeat(display_width(words).max(FEWEST_DASHES)).into(),
            None => words.into(),
        }
    }
}
