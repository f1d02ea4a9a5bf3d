//! Cutting a list's text into rows, and a row into cells.

use super::layout::Layout;
use super::marks::marked_cells;
use super::options::Separator;
use super::preamble::{CHOSEN_MARK, is_skipped};
use super::separators::{card_length, typed_cells};
use crate::cedict;
use base::text::{Fields, UNIT_SEPARATOR};

/// A line, several lines if a quoted cell holds line ends, or one card of a line.
pub(crate) struct Row<'a> {
    /// Its place in the source.
    pub(crate) start: usize,
    /// Without its line end.
    pub(crate) text: &'a str,
    /// The number of its first line, from 1.
    pub(crate) line: usize,
    pub(crate) kind: RowKind<'a>,
}

pub(crate) enum RowKind<'a> {
    /// An empty line or a comment.
    Skipped,
    Dictionary(cedict::Entry<'a>),
    /// Its cells are a head and the sense that was chosen for it.
    Chosen,
    Cells,
}

/// Reads rows in order. It keeps only its place, so that it can be stored beside the source.
pub(crate) struct Rows {
    separator: Separator,
    mark: String,
    has_cards: bool,
    is_cedict: bool,
    fields: Fields,
    at: usize,
    line: usize,
}

impl Rows {
    pub(super) fn new(source: &str, layout: &Layout) -> Self {
        let Layout { separator, has_cards, is_cedict, .. } = *layout;
        let at = source.len() - source.trim_start_matches('\u{FEFF}').len();
        let fields = Fields::new(separator.character().unwrap_or(UNIT_SEPARATOR));
        Self { separator, mark: layout.mark.clone(), has_cards, is_cedict, fields, at, line: 1 }
    }

    /// How many bytes have been read.
    pub(crate) fn at(&self) -> usize {
        self.at
    }

    pub(crate) fn next<'a>(&mut self, source: &'a str) -> Option<Row<'a>> {
        let (start, line) = (self.at, self.line);
        let rest = Some(&source[start..]).filter(|rest| !rest.is_empty())?;
        let line_length = || rest.find('\n').unwrap_or(rest.len());
        let is_card = self.has_cards && !rest.starts_with(['#', '/']);
        let mut text = &rest[..if is_card { card_length(rest, self.separator) } else { line_length() }];
        let kind = if let Some(cells) = text.strip_prefix(CHOSEN_MARK) {
            self.read_cells(cells);
            RowKind::Chosen
        } else if is_skipped(text) {
            RowKind::Skipped
        } else if self.is_cedict
            && let Some(entry) = cedict::Entry::parse(text)
        {
            RowKind::Dictionary(entry)
        } else if is_card || self.separator.character().is_none() {
            self.read_cells(text.trim_end_matches([';', '\r']));
            RowKind::Cells
        } else {
            let length = self.fields.read(rest);
            self.line += rest[text.len()..length].bytes().filter(|&byte| byte == b'\n').count();
            text = &rest[..length];
            RowKind::Cells
        };
        self.line += usize::from(rest[text.len()..].starts_with('\n'));
        self.at = source.len().min(start + text.len() + 1);
        Some(Row { start, text, line, kind })
    }

    fn read_cells(&mut self, text: &str) {
        let cells = match self.separator {
            Separator::Other => marked_cells(text, &self.mark),
            typed if typed.character().is_none() => typed_cells(text, typed),
            _ => vec![text],
        };
        self.fields.read(&cells.join(&UNIT_SEPARATOR.to_string()));
    }

    /// The trimmed cells of the last row that had any.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.fields.iter()
    }

    pub(crate) fn has_stray_quote(&self) -> bool {
        self.fields.has_stray_quote()
    }
}
