use super::{file_kind::not_text, likelihood::Judge};
use crate::model::{InputError, Named};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 50 * 1024 * 1024;
const SAMPLE_BYTES: usize = 16 * 1024;

/// The ways in which a text file may be saved. The names are those of the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8.
    Utf8,
    /// UTF-16, little end first: Windows' “Unicode”.
    Utf16Le,
    /// UTF-16, big end first.
    Utf16Be,
    /// Simplified Chinese.
    Gbk,
    /// Traditional Chinese.
    Big5,
    /// Western European.
    Windows1252,
}

impl Named for Encoding {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Utf8, "UTF-8"),
        (Self::Utf16Le, "UTF-16LE"),
        (Self::Utf16Be, "UTF-16BE"),
        (Self::Gbk, "GBK"),
        (Self::Big5, "Big5"),
        (Self::Windows1252, "Windows-1252"),
    ];
}

/// Turns bytes into text, with U+FFFD for what is invalid. The caller supplies it, since browsers carry the tables.
pub type Decoder = fn(&[u8], Encoding) -> String;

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
pub fn decode(bytes: &[u8], chosen: Option<Encoding>, decoder: Decoder) -> Result<Decoded, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(InputError::new("This file is larger than the limit of 50 MB."));
    }
    if let Some(advice) = not_text(bytes) {
        return Err(InputError::new(advice));
    }
    let valid_utf8 = std::str::from_utf8(bytes).ok();
    let encoding = chosen.unwrap_or_else(|| detect(bytes, valid_utf8.is_some(), decoder));
    let mut text = match valid_utf8 {
        Some(text) if encoding == Encoding::Utf8 => text.to_owned(),
        _ => decoder(bytes, encoding),
    };
    if chosen.is_none() && looks_binary(&text) {
        return Err(InputError::new("This is not a text file. Save it as plain text or CSV, in UTF-8."));
    }
    // Files joined end to end have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
    if text.contains('\u{FEFF}') || text.ends_with('\u{1A}') {
        text = text.trim_end_matches('\u{1A}').replace('\u{FEFF}', "");
    }
    let text = unify_line_ends(text);
    let damage = if encoding == Encoding::Utf8 && valid_utf8.is_some() { None } else { text.find('\u{FFFD}') };
    let damaged_line = damage.map(|at| text[..at].matches('\n').count() + 1);
    Ok(Decoded { text, encoding, damaged_line })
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

fn detect(bytes: &[u8], is_utf8: bool, decoder: Decoder) -> Encoding {
    use Encoding::*;
    let start = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let has_controls = start.iter().any(|&byte| is_unusual_control(byte.into()));
    let candidates: &[Encoding] = match bytes {
        [0xEF, 0xBB, 0xBF, ..] => return Utf8,
        [0xFF, 0xFE, ..] => return Utf16Le,
        [0xFE, 0xFF, ..] => return Utf16Be,
        _ if start.contains(&0) => {
            let zeros = |parity: usize| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
            match (zeros(0), zeros(1)) {
                (even, odd) if odd > even + start.len() / 8 => return Utf16Le,
                (even, odd) if even > odd + start.len() / 8 => return Utf16Be,
                _ if is_utf8 => &[Utf8, Utf16Le, Utf16Be],
                _ => &[Utf16Le, Utf16Be],
            }
        }
        _ if is_utf8 && !has_controls => return Utf8,
        _ if is_utf8 => &[Utf8, Utf16Le, Utf16Be],
        _ if is_mostly_utf8(bytes) => return Utf8,
        _ => &[Gbk, Big5, Windows1252, Utf16Le, Utf16Be],
    };
    // ASCII is the same in the 8-bit encodings, so the sample starts just before the first byte that tells them apart.
    let first_telling = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(2) & !1;
    let sample = &bytes[first_telling..bytes.len().min(first_telling + SAMPLE_BYTES)];
    let judge = Judge::new(decoder);
    let scored = candidates.iter().map(|&encoding| (judge.likelihood(&decoder(sample, encoding)), encoding));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map_or(Utf8, |(_, encoding)| encoding)
}

/// UTF-8 with a few damaged bytes. Other encodings form valid sequences only by chance, and far less often.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes[..bytes.len().min(64 * SAMPLE_BYTES)].utf8_chunks() {
        valid += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    invalid > 0 && valid >= 8 * invalid
}

fn is_unusual_control(character: char) -> bool {
    character < ' ' && !matches!(character, '\t'..='\r' | '\u{1A}' | '\u{1B}')
}

fn looks_binary(text: &str) -> bool {
    let (mut seen, mut odd) = (0, 0);
    for character in text.chars().take(SAMPLE_BYTES) {
        seen += 1;
        odd += usize::from(is_unusual_control(character) || matches!(character, '\u{E000}'..='\u{F8FF}' | '\u{FFFD}'));
    }
    odd > 1 && odd * 20 > seen
}
