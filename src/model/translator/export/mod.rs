mod glossary;
mod html;
mod latex;
mod plain;

pub use glossary::GlossaryExport;

use super::{Break, Kind, Tokens, Translation};
use crate::model::text::{display_width, floor_boundary, is_han};
use crate::model::{Resumable, share};

const COLUMNS_PER_PIECE: usize = 1000;
const SEARCHED_BYTES_PER_PIECE: usize = 256 * 1024;
const COLUMN_GAP: usize = 2;
/// What fits across a page in a word processor, in characters.
const TABLE_WIDTH: usize = 70;

/// A way to write a translation out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The exercise's text file.
    Text {
        /// The longest line, or 0 never to wrap.
        width: usize,
    },
    /// HTML tables, which paste into a word processor.
    Table,
    /// The same tables as text with tabs.
    TabbedTable,
    /// A web page, which prints with no pair split.
    Html,
    /// That page with blanks in place of the glosses.
    Worksheet,
    /// A XeLaTeX document that uses `gb4e`.
    Latex,
}

/// One column, ready to be written.
struct Cell<'a> {
    original: &'a str,
    gloss: &'a str,
    kind: Kind,
    is_first_of_pair: bool,
    /// What each of the two lacks to fill the column, in display width.
    padding: [usize; 2],
}

/// The two lines of a pair while it is being written.
#[derive(Default)]
struct Pair {
    upper: String,
    lower: String,
}

/// What differs between formats.
trait Style {
    /// The widest pair, or 0 for any.
    fn width(&self) -> usize;
    /// Whether the opening depends on there being Han characters in the text.
    fn asks_about_han(&self) -> bool {
        false
    }
    fn opening(&self, _has_han: bool) -> String {
        String::new()
    }
    /// `after` is `None` for the first pair.
    fn open_pair(&self, output: &mut String, after: Option<Break>);
    /// What cannot be written yet waits in `pair`.
    fn add_cell(&self, output: &mut String, pair: &mut Pair, cell: &Cell);
    fn close_pair(&self, output: &mut String, pair: &Pair);
    fn closing(&self) -> &'static str {
        ""
    }
}

/// A file that is written in pieces, and need not be held whole.
pub trait Document: Resumable {
    /// Takes away what has been written so far.
    fn take_output(&mut self) -> String;
}

enum Phase {
    /// With the number of bytes that have no Han character.
    Opening(usize),
    Columns,
    Done,
}

/// Writes a translation out.
pub struct Export {
    translation: Translation,
    style: Box<dyn Style>,
    tokens: Tokens,
    pair: Pair,
    /// The display width of `pair`, once it has a column.
    pair_width: Option<usize>,
    output: String,
    phase: Phase,
}

impl Export {
    /// An export that has not yet begun.
    pub fn new(translation: Translation, format: Format) -> Self {
        let style: Box<dyn Style> = match format {
            Format::Text { width } => Box::new(plain::Aligned { width }),
            Format::TabbedTable => Box::new(plain::Tabbed),
            Format::Table => Box::new(html::Table),
            Format::Html | Format::Worksheet => Box::new(html::Page { is_blank: format == Format::Worksheet }),
            Format::Latex => Box::new(latex::Latex),
        };
        let (tokens, pair, output) = Default::default();
        Self { translation, style, tokens, pair, pair_width: None, output, phase: Phase::Opening(0) }
    }

    /// The document, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }

    fn open(&mut self, searched: usize) -> Phase {
        let text = if self.style.asks_about_han() { &*self.translation.text } else { "" };
        let end = floor_boundary(text, searched + SEARCHED_BYTES_PER_PIECE);
        let has_han = text[searched..end].contains(is_han);
        if !has_han && end < text.len() {
            return Phase::Opening(end);
        }
        self.output = self.style.opening(has_han);
        Phase::Columns
    }

    fn write_columns(&mut self) -> Phase {
        let (mut buffer, limit) = (String::new(), self.style.width());
        for _ in 0..COLUMNS_PER_PIECE {
            let Some(column) = self.translation.next_column(&mut self.tokens, &mut buffer) else {
                if self.pair_width.is_some() {
                    self.style.close_pair(&mut self.output, &self.pair);
                }
                self.output.push_str(self.style.closing());
                return Phase::Done;
            };
            let (original, gloss) = (self.translation.original(&column), self.translation.gloss(&column));
            let (upper_width, lower_width) = (display_width(&original), display_width(&gloss));
            let width = upper_width.max(lower_width);
            let wider = self.pair_width.map(|used| used + COLUMN_GAP + width);
            let wider = wider.filter(|&wider| column.after == Break::None && (limit == 0 || wider <= limit));
            if wider.is_none() {
                if self.pair_width.is_some() {
                    self.style.close_pair(&mut self.output, &self.pair);
                    self.pair.upper.clear();
                    self.pair.lower.clear();
                }
                self.style.open_pair(&mut self.output, self.pair_width.and(Some(column.after)));
            }
            self.pair_width = wider.or(Some(width));
            let cell = Cell {
                original: &original,
                gloss: &gloss,
                kind: column.kind,
                is_first_of_pair: wider.is_none(),
                padding: [width - upper_width, width - lower_width],
            };
            self.style.add_cell(&mut self.output, &mut self.pair, &cell);
        }
        Phase::Columns
    }
}

impl Document for Export {
    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}

impl Resumable for Export {
    fn advance(&mut self) -> bool {
        self.phase = match self.phase {
            Phase::Opening(searched) => self.open(searched),
            Phase::Columns => self.write_columns(),
            Phase::Done => Phase::Done,
        };
        matches!(self.phase, Phase::Done)
    }

    fn progress(&self) -> f64 {
        share(self.tokens.at, self.translation.text.len())
    }
}
