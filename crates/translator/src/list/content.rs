//! What the columns of a list hold, judged by their first rows.

use super::readings::Spelt;
use super::titles::is_among;
use crate::script::brackets::without_notes;
use crate::script::characters::{Class, Script, class, is_kana};
use rustc_hash::FxHashSet;

const LEVEL_WORDS: &str = "hsk jlpt n l a b c level lesson unit chapter ch week new old band";
const PARTS_OF_SPEECH: &str = "n v a adj adv pron prep conj interj int part num mw m f nm nf vt vi aux det art \
    noun verb adjective adverb pronoun preposition conjunction interjection particle numeral number measure word \
    classifier phrase expression article masculine feminine neuter";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    /// Row numbers, levels, parts of speech or categories.
    Labels,
    Han,
    Kana,
    /// Pinyin with numbers or no tones, romaji, bopomofo or phonetic signs.
    Reading,
    MarkedPinyin,
    /// Words in Latin letters, which may be English.
    Latin,
    OtherScript,
}

impl Content {
    pub(super) fn is_reading(self) -> bool {
        matches!(self, Self::Reading | Self::MarkedPinyin)
    }

    pub(super) fn is_han_or_kana(self) -> bool {
        matches!(self, Self::Han | Self::Kana)
    }
}

/// The cells of a column that are not empty.
pub(super) fn cells_of(rows: &[Vec<String>], column: usize) -> Vec<&str> {
    rows.iter().filter_map(|row| row.get(column)).map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}

/// Whether at least so many tenths of the items pass the test.
pub(super) fn mostly<Item>(items: &[Item], tenths: usize, test: impl Fn(&Item) -> bool) -> bool {
    !items.is_empty() && 10 * items.iter().filter(|item| test(item)).count() >= tenths * items.len()
}

pub(super) fn contents_of(rows: &[Vec<String>]) -> Vec<Content> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut contents: Vec<Content> = (0..width).map(|column| by_script(&cells_of(rows, column))).collect();
    if contents.iter().any(|content| content.is_han_or_kana()) {
        let last_latin = contents.iter().rposition(|&content| content == Content::Latin);
        for (column, content) in contents.iter_mut().enumerate().filter(|(_, content)| **content == Content::Latin) {
            *content = as_reading(rows, column, last_latin != Some(column)).unwrap_or(Content::Latin);
        }
    }
    // If they are all the English there is, words such as `number` and `particle` are senses.
    let has_only_words =
        |column: usize| cells_of(rows, column).iter().all(|cell| cell.len() > 2 && !cell.contains(char::is_numeric));
    if !contents.contains(&Content::Latin)
        && let Some(column) = (1..width).rfind(|&column| contents[column] == Content::Labels && has_only_words(column))
    {
        contents[column] = Content::Latin;
    }
    contents
}

fn by_script(cells: &[&str]) -> Content {
    let scripts: Vec<Content> = cells.iter().map(|cell| script_of(cell)).collect();
    let share = |tenths: usize, wanted: Content| mostly(&scripts, tenths, |&script| script == wanted);
    if cells.is_empty() {
        Content::Blank
    } else if are_labels(cells) {
        Content::Labels
    } else if mostly(&scripts, 6, |script| script.is_han_or_kana()) {
        if share(2, Content::Han) { Content::Han } else { Content::Kana }
    } else if share(6, Content::Reading) {
        Content::Reading
    } else if share(5, Content::OtherScript) {
        Content::OtherScript
    } else {
        Content::Latin
    }
}

/// By its first letter outside brackets.
pub(super) fn script_of(cell: &str) -> Content {
    let bare = without_notes(cell);
    let is_phonetic = |[opening, closing]: [char; 2]| cell.starts_with(opening) && cell.ends_with(closing);
    match bare.chars().find(|character| character.is_alphabetic()) {
        _ if !cell.is_ascii() && (is_phonetic(['/', '/']) || is_phonetic(['[', ']'])) => Content::Reading,
        None | Some('A'..='ʯ' | 'Ḁ'..='ỿ') => Content::Latin,
        Some('ㄅ'..='ㄯ') => Content::Reading,
        Some(first) if !is_han(first) && !is_kana(first) => Content::OtherScript,
        Some(_) if bare.contains(is_han) => Content::Han,
        Some(_) => Content::Kana,
    }
}

pub(super) fn is_han(character: char) -> bool {
    class(character) == Class::Unspaced(Script::Han)
}

fn are_labels(cells: &[&str]) -> bool {
    let has_only = |cell: &str, words: &str| {
        let cell = cell.to_lowercase();
        cell.split(|next: char| !next.is_alphabetic()).all(|word| word.is_empty() || is_among(word, words))
    };
    let is_level = |cell: &&str| {
        !cell.contains(char::is_alphabetic) || (cell.contains(char::is_numeric) && has_only(cell, LEVEL_WORDS))
    };
    mostly(cells, 9, is_level) || (cells.len() >= 2 && mostly(cells, 9, |cell| has_only(cell, PARTS_OF_SPEECH)))
}

/// Whether a column repeats itself as no heads or senses do, like the names of topics.
pub(super) fn are_categories(cells: &[&str]) -> bool {
    let distinct = cells.iter().collect::<FxHashSet<_>>().len();
    cells.len() >= 3 && 3 * distinct <= cells.len()
}

/// Without tones, `男,man,male` could be pinyin. So that takes several rows, and English in a later column.
fn as_reading(rows: &[Vec<String>], column: usize, has_english_after: bool) -> Option<Content> {
    let spelt = |rows: &[Vec<String>]| -> Vec<Option<Spelt>> {
        cells_of(rows, column).iter().map(|cell| Spelt::of(&without_notes(cell))).collect()
    };
    let share = |cells: &[Option<Spelt>], tenths: usize, test: fn(&Spelt) -> bool| {
        mostly(cells, tenths, |cell| cell.as_ref().is_some_and(test))
    };
    // A row that someone added by hand may have its English where the others have their reading.
    let wide_rows: Vec<Vec<String>> = rows.iter().filter(|row| row.len() > 2).cloned().collect();
    let (all, wide) = (spelt(rows), spelt(if wide_rows.is_empty() { rows } else { &wide_rows }));
    if share(&wide, 6, Spelt::is_pinyin) && share(&wide, 5, Spelt::is_toned_pinyin) {
        let is_marked = share(&wide, 3, |cell| cell.has_tone_marks);
        return Some(if is_marked { Content::MarkedPinyin } else { Content::Reading });
    }
    let is_spelt_so = share(&all, 9, Spelt::is_pinyin) || share(&all, 9, Spelt::is_romaji);
    let is_sure = has_english_after && all.len() >= 2 && !share(&all, 5, Spelt::looks_english);
    (is_spelt_so && is_sure).then_some(Content::Reading)
}
