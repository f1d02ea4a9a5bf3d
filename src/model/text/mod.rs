//! Text as people type and save it: numbers, encodings, and the small words of messages.

mod decoding;
mod encoding;
mod fields;
mod file_kind;
mod likelihood;
mod numbers;
mod wording;

pub use decoding::{Decoded, MAX_FILE_BYTES, decode, decoding, unify_line_ends};
pub use encoding::{Decoder, Encoding};
pub(crate) use fields::{Fields, csv_field, is_comment, split_outside_brackets};
pub(crate) use numbers::integer;
pub use numbers::{grouped, whole_number};
pub use wording::{counted, listed, quoted};

use unicode_width::UnicodeWidthChar;

/// How many cells of a terminal the text fills: 2 for a Han character, 0 for a combining mark.
pub fn display_width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(|character| character.width().unwrap_or(1)).sum() }
}

/// The last character boundary at or before `offset`.
pub fn floor_boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// Whether this is a Han character, which is a word of its own.
pub(crate) fn is_han(character: char) -> bool {
    matches!(character,
        '\u{4E00}'..='\u{9FFF}' | '\u{3400}'..='\u{4DBF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}'
        | '々' | '〇' | '〡'..='〩')
}
