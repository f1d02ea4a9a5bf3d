use super::words::{Tokens, is_invisible_joiner};
use unicode_normalization::UnicodeNormalization;

/// What two spellings may differ in and still be the same word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ignoring {
    /// Only the forms of accents, apostrophes and hyphens.
    Forms,
    Case,
    /// Case, accents and tone numbers.
    Accents,
}

/// Turns words into the keys under which they are looked up.
pub(super) struct Folder;

impl Folder {
    /// Most words are their own key. The others are written into `buffer`.
    pub(super) fn word<'a>(&self, word: &'a str, ignoring: Ignoring, buffer: &'a mut String) -> &'a str {
        let is_common_han = matches!(word.as_bytes(), [0xE4..=0xE9, _, _]);
        if is_common_han || word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return word;
        }
        buffer.clear();
        word.nfd().for_each(|character| push_folded(character, ignoring, buffer));
        if ignoring == Ignoring::Accents {
            *buffer = without_tone_numbers(buffer);
        }
        buffer
    }

    /// The keys of a phrase's words, each followed by a space.
    pub(super) fn phrase(&self, phrase: &str, ignoring: Ignoring) -> String {
        let (mut key, mut buffer) = (String::new(), String::new());
        for token in Tokens::of(phrase) {
            key.push_str(self.word(token.word(phrase), ignoring, &mut buffer));
            key.push(' ');
        }
        key
    }
}

fn push_folded(character: char, ignoring: Ignoring, key: &mut String) {
    let is_accent = matches!(character, '\u{300}'..='\u{36F}' | '\u{591}'..='\u{5C7}' | '\u{64B}'..='\u{652}');
    match character {
        '’' | '‘' | 'ʼ' => key.push('\''),
        '\u{2010}' | '\u{2011}' => key.push('-'),
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => {}
        _ if is_invisible_joiner(character) || (is_accent && ignoring == Ignoring::Accents) => {}
        _ if ignoring == Ignoring::Forms => key.push(character),
        'ς' => key.push('σ'),
        'ß' | 'ẞ' => key.push_str("ss"),
        _ if character.is_ascii() => key.push(character.to_ascii_lowercase()),
        _ => key.extend(character.to_lowercase()),
    }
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
