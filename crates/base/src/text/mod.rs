//! Text as people type and save it: numbers, line ends, fields, and the small words of messages.

mod fields;
mod line_ends;
mod numbers;
mod wording;

pub use fields::{Fields, UNIT_SEPARATOR, csv_row, is_comment, split_quoted};
pub use line_ends::unify_line_ends;
pub use numbers::integer;
pub use numbers::{grouped, whole_number};
pub use wording::{counted, joined, listed, quoted};

use unicode_width::UnicodeWidthChar;

/// The largest file that is read, and the most that it may unpack to.
pub const MAX_FILE_BYTES: usize = 50 * 1024 * 1024;

/// How many cells of a terminal the text fills: 2 for a Han character, 0 for a combining mark.
pub fn display_width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(|character| character.width().unwrap_or(1)).sum() }
}

/// The text without the control characters that could steer a terminal. Line ends stay.
pub fn without_controls(text: &str) -> String {
    text.replace(|next: char| next.is_control() && next != '\n', " ")
}

/// The last character boundary at or before `offset`.
pub fn floor_boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// Whether this is a Han character, which is a word of its own.
pub fn is_han(character: char) -> bool {
    matches!(character,
        '\u{4E00}'..='\u{9FFF}' | '\u{3400}'..='\u{4DBF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}'
        | '々' | '〇' | '〡'..='〩')
}
