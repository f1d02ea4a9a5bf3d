mod glossary;
mod html;
mod latex;
mod plain;

pub use glossary::GlossaryExport;

use super::{Break, Kind, Tokens, Translation};
use crate::model::text::display_width;
use crate::model::{Resumable, share};

const COLUMNS_PER_PIECE: usize = 1000;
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
    fn opening(&self, _text: &str) -> String {
        String::new()
    }
    fn add_cell(&self, pair: &mut Pair, cell: &Cell);
    /// `after` is `None` for the first pair.
    fn write_pair(&self, output: &mut String, pair: &Pair, after: Option<Break>);
    fn closing(&self) -> &'static str {
        ""
    }
}

/// Writes a translation out.
pub struct Export {
    translation: Translation,
    style: Box<dyn Style>,
    tokens: Tokens,
    pair: Pair,
    /// The display width of `pair`, once it has a column.
    pair_width: Option<usize>,
    pair_after: Option<Break>,
    output: String,
    is_done: bool,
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
        let (mut output, (tokens, pair)) = (style.opening(&translation.text), Default::default());
        // Moving a large output as it grows would be one long piece of work.
        output.reserve(4 * translation.text.len());
        Self { translation, style, tokens, pair, pair_width: None, pair_after: None, output, is_done: false }
    }

    /// The document, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }
}

impl Resumable for Export {
    fn advance(&mut self) -> bool {
        let (mut buffer, limit) = (String::new(), self.style.width());
        for _ in 0..COLUMNS_PER_PIECE {
            let Some(column) = self.translation.next_column(&mut self.tokens, &mut buffer) else {
                if self.pair_width.take().is_some() {
                    self.style.write_pair(&mut self.output, &self.pair, self.pair_after);
                }
                if !std::mem::replace(&mut self.is_done, true) {
                    self.output.push_str(self.style.closing());
                }
                break;
            };
            let (original, gloss) = (self.translation.original(&column), self.translation.gloss(&column));
            let (upper_width, lower_width) = (display_width(&original), display_width(&gloss));
            let width = upper_width.max(lower_width);
            self.pair_width = Some(match self.pair_width.map(|used| used + COLUMN_GAP + width) {
                Some(wider) if column.after == Break::None && (limit == 0 || wider <= limit) => wider,
                Some(_) => {
                    self.style.write_pair(&mut self.output, &self.pair, self.pair_after.replace(column.after));
                    self.pair.upper.clear();
                    self.pair.lower.clear();
                    width
                }
                None => width,
            });
            let padding = [width - upper_width, width - lower_width];
            self.style
                .add_cell(&mut self.pair, &Cell { original: &original, gloss: &gloss, kind: column.kind, padding });
        }
        self.is_done
    }

    fn progress(&self) -> f64 {
        share(self.tokens.at, self.translation.text.len())
    }
}
