//! Matching pinyin, however it is written, with the dictionary's.

use super::entry::Entry;

const NEUTRAL: u8 = 5;

#[derive(Clone, Copy)]
struct Letter {
    ascii: u8,
    has_umlaut: bool,
    tone: Option<u8>,
    /// After a space, an apostrophe or a tone number, a syllable must start.
    starts_syllable: bool,
}

/// Pinyin from a text, however it was written: with marks, numbers or no tones, and joined or spaced.
#[derive(Default)]
pub(super) struct Spelling {
    letters: Vec<Letter>,
    words: usize,
}

/// FNV-1a. Equal keys only nominate entries, and [`Spelling::fit`] decides.
pub(super) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

fn plain_letters(pinyin: &str) -> impl Iterator<Item = u8> {
    pinyin
        .bytes()
        .filter(u8::is_ascii_alphabetic)
        .map(|byte| byte.to_ascii_lowercase())
        .map(|byte| if byte == b'v' { b'u' } else { byte })
}

pub(super) fn key_of(entry: &Entry) -> u64 {
    hash(plain_letters(entry.pinyin))
}

impl Spelling {
    /// Adds a word that is decomposed and in lower case, and says whether it can be pinyin.
    pub(super) fn push_word(&mut self, word: &str) -> bool {
        self.words += 1;
        let mut starts_syllable = true;
        for character in word.chars() {
            match (character, self.letters.last_mut().filter(|_| !starts_syllable)) {
                ('a'..='z', _) => {
                    let (ascii, has_umlaut) = if character == 'v' { (b'u', true) } else { (character as u8, false) };
                    self.letters.push(Letter { ascii, has_umlaut, tone: None, starts_syllable });
                }
                ('\u{304}', Some(last)) => last.tone = Some(1),
                ('\u{301}', Some(last)) => last.tone = Some(2),
                ('\u{30C}' | '\u{306}', Some(last)) => last.tone = Some(3),
                ('\u{300}', Some(last)) => last.tone = Some(4),
                ('\u{308}' | ':', Some(last)) => last.has_umlaut = true,
                ('1'..='5', Some(last)) => last.tone = Some(character as u8 - b'0'),
                ('0', Some(last)) => last.tone = Some(NEUTRAL),
                ('\'' | '-', _) => {}
                _ => return false,
            }
            starts_syllable = matches!(character, '0'..='5' | '\'' | '-');
        }
        true
    }

    pub(super) fn key(&self) -> u64 {
        hash(self.letters.iter().map(|letter| letter.ascii))
    }

    /// `None` if this is not the entry's pinyin; otherwise whether the tones are right as they stand.
    pub(super) fn fit(&self, entry: &Entry, ignore_accents: bool) -> Option<bool> {
        let has_tones = self.letters.iter().any(|letter| letter.tone.is_some());
        let (mut rest, mut is_exact) = (&self.letters[..], true);
        for syllable in entry.syllables() {
            let tone = syllable.bytes().last().filter(u8::is_ascii_digit)? - b'0';
            let (letters, after) = rest.split_at_checked(plain_letters(syllable).count())?;
            if !plain_letters(syllable).eq(letters.iter().map(|letter| letter.ascii))
                || letters.iter().skip(1).any(|letter| letter.starts_syllable)
            {
                return None;
            }
            let written = letters.iter().find_map(|letter| letter.tone);
            let tone_is_exact = !has_tones || written.unwrap_or(NEUTRAL) == tone;
            let umlaut_is_exact = letters.iter().any(|letter| letter.has_umlaut) == syllable.contains([':', 'v']);
            // 一 and 不 change tone in speech. Inside one word, writers also differ on which syllables are neutral.
            let is_sandhi = matches!((syllable, written), ("yi1", Some(2 | 4)) | ("bu4", Some(2)));
            let is_inside_word = self.words == 1 && letters.len() < self.letters.len();
            let is_excused = is_sandhi || (is_inside_word && (tone == NEUTRAL || written.is_none()));
            if !(ignore_accents || umlaut_is_exact && (tone_is_exact || is_excused)) {
                return None;
            }
            is_exact &= umlaut_is_exact && (tone_is_exact || is_sandhi);
            rest = after;
        }
        rest.is_empty().then_some(is_exact)
    }
}
