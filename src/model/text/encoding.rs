//! The encodings, and telling which one a file is in.

use super::likelihood::Judge;
use strum::{IntoStaticStr, VariantArray};

const SAMPLE_BYTES: usize = 16 * 1024;

/// The ways in which a text file may be saved. The names are those of the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8.
    #[strum(serialize = "UTF-8")]
    Utf8,
    /// UTF-16, little end first: Windows' “Unicode”.
    #[strum(serialize = "UTF-16LE")]
    Utf16Le,
    /// UTF-16, big end first.
    #[strum(serialize = "UTF-16BE")]
    Utf16Be,
    /// Simplified Chinese.
    #[strum(serialize = "GBK")]
    Gbk,
    /// Traditional Chinese.
    #[strum(serialize = "Big5")]
    Big5,
    /// Western European.
    #[strum(serialize = "Windows-1252")]
    Windows1252,
}

/// Turns bytes into text, with U+FFFD for what is invalid. The caller supplies it, since browsers carry the tables.
pub type Decoder = fn(&[u8], Encoding) -> String;

pub(super) fn detect(bytes: &[u8], is_utf8: bool, decoder: Decoder) -> Encoding {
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

pub(super) fn looks_binary(text: &str) -> bool {
    let (mut seen, mut odd) = (0, 0);
    for character in text.chars().take(SAMPLE_BYTES) {
        seen += 1;
        odd += usize::from(is_unusual_control(character) || matches!(character, '\u{E000}'..='\u{F8FF}' | '\u{FFFD}'));
    }
    odd > 1 && odd * 20 > seen
}
