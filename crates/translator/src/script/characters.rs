//! What part each character plays in a word.

use base::text::is_han;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

pub(crate) const ZERO_WIDTH_SPACE: char = '\u{200B}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Space,
    /// Of a script that has spaces between its words.
    Letter,
    Digit,
    Mark,
    /// A letter of a script that has none. Only the glossary can tell where its words end.
    Unspaced(Script),
    /// Also symbols, and what cannot be seen.
    Punctuation,
}

/// The scripts that are written without spaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Script {
    Han,
    Hiragana,
    Katakana,
    Thai,
    Lao,
    Khmer,
}

pub(crate) fn class(character: char) -> Class {
    match character {
        'a'..='z' | 'A'..='Z' => Class::Letter,
        ' ' | '\t'..='\r' => Class::Space,
        '0'..='9' => Class::Digit,
        '\0'..='\x7F' => Class::Punctuation,
        '\u{4E00}'..='\u{9FFF}' => Class::Unspaced(Script::Han),
        _ => class_by_category(character),
    }
}

fn class_by_category(character: char) -> Class {
    // Text that is copied from a PDF often has radicals in place of the characters that they look like.
    if is_han(character) || matches!(character, '\u{2E80}'..='\u{2FD5}') {
        return Class::Unspaced(Script::Han);
    }
    match character.general_category_group() {
        GeneralCategoryGroup::Letter => unspaced_script(character).map_or(Class::Letter, Class::Unspaced),
        GeneralCategoryGroup::Mark => Class::Mark,
        GeneralCategoryGroup::Number => Class::Digit,
        _ if character.is_whitespace() => Class::Space,
        _ => Class::Punctuation,
    }
}

fn unspaced_script(letter: char) -> Option<Script> {
    match letter {
        '\u{3041}'..='\u{309F}' => Some(Script::Hiragana),
        '\u{30A0}'..='\u{30FF}' | '\u{31F0}'..='\u{31FF}' | '\u{FF66}'..='\u{FF9F}' => Some(Script::Katakana),
        '\u{E01}'..='\u{E7F}' => Some(Script::Thai),
        '\u{E80}'..='\u{EFF}' => Some(Script::Lao),
        '\u{1780}'..='\u{17FF}' => Some(Script::Khmer),
        _ => None,
    }
}

pub(crate) fn is_unspaced(character: char) -> bool {
    matches!(class(character), Class::Unspaced(_))
}

pub(crate) fn is_kana(character: char) -> bool {
    matches!(class(character), Class::Unspaced(Script::Hiragana | Script::Katakana))
}

/// Whether two letters of an unspaced script are of one syllable, so that no word can end between them.
pub(crate) fn are_inseparable(before: char, after: char) -> bool {
    const SMALL_KANA_AND_LENGTH_SIGNS: &str = "ぁぃぅぇぉゃゅょゎァィゥェォャュョヮーｧｨｩｪｫｬｭｮｰﾞﾟ";
    const VOWELS_WRITTEN_AFTER: &str = "ะาำๅະາຳຽ";
    const KHMER_SUBSCRIPT_SIGN: char = '\u{17D2}';
    let is_vowel_written_before = matches!(before, 'เ'..='ไ' | 'ເ'..='ໄ');
    is_vowel_written_before
        || before == KHMER_SUBSCRIPT_SIGN
        || SMALL_KANA_AND_LENGTH_SIGNS.contains(after)
        || VOWELS_WRITTEN_AFTER.contains(after)
}

/// Soft hyphens, zero-width characters and marks of direction.
pub(crate) fn is_invisible(character: char) -> bool {
    !character.is_ascii() && character.general_category() == GeneralCategory::Format
}

pub(crate) fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘')
}

pub(crate) fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{2010}' | '\u{2011}')
}

/// What may stand inside a word, between two of its letters.
pub(crate) fn is_joiner(character: char) -> bool {
    is_apostrophe(character) || is_hyphen(character)
}

/// Opening brackets and quotes, and the Spanish marks.
pub(crate) fn is_opening(character: char) -> bool {
    matches!(character, '¿' | '¡')
        || matches!(
            character.general_category(),
            GeneralCategory::OpenPunctuation | GeneralCategory::InitialPunctuation
        )
}

pub(crate) const COMMON_HAN_BYTES: usize = 3;

/// In UTF-8 these are U+5000 to U+9FFF and U+4E00 to U+4FFF.
pub(crate) fn starts_with_common_han(bytes: &[u8]) -> bool {
    matches!(bytes, [0xE5..=0xE9, ..] | [0xE4, 0xB8..=0xBF, ..])
}
