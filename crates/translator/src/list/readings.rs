//! Whether Latin letters could be pinyin or romaji rather than English.

use super::titles::is_among;
use crate::script::characters::{Class, class};
use crate::script::tone_marks::with_tone_marks;
use unicode_normalization::UnicodeNormalization;

const PINYIN_INITIALS: &str = " b p m f d t n l g k h j q x zh ch sh r z c s y w";
const PINYIN_FINALS: &str = "a ai an ang ao e ei en eng er i ia ian iang iao ie in ing iong iu o ong ou \
    u ua uai uan uang ue ui un uo v ve";
const ROMAJI_INITIALS: &str = " k s sh t ch ts n h f m y r w g z j d b p ky ny hy my ry gy by py \
    kk ss ssh tt tch tts pp";
const ROMAJI_FINALS: &str = "a i u e o an in un en on";
const TONE_MARKS: [char; 5] = ['\u{304}', '\u{301}', '\u{30C}', '\u{300}', '\u{306}'];
const LONGEST_READING_BYTES: usize = 80;
/// Common glosses that could be either, and so count for neither.
const LOOKALIKES: &str = "a an ban bang bin can die fan gang gun hang he hen here home i lie life like line long \
    make man me men mine name nine no one pan pen pie pin rain run same sea see she shun song sun take tea ten tie \
    time to we woman women you";

/// The letters of a cell, without marks and tone numbers.
pub(crate) struct Spelt {
    words: Vec<String>,
    pub(super) has_tone_marks: bool,
    pub(super) has_tone_numbers: bool,
}

impl Spelt {
    /// `None` if the cell has letters of another alphabet, or none.
    pub(crate) fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_READING_BYTES {
            return None;
        }
        let (mut letters, mut has_tone_marks, mut has_tone_numbers) = (String::new(), false, false);
        for character in cell.nfd() {
            has_tone_marks |= TONE_MARKS.contains(&character);
            has_tone_numbers |= matches!(character, '1'..='5') && letters.ends_with(char::is_alphabetic);
            match class(character) {
                Class::Letter if character.is_ascii() => letters.push(character.to_ascii_lowercase()),
                Class::Letter | Class::Unspaced(_) => return None,
                Class::Mark => {}
                // `u:` is `ü`.
                Class::Punctuation if character == ':' => {}
                Class::Space | Class::Digit | Class::Punctuation => letters.push(' '),
            }
        }
        let words: Vec<String> = letters.split_whitespace().map(String::from).collect();
        (!words.is_empty()).then_some(Self { words, has_tone_marks, has_tone_numbers })
    }

    /// An `r` may end a word, as in `nǎr`.
    pub(crate) fn is_pinyin(&self) -> bool {
        let is_pinyin = |word: &str| is_syllables(word, PINYIN_INITIALS, PINYIN_FINALS);
        self.words.iter().all(|word| is_pinyin(word) || word.strip_suffix('r').is_some_and(is_pinyin))
    }

    pub(super) fn is_toned_pinyin(&self) -> bool {
        (self.has_tone_marks || self.has_tone_numbers) && self.is_pinyin()
    }

    pub(super) fn is_romaji(&self) -> bool {
        self.words.iter().all(|word| is_syllables(word, ROMAJI_INITIALS, ROMAJI_FINALS))
    }

    pub(super) fn looks_english(&self) -> bool {
        !self.has_tone_marks && !self.has_tone_numbers && self.words.iter().all(|word| is_among(word, LOOKALIKES))
    }
}

/// A reading on one line. Pinyin gets tone marks in place of its numbers, and keeps its spaces.
pub(super) fn as_printed(cell: &str) -> String {
    // Pleco marks where a verb can be pulled apart, and a record may list several readings.
    let cell = &cell.split(';').next().unwrap_or(cell).replace("//", "");
    let is_tone = |character: char| character.is_ascii_digit();
    let is_numbered = cell.contains(is_tone) && Spelt::of(cell).is_some_and(|spelt| spelt.is_toned_pinyin());
    let printed = |word: &str| if is_numbered { with_tone_marks(word.split_inclusive(is_tone)) } else { word.into() };
    cell.split_whitespace().map(printed).collect::<Vec<_>>().join(" ")
}

/// Whether the word can be cut into syllables of an initial and a final.
fn is_syllables(word: &str, initials: &str, finals: &str) -> bool {
    let mut is_seam = vec![false; word.len() + 1];
    is_seam[0] = true;
    for start in 0..word.len() {
        if !is_seam[start] {
            continue;
        }
        for after_initial in initials.split(' ').filter_map(|initial| word[start..].strip_prefix(initial)) {
            for rest in finals.split(' ').filter_map(|last| after_initial.strip_prefix(last)) {
                is_seam[word.len() - rest.len()] = true;
            }
        }
    }
    is_seam[word.len()]
}
