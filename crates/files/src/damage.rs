//! Noticing that decoded text is plainly damaged, or that bytes are no text at all. Nothing here picks an encoding.

use crate::charset::Charset;
use base::names::NamedVariant;
use base::text::grouped;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

const NOISE_SAMPLE_BYTES: usize = 16 * 1024;
const UTF8_SAMPLE_BYTES: usize = 1024 * 1024;

/// Says on which line `text`, which is `bytes` read as `charset`, is damaged.
pub(super) fn warning(bytes: &[u8], text: &str, charset: Charset) -> Option<String> {
    let name = charset.name();
    if charset != Charset::Utf8 && is_mostly_utf8(bytes) {
        let line = line_after(bytes.utf8_chunks().next()?.valid());
        return Some(format!(
            "This looks like UTF-8 with a damaged character on line {line}, but was read as {name}. \
             Choose UTF-8 in the Encoding menu."
        ));
    }
    let at = first_damage(text)?;
    let line = line_after(&text[..at]);
    let advice =
        if text.contains('\0') { "If the file is in UTF-16, choose UTF-16LE or UTF-16BE" } else { "Try another" };
    Some(format!("Line {line} looks damaged when read as {name}. {advice} in the Encoding menu."))
}

/// Only these bytes can start it, and going by bytes is several times quicker than decoding each character.
fn first_damage(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).find(|&at| matches!(bytes[at], ..b' ' | 0x7F | 0xC2 | 0xEF) && text[at..].starts_with(is_damage))
}

fn line_after(text: &str) -> String {
    let line_ends = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
    grouped(line_ends + 1)
}

fn is_damage(character: char) -> bool {
    match character {
        // From the bell to the carriage return, Ctrl-Z and Escape: what a terminal session holds.
        '\u{7}'..='\r' | '\u{1A}' | '\u{1B}' => false,
        _ => character.is_control() || character == char::REPLACEMENT_CHARACTER,
    }
}

/// Whether this is UTF-8 but for a few bytes. One is enough for the detector to rule UTF-8 out, and then every accent
/// in the file comes out as two wrong letters. Other encodings form UTF-8 sequences only by chance.
pub fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return false;
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes[..bytes.len().min(UTF8_SAMPLE_BYTES)].utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound > 2 * broken
}

/// Whether no choice in the Encoding menu would make text of these bytes.
pub fn is_noise(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(NOISE_SAMPLE_BYTES)];
    // Control codes are the same in all of the encodings but UTF-16.
    let controls = sample.iter().filter(|byte| byte.is_ascii() && is_damage(char::from(**byte))).count();
    let is_noise_in = |encoding: &'static Encoding| {
        let (text, _) = encoding.decode_without_bom_handling(sample);
        let odd = text.chars().filter(|&character| is_damage(character) || is_private_use(character)).count();
        is_many(odd, text.chars().count())
    };
    is_many(controls, sample.len()) && is_noise_in(UTF_16LE) && is_noise_in(UTF_16BE)
}

fn is_many(count: usize, total: usize) -> bool {
    count > 1 && count * 20 > total
}

fn is_private_use(character: char) -> bool {
    matches!(character, '\u{E000}'..='\u{F8FF}')
}

#[cfg(test)]
mod tests {
    use super::{first_damage, is_damage};

    #[test]
    fn going_by_bytes_finds_every_damaged_character() {
        for character in char::MIN..=char::MAX {
            let text = format!("é，{character}");
            assert_eq!(first_damage(&text), text.find(is_damage));
        }
    }
}
