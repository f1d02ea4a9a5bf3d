//! Recognising a header by its titles.

use crate::model::translator::options::Role;

const HEAD_TITLES: &str = "word words head headword term terms phrase vocabulary vocab lemma source front expression \
    hanzi kanji hanja hangul character characters chinese mandarin cantonese simplified traditional simp trad zhuang \
    spanish french german italian portuguese dutch polish turkish latin greek japanese korean thai lao khmer \
    vietnamese hindi arabic hebrew russian 汉字 漢字 中文 词语 生词 单词 词汇 简体 繁体 繁體 単語 語彙 단어";
const READING_TITLES: &str =
    "pinyin zhuyin jyutping reading kana hiragana furigana romaji romanization 拼音 読み よみ かな ふりがな";
const SENSE_TITLES: &str = "english meaning meanings gloss glosses definition definitions translation translations \
    sense senses back 英文 英语 意思 释义 英語 意味";
const OTHER_TITLES: &str = "lesson unit chapter week level hsk jlpt no number id guid index rank frequency pos part \
    type class category topic deck note notes example examples sentence audio tag tags page date gender radical \
    pronunciation";
/// `Word type` and `English example` are neither words nor their English.
const QUALIFIERS: &str = "id type class count example examples sentence sentences audio";
const MOST_WORDS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Title {
    Head,
    Reading,
    Sense,
    Other,
}

impl Title {
    pub(super) fn of(cell: &str) -> Option<Self> {
        let cell = cell.to_ascii_lowercase();
        let words: Vec<&str> = cell.split(|next: char| !next.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let (first, later) = words.split_first().filter(|_| words.len() <= MOST_WORDS)?;
        let title = Self::of_word(first)?;
        if later.iter().any(|word| is_among(word, QUALIFIERS)) {
            return Some(Self::Other);
        }
        // As in `Vocab-kana` and `Word meaning`.
        let is_general = is_among(first, "word vocab vocabulary");
        Some(later.first().and_then(|second| Self::of_word(second)).filter(|_| is_general).unwrap_or(title))
    }

    fn of_word(word: &str) -> Option<Self> {
        let kinds = [
            (SENSE_TITLES, Self::Sense),
            (HEAD_TITLES, Self::Head),
            (READING_TITLES, Self::Reading),
            (OTHER_TITLES, Self::Other),
        ];
        kinds.into_iter().find(|(titles, _)| is_among(word, titles)).map(|(_, title)| title)
    }

    /// A reading is a head too, since a text may be written in it.
    fn role(self) -> Role {
        match self {
            Self::Head | Self::Reading => Role::Head,
            Self::Sense => Role::Sense,
            Self::Other => Role::Unused,
        }
    }
}

/// Whether the word is in a list with spaces between its words.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// A header names a sense column and at least one more. Its head is the first unknown column if it names none.
pub(super) fn roles_of_header(row: &[String]) -> Option<Vec<Role>> {
    let width = row.iter().rposition(|cell| !cell.is_empty())? + 1;
    let mut roles: Vec<Option<Role>> = row[..width].iter().map(|cell| Title::of(cell).map(Title::role)).collect();
    let names_head = roles.contains(&Some(Role::Head));
    if !names_head {
        // `haeuq,back,part` is an entry, so an unknown head column needs the plainest of titles beside it.
        let is_plain = row.iter().any(|cell| cell == "English") && roles.contains(&Some(Role::Unused));
        let unknown = (0..width).find(|&column| roles[column].is_none() && !row[column].is_empty());
        roles[unknown.filter(|_| is_plain)?] = Some(Role::Head);
    }
    // So is `yenzgyang,word,meaning`: an unknown first cell in lower case is a head, unless English has its own column.
    let starts_like_entry = roles[0].is_none()
        && row[0].starts_with(|first: char| first.is_alphabetic() && !first.is_uppercase())
        && !(row[0].is_ascii() && row.iter().any(|cell| cell.eq_ignore_ascii_case("english")));
    let is_header = roles.contains(&Some(Role::Sense)) && !starts_like_entry;
    is_header.then(|| roles.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect())
}
