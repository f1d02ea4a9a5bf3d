//! A text as columns, each with its gloss.

use super::cursor::Cursor;
use super::neighbours::Surroundings;
use super::order::SenseOrder;
use super::segmenting::{Search, Segmenter};
use super::senses::Senses;
use super::word::{Entry, Source, Word};
use crate::choosing::choices::Choices;
use crate::choosing::own_gloss::OwnGloss;
use crate::dictionary::Dictionary;
use crate::glossary::Glossary;
use crate::script::markup::{MARKUP_STARTS, without_markup};
use crate::script::subtitles::are_subtitles;
use crate::script::words::is_number;
use base::text::{display_width, floor_boundary, is_han};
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
pub struct Column {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Those of its words alone.
    pub words: Range<usize>,
    /// What comes before it.
    pub after: Break,
    /// What it holds.
    pub kind: Kind,
    entry: Option<Entry>,
    has_markup: bool,
}

impl Column {
    /// Whether the glossary has it, and not only the dictionary.
    pub fn is_in_glossary(&self) -> bool {
        self.entry.is_some_and(|entry| entry.source != Source::Dictionary)
    }

    /// Whether it is only guessed to be a form of its entry.
    pub fn is_guessed(&self) -> bool {
        self.entry.is_some_and(|entry| entry.source == Source::Guess)
    }
}

/// The sense that a column shows.
struct Sense<'a> {
    gloss: Cow<'a, str>,
    among: Senses<'a>,
    source: Source,
}

/// A place in the text between two columns.
pub(crate) struct Scan {
    cursor: Cursor,
    search: Search,
}

impl Scan {
    pub(crate) fn new(text: &str, start: usize) -> Self {
        Self { cursor: Cursor::new(text, floor_boundary(text, start)), search: Search::default() }
    }

    /// How many bytes of the text lie behind.
    pub(crate) fn at(&self) -> usize {
        self.cursor.at()
    }
}

/// A text with all that decides its glosses. Columns are worked out when they are asked for, and never stored.
#[derive(Clone)]
pub struct Translation {
    /// The text, with LF or CR LF line ends. Of subtitles, only what is said becomes columns.
    pub text: Rc<str>,
    /// The glossary.
    pub glossary: Rc<Glossary>,
    /// What glosses the words that the glossary lacks.
    pub dictionary: Option<Rc<Dictionary>>,
    /// Which sense an entry gives.
    pub order: SenseOrder,
    /// The senses that the user chose in spite of the order, and the words that they split or joined.
    pub choices: Rc<Choices>,
}

impl Translation {
    /// A translation that takes every first sense.
    pub fn new(text: Rc<str>, glossary: Rc<Glossary>) -> Self {
        Self { text, glossary, dictionary: None, order: SenseOrder::default(), choices: Rc::default() }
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

    pub(crate) fn next_column(&self, scan: &mut Scan) -> Option<Column> {
        let first = scan.cursor.step(&self.text)?;
        let Word { entry, last } = if first.token.word(&self.text).is_empty() {
            Word { entry: None, last: first }
        } else {
            self.segmenter().word(scan.cursor, first, &mut scan.search)
        };
        let words = first.token.word_start..last.token.word_end;
        let kind = match entry {
            Some(_) => Kind::Known,
            None if words.is_empty() => Kind::Punctuation,
            None if is_number(&self.text[words.clone()]) => Kind::Number,
            None => Kind::Unknown,
        };
        scan.cursor = last.after;
        let span = first.token.start..last.token.end;
        Some(Column {
            has_markup: scan.cursor.is_in_subtitles() && self.text[span.clone()].contains(MARKUP_STARTS),
            span,
            words,
            after: match first.token.line_ends_before {
                0 => Break::None,
                1 => Break::Line,
                _ => Break::Paragraph,
            },
            kind,
            entry,
        })
    }

    fn segmenter(&self) -> Segmenter<'_> {
        let dictionary = self.dictionary.as_deref();
        Segmenter { text: &self.text, glossary: &self.glossary, dictionary, boundaries: &self.choices.boundaries }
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
        let own = column.entry.filter(|_| column.is_in_glossary());
        let read = own.filter(|_| column.is_guessed()).and_then(|entry| self.glossary.word_read_as(entry.found));
        let listed = read.map(String::from).or_else(|| self.glossary.listed_head(own?.found, words));
        listed.unwrap_or_else(|| if column.has_markup { without_markup(words) } else { words.to_owned() })
    }

    /// Every sense of the column, if it has an entry: the glossary's, or else the dictionary's.
    ///
    /// Which of the dictionary's comes first may depend on the words beside it.
    pub fn senses(&self, column: &Column) -> Option<Senses<'_>> {
        let Entry { source, found } = column.entry?;
        let words = &self.text[column.words.clone()];
        Some(match source {
            Source::Glossary | Source::Guess => self.glossary.senses(found, words),
            Source::Dictionary => {
                let (before, after) = (&self.text[..column.words.start], &self.text[column.words.end..]);
                self.dictionary.as_ref()?.entries().senses(found, words).amid(Surroundings { before, after })
            }
        })
    }

    /// What the user has typed for the column.
    pub fn own_gloss(&self, column: &Column) -> Option<OwnGloss> {
        let chosen = self.choices.for_place(column.words.start, &self.text[column.words.clone()], &self.glossary);
        OwnGloss::read(chosen.into_iter().flatten().next()?)
    }

    /// The dictionary's senses for a word that the glossary has too. They show only where the user chooses one.
    pub fn further_senses(&self, column: &Column) -> Option<Senses<'_>> {
        let dictionary = self.dictionary.as_ref().filter(|_| column.is_in_glossary())?;
        dictionary.senses(&self.text[column.words.clone()])
    }

    fn sense<'a>(&'a self, column: &Column) -> Option<Sense<'a>> {
        let (senses, source) = (self.senses(column)?, column.entry?.source);
        let words = &self.text[column.words.clone()];
        for chosen in self.choices.for_place(column.words.start, words, &self.glossary).into_iter().flatten() {
            if let Some(own) = OwnGloss::read(chosen).filter(|own| !own.gloss.is_empty()) {
                return Some(Sense { gloss: own.gloss.into(), among: senses, source: Source::Glossary });
            }
            if let Some(gloss) = senses.still_held(chosen) {
                return Some(Sense { gloss, among: senses, source });
            }
            if let Some(further) = self.further_senses(column)
                && let Some(gloss) = further.still_held(chosen)
            {
                return Some(Sense { gloss, among: further, source: Source::Dictionary });
            }
        }
        Some(Sense { gloss: senses.pick(&self.order), among: senses, source })
    }

    /// Where the column's gloss comes from, if it has an entry.
    pub fn source(&self, column: &Column) -> Option<Source> {
        self.sense(column).map(|sense| sense.source)
    }

    /// How the column's words are pronounced in the sense of its gloss, if that is known and is not how they are spelt.
    ///
    /// The dictionary reads the Han characters for which the glossary has no reading.
    pub fn reading(&self, column: &Column) -> Option<String> {
        if let Some(own) = self.own_gloss(column).filter(|own| !own.reading.is_empty()) {
            return Some(own.reading);
        }
        let (words, sense) = (&self.text[column.words.clone()], self.sense(column));
        let (gloss, senses) = sense.as_ref().map_or(("", None), |sense| (&sense.gloss, Some(&sense.among)));
        // The list says how its head is read, which is not how a form of it is.
        let is_form = || self.glossary.entry_of_form(words).is_some() && self.glossary.find(words).is_none();
        let listed = || senses.filter(|_| !(column.is_in_glossary() && is_form()))?.reading(gloss).map(String::from);
        let of_dictionary = || self.dictionary.as_ref().filter(|_| words.contains(is_han))?.reading(words, gloss);
        let reading = if senses.is_some_and(|senses| senses.says_how_to_read(gloss)) {
            listed()
        } else {
            of_dictionary().or_else(listed)
        }?;
        let is_as_spelt = reading.chars().flat_map(char::to_lowercase).eq(words.chars().flat_map(char::to_lowercase));
        (!is_as_spelt).then_some(reading)
    }

    /// The lower cell: a sense, dashes, a copied number, or nothing.
    pub fn gloss(&self, column: &Column) -> Cow<'_, str> {
        let words = &self.text[column.words.clone()];
        match self.sense(column) {
            Some(sense) => sense.gloss,
            None if column.kind == Kind::Unknown => "-".repeat(display_width(words).max(FEWEST_DASHES)).into(),
            None => words.into(),
        }
    }
}
