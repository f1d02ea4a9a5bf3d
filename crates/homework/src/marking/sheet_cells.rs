//! The cells of a platform's exported sheet, each with its place, so that one can be replaced and no other byte changes.

use std::ops::Range;

const QUOTE: u16 = b'"' as u16;

/// Every encoding that platforms write has its separators and digits in ASCII, as single bytes or in UTF-16.
#[derive(Clone, Copy, PartialEq)]
enum Width {
    Byte,
    LittleEndian,
    BigEndian,
}

pub(super) struct Cell {
    pub(super) text: String,
    /// In code units, with any quotes.
    span: Range<usize>,
}

pub(super) struct Cells {
    pub(super) rows: Vec<Vec<Cell>>,
    units: Vec<u16>,
    width: Width,
    separator: char,
}

impl Cells {
    /// It takes the separator that gives the most cells at the top.
    pub(super) fn read(bytes: &[u8]) -> Self {
        let (width, units) = match bytes {
            [0xFF, 0xFE, ..] => {
                (Width::LittleEndian, bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect())
            }
            [0xFE, 0xFF, ..] => {
                (Width::BigEndian, bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect())
            }
            _ => (Width::Byte, bytes.iter().copied().map(u16::from).collect()),
        };
        let mut cells = Self { rows: Vec::new(), units, width, separator: ',' };
        let widest = |separator: &char| cells.split(*separator).iter().take(10).map(Vec::len).sum::<usize>();
        cells.separator = [',', ';', '\t'].into_iter().max_by_key(widest).unwrap_or(',');
        let cell = |span: Range<usize>| Cell { text: cells.text_of(span.clone()), span };
        cells.rows = cells.split(cells.separator).into_iter().map(|row| row.into_iter().map(cell).collect()).collect();
        cells
    }

    fn split(&self, separator: char) -> Vec<Vec<Range<usize>>> {
        let (mut rows, mut row, mut start, mut is_quoted) = (Vec::new(), Vec::new(), 0, false);
        for (at, &unit) in self.units.iter().chain(&[u16::from(b'\n')]).enumerate() {
            let ends_row = unit == u16::from(b'\n') || unit == u16::from(b'\r');
            // A quote counts only in a cell that begins with one, after any byte-order mark.
            let opens_cell = || self.units[start..].iter().find(|&&first| start > 0 || first < 0x80) == Some(&QUOTE);
            if unit == QUOTE && opens_cell() {
                is_quoted = !is_quoted;
            } else if !is_quoted && (ends_row || unit == separator as u16) {
                row.push(start..at);
                start = at + 1;
                if ends_row {
                    rows.extend(Some(std::mem::take(&mut row)).filter(|row| row.len() > 1));
                }
            }
        }
        rows
    }

    fn text_of(&self, span: Range<usize>) -> String {
        let units = &self.units[span];
        let as_utf8 = || String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok();
        let text =
            (self.width == Width::Byte).then(as_utf8).flatten().unwrap_or_else(|| String::from_utf16_lossy(units));
        let text = text.trim_start_matches('\u{FEFF}').trim();
        text.strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .map_or(text.into(), |inner| inner.replace("\"\"", "\"").trim().into())
    }

    pub(super) fn text(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.text)
    }

    /// The file with these numbers in this column. They are given by their rows, from the top.
    pub(super) fn filled(&self, column: usize, numbers: &[(usize, String)]) -> Vec<u8> {
        let (mut units, mut copied) = (Vec::new(), 0);
        for (row, number) in numbers {
            let row = &self.rows[*row];
            // A row that stops short of the column is made long enough.
            let end = row.last().map_or(0, |last| last.span.end);
            let span = row.get(column).map_or(end..end, |cell| cell.span.clone());
            let is_quoted = self.units[span.clone()].first() == Some(&QUOTE) || number.contains(self.separator);
            let (padding, quote) = (
                self.separator.to_string().repeat((column + 1).saturating_sub(row.len())),
                if is_quoted { "\"" } else { "" },
            );
            units.extend(&self.units[copied..span.start]);
            units.extend(format!("{padding}{quote}{number}{quote}").encode_utf16());
            copied = span.end;
        }
        let units = units.into_iter().chain(self.units[copied..].iter().copied());
        match self.width {
            Width::Byte => units.map(|unit| unit as u8).collect(),
            Width::LittleEndian => units.flat_map(u16::to_le_bytes).collect(),
            Width::BigEndian => units.flat_map(u16::to_be_bytes).collect(),
        }
    }
}
