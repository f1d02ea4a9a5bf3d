//! Rows with only spaces between their parts, as teachers type them: `喜欢 xǐhuan to like`, `喜欢 (xǐ huan) v. like`.

use super::readings::Spelt;
use super::titles::is_among;
use crate::script::brackets::without_notes;
use crate::script::characters::{is_kana, is_unspaced};
use crate::script::tone_marks::without_tone_marks;

const OPENING_BRACKETS: [char; 4] = ['(', '（', '[', '【'];
const CLOSING_BRACKETS: [char; 4] = [')', '）', ']', '】'];
const SEPARATORS: [char; 12] = [',', '，', ';', '；', '|', ':', '：', '=', '＝', '–', '—', '→'];
const WORD_CLASSES: &str = "n v vo adj adv pron pr prep conj num nu f m mw part interj aux mv pn qp";

pub(super) struct SpacedRow<'a> {
    head: &'a str,
    /// It may be empty.
    reading: &'a str,
    meaning: &'a str,
}

impl<'a> SpacedRow<'a> {
    /// The line must have lost a number such as `1.`.
    pub(super) fn of(line: &'a str) -> Self {
        let line = without_bare_number(line.trim());
        let (head, rest) = line.split_at(head_length(line));
        let rest = without_separator(rest);
        let (reading, rest) = bracketed_reading(rest).unwrap_or_else(|| rest.split_at(reading_length(head, rest)));
        let reading = reading.trim_end_matches(SEPARATORS);
        let meaning = without_word_class(without_separator(rest));
        // `第三课 生词` is a title.
        let is_title = reading.is_empty() && head.contains(is_unspaced) && meaning.chars().all(is_unspaced);
        Self { head, reading, meaning: if is_title { "" } else { meaning } }
    }

    pub(super) fn cells(&self) -> Vec<&'a str> {
        vec![self.head, self.reading, self.meaning]
    }

    /// Whether a meaning follows Han characters or kana before any other separator does. In `猫 māo - cat` none does.
    pub(super) fn is_shown_by(line: &str) -> bool {
        let line = without_bare_number(line.trim());
        if !line.starts_with(is_unspaced) || line.contains('\t') {
            return false;
        }
        let first_cell = line.split(SEPARATORS).next().and_then(|cell| cell.split(" -").next()).unwrap_or(line);
        let SpacedRow { head, reading, meaning } = SpacedRow::of(first_cell);
        let meaning = without_notes(meaning);
        let is_whole_line = first_cell.len() == line.len();
        // `食べる taberu,eat` has a reading beside its head, and `卡拉 OK,karaoke` a head of two words.
        let may_be_of_head = || {
            reading.is_empty()
                && (!meaning.contains(char::is_lowercase)
                    || Spelt::of(&meaning).is_some_and(|spelt| spelt.is_pinyin() || spelt.is_romaji()))
        };
        let is_parted = !reading.is_empty() || first_cell[head.len()..].starts_with(char::is_whitespace);
        is_parted
            && meaning.contains(|letter: char| letter.is_ascii_alphabetic())
            && (is_whole_line || !may_be_of_head())
    }
}

/// The 3 of `3 我 wǒ I`.
fn without_bare_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|next: char| next.is_ascii_digit());
    if rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with(is_unspaced) {
        rest.trim_start()
    } else {
        line
    }
}

/// A head may have several forms: `Arzt / Ärztin`.
fn head_length(line: &str) -> usize {
    let forms: usize = line
        .split_inclusive(" / ")
        .take_while(|form| form.ends_with(" / ") && form.matches(' ').count() == 2)
        .map(str::len)
        .sum();
    forms + last_form_length(&line[forms..])
}

/// Up to the first space. Pinyin may also touch its characters, in brackets or not: `喜欢(xǐhuan)`, `喜欢xǐhuan`.
fn last_form_length(line: &str) -> usize {
    let word = line.split(char::is_whitespace).next().unwrap_or(line);
    let before_letters = word.split(char::is_lowercase).next().unwrap_or(word);
    let Some((at, last)) = before_letters.char_indices().rfind(|&(_, character)| is_unspaced(character)) else {
        return word.len();
    };
    let end = at + last.len_utf8();
    // What is in capitals belongs to the head, as in `卡拉OK`, and so does a closing bracket.
    let rest_starts =
        |next: char| next.is_lowercase() || OPENING_BRACKETS.contains(&next) || SEPARATORS.contains(&next);
    end + word[end..].find(rest_starts).unwrap_or(word.len() - end)
}

fn without_separator(text: &str) -> &str {
    let text = text.trim_start().trim_start_matches(SEPARATORS);
    text.strip_prefix("- ").unwrap_or(text).trim_start()
}

fn bracketed_reading(text: &str) -> Option<(&str, &str)> {
    let (inside, rest) = text.strip_prefix(OPENING_BRACKETS)?.split_once(CLOSING_BRACKETS)?;
    let is_pinyin = Spelt::of(inside).is_some_and(|spelt| spelt.is_pinyin());
    (is_pinyin || inside.chars().all(is_kana)).then_some((inside, rest))
}

/// A word in kana, or pinyin with at most a syllable for each character. So `我 wǒ me` leaves `me` to the meaning.
fn reading_length(head: &str, text: &str) -> usize {
    if let Some((word, _)) = text.split_once(char::is_whitespace).filter(|(word, _)| word.chars().all(is_kana)) {
        return word.len();
    }
    let characters = head.chars().filter(|&character| is_unspaced(character)).count();
    let (mut length, mut syllables, mut has_tones) = (0, 0, false);
    for word in text.split_inclusive(char::is_whitespace) {
        let Some(spelt) = (syllables < characters).then(|| Spelt::of(word)).flatten().filter(Spelt::is_pinyin) else {
            break;
        };
        let is_last = length + word.len() == text.len();
        // The 儿 of 一点儿 is no syllable.
        let count = syllable_count(word) + usize::from(word.trim_end().ends_with('r') && head.contains(['儿', '兒']));
        let is_toned = spelt.is_toned_pinyin();
        if !is_toned && (is_last || syllables + count > characters) {
            break;
        }
        (length, syllables, has_tones) = (length + word.len(), syllables + count, has_tones || is_toned);
    }
    // Without tones, `like` and `to` could be pinyin too.
    let is_english = || Spelt::of(&text[..length]).is_some_and(|spelt| spelt.looks_english());
    if has_tones || (syllables == characters && !is_english()) { text[..length].trim_end().len() } else { 0 }
}

fn syllable_count(pinyin: &str) -> usize {
    let letters = without_tone_marks(pinyin).to_lowercase();
    letters.split(|letter| !"aeiouüv:".contains(letter)).filter(|vowels| !vowels.is_empty()).count()
}

/// Without `v.`, `n./v.`, `(adj)` or `（动）` at its start.
pub(super) fn without_word_class(meaning: &str) -> &str {
    let (first, rest) = meaning.split_once(char::is_whitespace).unwrap_or((meaning, ""));
    let is_marked =
        first.ends_with('.') || first.starts_with(OPENING_BRACKETS) || (first.len() == 1 && !rest.is_empty());
    let mut labels = first.split(|next: char| !next.is_alphabetic()).filter(|label| !label.is_empty()).peekable();
    let is_class = |label: &str| is_among(&label.to_lowercase(), WORD_CLASSES) || label.chars().all(is_unspaced);
    if is_marked && labels.peek().is_some() && labels.all(is_class) { rest.trim_start() } else { meaning }
}
