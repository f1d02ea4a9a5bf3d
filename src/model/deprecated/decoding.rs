//! The reader of plain text that [`read_file`](crate::model::files::read_file) replaces.

use super::encoding::{Decoder, Encoding, detect};
use super::in_pieces::InPieces;
use crate::model::InputError;
use crate::model::files::{Kind, MAX_FILE_BYTES, Refusal, is_noise, tidy};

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

/// Reads a file in the `chosen` encoding, or else in the most likely one.
///
/// # Errors
///
/// If the file is not text.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>, decoder: Decoder) -> Result<Decoded, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge.into());
    }
    if !matches!(Kind::of(bytes)?, Kind::Plain) {
        return Err(InputError::new("This is an Excel workbook, a Word document or an archive, not a text file."));
    }
    if chosen.is_none() && is_noise(bytes) {
        return Err(Refusal::NotText.into());
    }
    let encoding = chosen.unwrap_or_else(|| detect(bytes));
    let sound = str::from_utf8(bytes).ok().filter(|_| encoding == Encoding::Utf8);
    let text = tidy(sound.map_or_else(|| decoder(bytes, encoding), String::from));
    let damage = text.find(char::REPLACEMENT_CHARACTER).filter(|_| sound.is_none());
    let damaged_line = damage.map(|at| text[..at].matches('\n').count() + 1);
    Ok(Decoded { text, encoding, damaged_line })
}

/// [`decode`], as work that is already finished.
pub fn decoding(bytes: &[u8], chosen: Option<Encoding>, decoder: Decoder) -> InPieces<'_, Result<Decoded, InputError>> {
    InPieces::finished(decode(bytes, chosen, decoder))
}
