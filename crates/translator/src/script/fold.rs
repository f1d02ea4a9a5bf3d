//! Folding words into the keys under which they are looked up.

use super::characters::{COMMON_HAN_BYTES, is_apostrophe, is_hyphen, is_invisible, starts_with_common_han};
use super::words::Tokens;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

const DOT_ABOVE: char = '\u{307}';
const ARABIC_STRETCH: char = '\u{640}';
/// Radicals that PDFs give for these characters. Unicode's normal forms cover the Kangxi radicals, but not these.
const RADICALS: &str = "⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻫⻬⻭⻮⻯⻰⻲";
const RADICALS_AS_CHARACTERS: &str = "民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟麦黄斉齐歯齿竜龙亀";

/// What two spellings may differ in and still be the same word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ignoring {
    /// Only the forms of accents, apostrophes and hyphens.
    Forms,
    /// Also letter case, and forms such as ligatures and full-width letters.
    Case,
    /// The same, but `I` is the capital of `ı`.
    TurkishCase,
    /// Both of those at once, so that `ı` is also `i`.
    AnyCase,
    /// All that, and accents, vowel points and tone numbers.
    Accents,
}

/// Most words are their own key. The others are written into `buffer`.
pub(crate) fn word_key<'a>(word: &'a str, ignoring: Ignoring, buffer: &'a mut String) -> &'a str {
    if (word.len() == COMMON_HAN_BYTES && starts_with_common_han(word.as_bytes()))
        || word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() && ignoring != Ignoring::Accents)
    {
        return word;
    }
    buffer.clear();
    let push = |character| push_folded(character, ignoring, buffer);
    match ignoring {
        _ if word.is_ascii() => word.chars().for_each(push),
        Ignoring::Forms => word.nfd().for_each(push),
        _ => word.nfkd().for_each(push),
    }
    if ignoring == Ignoring::Accents {
        *buffer = without_tone_numbers(buffer);
    }
    buffer
}

/// The keys of a phrase's words, each followed by a space.
pub(crate) fn phrase_key(phrase: &str, ignoring: Ignoring) -> String {
    let (mut key, mut buffer) = (String::new(), String::new());
    for token in Tokens::of(phrase) {
        key.push_str(word_key(token.word(phrase), ignoring, &mut buffer));
        key.push(' ');
    }
    key
}

fn push_folded(character: char, ignoring: Ignoring, key: &mut String) {
    match character {
        'I' if ignoring == Ignoring::TurkishCase => key.push('ı'),
        'A'..='Z' if ignoring != Ignoring::Forms => key.push(character.to_ascii_lowercase()),
        _ if character.is_ascii() => key.push(character),
        _ if is_apostrophe(character) || character == 'ʼ' => key.push('\''),
        _ if is_hyphen(character) => key.push('-'),
        _ if is_only_for_show(character) => {}
        _ if ignoring == Ignoring::Forms => key.push(character),
        _ if ignoring == Ignoring::Accents && is_accent(character) => {}
        'ٱ' if ignoring == Ignoring::Accents => key.push('ا'),
        'ı' if matches!(ignoring, Ignoring::AnyCase | Ignoring::Accents) => key.push('i'),
        // `İ` comes decomposed.
        DOT_ABOVE if key.ends_with(['i', 'ı']) => {
            key.pop();
            key.push('i');
        }
        'ς' => key.push('σ'),
        'ß' | 'ẞ' => key.push_str("ss"),
        '\u{2E80}'..='\u{2EFF}' => key.push(radical_as_character(character).unwrap_or(character)),
        _ => key.extend(character.to_lowercase()),
    }
}

fn is_only_for_show(character: char) -> bool {
    let is_variation_selector = matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}');
    is_variation_selector || character == ARABIC_STRETCH || is_invisible(character)
}

/// By Unicode's combining classes: overlays, the points of Hebrew, Arabic and Syriac, and accents. The vowels of Thai
/// and of India's scripts, and the voicing of kana, are in other classes and never left out.
fn is_accent(character: char) -> bool {
    matches!(canonical_combining_class(character), 1 | 10..=36 | 200..)
}

fn radical_as_character(radical: char) -> Option<char> {
    RADICALS_AS_CHARACTERS.chars().nth(RADICALS.chars().position(|known| known == radical)?)
}

/// Drops a lone digit from 1 to 5 that follows a letter, as in `ni3hao3`.
fn without_tone_numbers(key: &str) -> String {
    let is_tone = |at: usize, character: char| {
        matches!(character, '1'..='5')
            && key[..at].ends_with(char::is_alphabetic)
            && !key[at + 1..].starts_with(char::is_numeric)
    };
    key.char_indices().filter(|&(at, character)| !is_tone(at, character)).map(|(_, character)| character).collect()
}
