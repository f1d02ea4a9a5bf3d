//! The fields of a spreadsheet's text file, read and written by the `csv` crate.

use crate::spreadsheet::Guard;
use csv::{QuoteStyle, Reader, ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use std::collections::VecDeque;

/// `csv` takes one byte as its delimiter. This one stands in for a separator that is longer.
pub const UNIT_SEPARATOR: char = '\u{1F}';
const IN_MEMORY: &str = "text in memory has no input or output errors";

fn delimiter(separator: char) -> u8 {
    if separator.is_ascii() { separator as u8 } else { UNIT_SEPARATOR as u8 }
}

/// Reads one row at a time.
///
/// People also type these files, and `csv` would let one stray quote swallow the rest. So each row is handed to it
/// with a space before a stray quote, which makes that quote plain text, and with none before a true one.
pub struct Fields {
    separator: char,
    reader: Reader<VecDeque<u8>>,
    row: StringRecord,
    has_stray_quote: bool,
}

impl Fields {
    /// A reader of rows with this separator.
    pub fn new(separator: char) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter(separator))
            .terminator(Terminator::Any(b'\n'))
            .has_headers(false)
            .flexible(true)
            .from_reader(VecDeque::new());
        Self { separator, reader, row: StringRecord::new(), has_stray_quote: false }
    }

    /// Reads the row that `text` starts with, and gives its length up to the line end.
    pub fn read(&mut self, text: &str) -> usize {
        self.has_stray_quote = false;
        let (mut at, mut column) = (0, 0);
        loop {
            let rest = &text[at..];
            let length = rest.bytes().position(|byte| byte == b'"' || byte == b'\n').unwrap_or(rest.len());
            let (unquoted, from_quote) = rest.split_at(length);
            if !from_quote.starts_with('"') {
                self.feed_unquoted(unquoted);
                // With the space, even an empty line is a row.
                self.feed(" \n");
                self.reader.read_record(&mut self.row).expect(IN_MEMORY);
                return at + length;
            }
            column += unquoted.matches(self.separator).count();
            at += length + self.feed_through_quote(unquoted, from_quote, at == 0, column);
        }
    }

    /// The trimmed fields of the row.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.row.iter().map(str::trim)
    }

    /// Whether a field of the row opens with a quote that does not enclose it.
    pub fn has_stray_quote(&self) -> bool {
        self.has_stray_quote
    }

    /// Hands on `before`, and then a quoted field or a lone quote, whose length it gives.
    fn feed_through_quote(&mut self, before: &str, from_quote: &str, starts_row: bool, column: usize) -> usize {
        let unpadded = before.trim_end_matches(|character| self.is_padding(character));
        let opens_field = unpadded.ends_with(self.separator) || (starts_row && unpadded.is_empty());
        let is_padded = unpadded.len() < before.len();
        let field = if opens_field { self.quoted_field(from_quote, column, is_padded) } else { None };
        self.feed_unquoted(unpadded);
        match field {
            Some(field) => self.feed(field),
            None if opens_field => {
                self.has_stray_quote = true;
                self.feed(" \"");
            }
            None => self.feed(&[&before[unpadded.len()..], "\""].concat()),
        }
        field.map_or(1, str::len)
    }

    /// The field that `text` starts with, if its quotes enclose it.
    fn quoted_field<'a>(&self, text: &'a str, column: usize, is_padded: bool) -> Option<&'a str> {
        let (field, after) = split_quoted(text)?;
        let after = after.trim_start_matches(|character| self.is_padding(character));
        let ends_row = after.is_empty() || after.starts_with('\n');
        if !ends_row && !after.starts_with(self.separator) {
            return None;
        }
        // Only a program writes a field of several lines. It pads no field, and writes no row of just one.
        let is_written_by_program = !is_padded && (column > 0 || !ends_row);
        let is_one_field = !field.contains('\n') || (is_written_by_program && !self.spans_rows(field, column));
        is_one_field.then_some(field)
    }

    /// Whether the lines between two quotes look like rows of their own, so that the quotes are unrelated.
    fn spans_rows(&self, field: &str, column: usize) -> bool {
        let lines: Vec<&str> = field.lines().collect();
        let [first, middle @ .., last] = &lines[..] else { return false };
        (column == 0 && self.separators_in(first) > 0)
            || middle.iter().any(|line| self.separators_in(line) > 0)
            || self.separators_in(last) >= if self.separator == '\t' { 1 } else { column.max(1) }
    }

    /// A comma that a space follows is prose.
    fn separators_in(&self, line: &str) -> usize {
        let is_prose = |after: &str| self.separator != '\t' && (after.is_empty() || after.starts_with(' '));
        line.split(self.separator).skip(1).filter(|after| !is_prose(after)).count()
    }

    fn is_padding(&self, character: char) -> bool {
        character.is_whitespace() && character != self.separator && character != '\n'
    }

    fn feed_unquoted(&mut self, text: &str) {
        if self.separator.is_ascii() {
            self.feed(text);
        } else {
            self.feed(&text.replace(self.separator, &UNIT_SEPARATOR.to_string()));
        }
    }

    fn feed(&mut self, text: &str) {
        self.reader.get_mut().extend(text.as_bytes());
    }
}

/// Splits `"quoted"after` behind the quote that closes the one with which `text` starts.
pub fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        let (_, after) = rest.split_once('"')?;
        match after.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some(text.split_at(text.len() - after.len())),
        }
    }
}

/// One row, without a line end. A formula gets a space before it, which makes it text and is trimmed on reading.
pub fn csv_row<'a>(fields: impl IntoIterator<Item = &'a str>, separator: char) -> String {
    let fields: Vec<String> = fields.into_iter().map(|field| Guard::Space.as_text(field)).collect();
    let hides_separator = !separator.is_ascii() && fields.iter().any(|field| field.contains(separator));
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter(separator))
        .quote_style(if hides_separator { QuoteStyle::Always } else { QuoteStyle::Necessary })
        .comment(Some(b'#'))
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer.write_record(&fields).expect(IN_MEMORY);
    let written = writer.into_inner().expect(IN_MEMORY);
    String::from_utf8_lossy(&written).trim_end_matches('\n').replace(UNIT_SEPARATOR, &separator.to_string())
}

/// Whether a line is a `#` comment, and not a row that begins with a spreadsheet's error value.
pub fn is_comment(line: &str) -> bool {
    const ERROR_VALUES: [&str; 7] = ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    line.trim_start().strip_prefix('#').is_some_and(|rest| !ERROR_VALUES.iter().any(|value| rest.starts_with(value)))
}
