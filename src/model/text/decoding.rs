//! From a file's bytes to clean text.

use super::encoding::{detect, looks_binary};
use super::file_kind::not_text;
use super::{Decoder, Encoding};
use crate::model::{InPieces, InputError, Pace};
use std::borrow::Cow;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 50 * 1024 * 1024;
const PIECE_BYTES: usize = 128 * 1024;
const LONGEST_CHARACTER_BYTES: usize = 4;
const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// DOS ends a file with Ctrl-Z.
const END_OF_FILE: char = '\u{1A}';

/// A file's text, with LF line ends and no byte-order mark.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decoded {
    /// The text.
    pub text: String,
    /// How it was read.
    pub encoding: Encoding,
    /// The first line, from 1, with bytes that mean nothing in that encoding.
    pub damaged_line: Option<usize>,
}

/// Reads a file in the `chosen` encoding, or else in the one that gives the most likely text.
///
/// ```
/// use common_programs::model::text::{Encoding, decode};
/// let decoded = decode(b"aeu,get\r\n", None, |bytes, _| String::from_utf8_lossy(bytes).into())?;
/// assert_eq!((decoded.text.as_str(), decoded.encoding), ("aeu,get\n", Encoding::Utf8));
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub fn decode(bytes: &[u8], chosen: Option<Encoding>, decoder: Decoder) -> Result<Decoded, InputError> {
    decoding(bytes, chosen, decoder).into_output()
}

/// [`decode`] in pieces.
pub fn decoding(bytes: &[u8], chosen: Option<Encoding>, decoder: Decoder) -> InPieces<'_, Result<Decoded, InputError>> {
    InPieces::new(move |pace| async move {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(InputError::new("This file is larger than the limit of 50 MB."));
        }
        if let Some(advice) = not_text(bytes) {
            return Err(InputError::new(advice));
        }
        let is_utf8 = is_utf8(bytes, &pace).await;
        let encoding = chosen.unwrap_or_else(|| detect(bytes, is_utf8, decoder));
        let is_sound = is_utf8 && encoding == Encoding::Utf8;
        let (mut clean, mut at) = (CleanText::with_capacity(bytes.len()), 0);
        while at < bytes.len() {
            let (piece, length) = first_piece(&bytes[at..], (!is_sound).then_some((encoding, decoder)));
            if at == 0 && chosen.is_none() && looks_binary(&piece) {
                return Err(InputError::new("This is not a text file. Save it as plain text or CSV, in UTF-8."));
            }
            clean.push(&piece);
            at += length;
            pace.pause_at(at, bytes.len()).await;
        }
        let text = clean.into_text();
        let damaged_line = if is_sound { None } else { first_damaged_line(&text, &pace).await };
        Ok(Decoded { text, encoding, damaged_line })
    })
}

/// As much of the first piece as is valid.
fn utf8_piece(bytes: &[u8]) -> &str {
    let piece = &bytes[..bytes.len().min(PIECE_BYTES)];
    str::from_utf8(piece).or_else(|error| str::from_utf8(&piece[..error.valid_up_to()])).unwrap_or_default()
}

async fn is_utf8(mut bytes: &[u8], pace: &Pace) -> bool {
    while let length @ 1.. = utf8_piece(bytes).len() {
        bytes = &bytes[length..];
        pace.pause().await;
    }
    bytes.is_empty()
}

/// The first piece's text, and its length in the file. Sound UTF-8 needs no decoder.
fn first_piece(bytes: &[u8], decoder: Option<(Encoding, Decoder)>) -> (Cow<'_, str>, usize) {
    let Some((encoding, decoder)) = decoder else {
        let piece = utf8_piece(bytes);
        return (piece.into(), piece.len());
    };
    let up_to = |length: usize| (Cow::from(decoder(&bytes[..length], encoding)), length);
    if bytes.len() <= PIECE_BYTES {
        return up_to(bytes.len());
    }
    // A cut inside a character shows as damage at the end.
    let mut cuts = (0..LONGEST_CHARACTER_BYTES).map(|short| up_to(PIECE_BYTES - short));
    cuts.find(|(text, _)| !text.ends_with(char::REPLACEMENT_CHARACTER)).unwrap_or_else(|| up_to(PIECE_BYTES))
}

async fn first_damaged_line(mut text: &str, pace: &Pace) -> Option<usize> {
    let mut line = 1;
    while !text.is_empty() {
        let (piece, rest) = text.split_at(super::floor_boundary(text, PIECE_BYTES));
        let damage = piece.find(char::REPLACEMENT_CHARACTER);
        line += piece[..damage.unwrap_or(piece.len())].matches('\n').count();
        if damage.is_some() {
            return Some(line);
        }
        text = rest;
        pace.pause().await;
    }
    None
}

/// Collects pieces, with LF line ends and without the byte-order marks, which joined files also have in the middle.
struct CleanText {
    text: String,
    /// What depends on the characters that follow.
    undecided: String,
}

impl CleanText {
    fn with_capacity(bytes: usize) -> Self {
        Self { text: String::with_capacity(bytes), undecided: String::new() }
    }

    fn push(&mut self, piece: &str) {
        let (decided, undecided) = piece.split_at(piece.trim_end_matches(['\r', BYTE_ORDER_MARK, END_OF_FILE]).len());
        if !decided.is_empty() {
            let joined = std::mem::take(&mut self.undecided) + decided;
            self.append(joined);
        }
        self.undecided.push_str(undecided);
    }

    fn append(&mut self, text: String) {
        let unmarked = if text.contains(BYTE_ORDER_MARK) { text.replace(BYTE_ORDER_MARK, "") } else { text };
        self.text.push_str(&unify_line_ends(unmarked));
    }

    fn into_text(mut self) -> String {
        self.append(self.undecided.trim_end_matches(END_OF_FILE).to_owned());
        self.text
    }
}

/// The text with every CR LF and lone CR turned into LF.
pub fn unify_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    for (index, line) in text.split('\n').enumerate() {
        if index > 0 {
            unified.push('\n');
        }
        // CR CR LF is what Python's csv module writes on Windows: one line end.
        let line = line.trim_end_matches('\r');
        if line.contains('\r') { unified.push_str(&line.replace('\r', "\n")) } else { unified.push_str(line) }
    }
    if text.ends_with('\r') {
        unified.push('\n');
    }
    unified
}
