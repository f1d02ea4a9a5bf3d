//! Wrapping the columns into pairs of lines, for any format.

use super::document::Document;
use super::style::{COLUMN_GAP, Cell, Pair, Style};
use super::{html, latex, plain};
use crate::model::Resumable;
use crate::model::resumable::share;
use crate::model::text::{display_width, floor_boundary, is_han};
use crate::model::translator::translation::{Break, Scan, Translation};

const BYTES_PER_STEP: usize = 4 * 1024;
const SEARCHED_BYTES_PER_STEP: usize = 256 * 1024;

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
    scan: Scan,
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
        let scan = Scan::new(&translation.text, 0);
        let (pair, output) = Default::default();
        Self { translation, style, scan, pair, pair_width: None, output, phase: Phase::Opening(0) }
    }

    /// The document, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }

    fn open(&mut self, searched: usize) -> Phase {
        let text = if self.style.asks_about_han() { &*self.translation.text } else { "" };
        let end = floor_boundary(text, searched + SEARCHED_BYTES_PER_STEP);
        let has_han = text[searched..end].contains(is_han);
        if !has_han && end < text.len() {
            return Phase::Opening(end);
        }
        self.output = self.style.opening(has_han);
        Phase::Columns
    }

    fn write_columns(&mut self) -> Phase {
        let (limit, step_end) = (self.style.width(), self.scan.at() + BYTES_PER_STEP);
        while self.scan.at() < step_end {
            let Some(column) = self.translation.next_column(&mut self.scan) else {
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
                original_padding: width - upper_width,
                gloss_padding: width - lower_width,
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
        share(self.scan.at(), self.translation.text.len())
    }
}
