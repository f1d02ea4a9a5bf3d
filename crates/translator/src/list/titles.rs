//! Recognising a header by its titles.

use super::options::Role;

const HEAD_TITLES: &str = "word words head headword term terms phrase vocabulary vocab lemma source front expression \
    hanzi kanji hanja hangul character characters chinese mandarin cantonese simplified traditional simp trad zhuang \
    spanish french german italian portuguese dutch polish turkish latin greek japanese korean thai lao khmer \
    vietnamese hindi arabic hebrew russian infinitive \
    汉字 漢字 中文 词语 生词 单词 词汇 简体 繁体 繁體 単語 語彙 단어";
const READING_TITLES: &str =
    "pinyin zhuyin jyutping reading kana hiragana furigana romaji romanization 拼音 読み よみ かな ふりがな";
const SENSE_TITLES: &str = "english meaning meanings gloss glosses definition definitions translation translations \
    sense senses back 英文 英语 意思 释义 英語 意味";
const OTHER_TITLES: &str = "lesson unit chapter week level hsk jlpt no number id guid index rank frequency pos part \
    type class category topic deck note notes example examples sentence audio tag tags page date gender radical \
    pronunciation article";
// Titles in teachers' own languages. Each is also a word that a glossary may well start with.
const FOREIGN_HEAD_TITLES: &str = "wort wörter vokabel vokabeln begriff ausdruck infinitiv grundform deutsch \
    deutsches mot mots terme vocabulaire infinitif français palabra palabras término vocabulario infinitivo español \
    parola parole vocabolo termine infinito italiano palavra palavras termo vocabulário português \
    слово слова термин инфинитив русский 한국어 어휘 낱말 日本語 言葉 汉语 漢語 词 詞語 生詞 單詞";
const FOREIGN_READING_TITLES: &str = "lesung umschrift 로마자 読み方 ひらがな ローマ字 汉语拼音 注音";
const FOREIGN_SENSE_TITLES: &str = "englisch englische bedeutung übersetzung anglais traduction signification sens \
    définition inglés ingles significado traducción definición inglese significato traduzione definizione inglês \
    tradução definição английский перевод значение 영어 뜻 의미 번역 英訳 訳 \
    英文释义 英语释义 英文意思 英文翻译 英译 翻译 词义 英文釋義 英文翻譯 釋義 翻譯";
const FOREIGN_OTHER_TITLES: &str = "artikel plural genus wortart nr nummer lektion kapitel beispiel pluriel genre \
    numéro leçon exemple artículo género número lección ejemplo articolo plurale genere numero lezione esempio \
    artigo gênero lição exemplo номер род урок пример 번호 품사 예문 番号 品詞 例文 序号 编号 词性 序號 編號 詞性 例句";
/// The next word says what the column holds, as in `Vocab-kana`, `Word meaning` and `Mot anglais`.
const GENERAL_TITLES: &str = "word vocab vocabulary wort mot palabra parola palavra";
/// `Word type` and `English example` are neither words nor their English.
const QUALIFIERS: &str = "id type class count example examples sentence sentences audio";
/// `Word + article` and `Wort (Plural)` still hold the words.
const GRAMMAR: &str =
    "article artikel artículo articolo artigo plural plurale pluriel genus genre género genere gênero";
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
        Self::of_words(cell, |word| Self::of_word(word).or(Self::of_foreign_word(word)))
    }

    fn of_usual(cell: &str) -> Option<Self> {
        Self::of_words(cell, Self::of_word)
    }

    fn of_words(cell: &str, of_word: fn(&str) -> Option<Self>) -> Option<Self> {
        let cell = cell.to_lowercase();
        let words: Vec<&str> = cell.split(|next: char| !next.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let (first, later) = words.split_first().filter(|_| words.len() <= MOST_WORDS)?;
        let title = of_word(first)?;
        if later.iter().any(|word| is_among(word, QUALIFIERS)) {
            return Some(Self::Other);
        }
        let is_general = is_among(first, GENERAL_TITLES) && !later.iter().any(|word| is_among(word, GRAMMAR));
        Some(later.first().and_then(|second| of_word(second)).filter(|_| is_general).unwrap_or(title))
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

    fn of_foreign_word(word: &str) -> Option<Self> {
        let kinds = [
            (FOREIGN_SENSE_TITLES, Self::Sense),
            (FOREIGN_HEAD_TITLES, Self::Head),
            (FOREIGN_READING_TITLES, Self::Reading),
            (FOREIGN_OTHER_TITLES, Self::Other),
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

/// The roles that a header gives its columns. Its head is the first unknown column if it names none.
pub(super) fn roles_of_header(row: &[String]) -> Option<Vec<Role>> {
    roles_of_known_titles(row).or_else(|| roles_of_capitalised_titles(row))
}

/// The role of each title, up to the last one.
fn roles_of_cells(row: &[String]) -> Option<Vec<Option<Role>>> {
    let width = row.iter().rposition(|cell| !cell.is_empty())? + 1;
    // `palabra,word,meaning` and `significado,sense,term` are entries.
    let is_gloss = |cell: &String| {
        cell.starts_with(|first: char| first.is_ascii_lowercase())
            && cell != "english"
            && matches!(Title::of_usual(cell), Some(Title::Head | Title::Sense))
    };
    let title_of = if row[1..].iter().any(is_gloss) { Title::of_usual } else { Title::of };
    Some(row[..width].iter().map(|cell| title_of(cell).map(Title::role)).collect())
}

/// As in `Verb,Past,English`. It takes a title that is hardly ever a gloss, since `Rücken,Back` is an entry.
fn roles_of_capitalised_titles(row: &[String]) -> Option<Vec<Role>> {
    let mut roles = roles_of_cells(row)?;
    let is_capitalised = row.iter().all(|cell| !cell.starts_with(char::is_lowercase));
    let names_senses = row.iter().any(|cell| cell.eq_ignore_ascii_case("english"))
        || row[1..].iter().any(|cell| is_among(&cell.to_lowercase(), FOREIGN_SENSE_TITLES));
    // `Englisch,English,British` is an entry.
    let has_one_sense = roles.iter().filter(|&&role| role == Some(Role::Sense)).count() == 1;
    let head = (0..roles.len()).find(|&column| roles[column].is_none() && !row[column].is_empty())?;
    roles[head] = Some(Role::Head);
    // So is `英国,English,British`, whose script has no capitals.
    let names_head = row[head].starts_with(char::is_uppercase);
    // And so is `Yinghyij,English`: with two columns, no row is misread for lack of a header.
    let is_header = is_capitalised && names_senses && has_one_sense && names_head && roles.len() > 2;
    is_header.then(|| roles.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect())
}

/// For a row that names a sense column and at least one more.
pub(super) fn roles_of_known_titles(row: &[String]) -> Option<Vec<Role>> {
    let mut roles = roles_of_cells(row)?;
    let names_head = roles.contains(&Some(Role::Head));
    if !names_head {
        // `haeuq,back,part` is an entry, so an unknown head column needs the plainest of titles beside it.
        let is_plain = row.iter().any(|cell| cell == "English") && roles.contains(&Some(Role::Unused));
        let unknown = (0..roles.len()).find(|&column| roles[column].is_none() && !row[column].is_empty());
        roles[unknown.filter(|_| is_plain)?] = Some(Role::Head);
    }
    // So is `yenzgyang,word,meaning`: an unknown first cell in lower case is a head, unless English has its own column.
    let starts_like_entry = roles[0].is_none()
        && row[0].starts_with(|first: char| first.is_alphabetic() && !first.is_uppercase())
        && !(row[0].is_ascii() && row.iter().any(|cell| cell.eq_ignore_ascii_case("english")));
    let is_header = roles.contains(&Some(Role::Sense)) && !starts_like_entry;
    is_header.then(|| roles.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect())
}
