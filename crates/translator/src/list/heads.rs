//! The heads that one cell stands for: `Hund (m)`, `amico/amica`, `买[買]`, `你呢？`, `～円`.

use super::content::is_han;
use super::readings::Spelt;
use super::separators::without_numbering;
use super::style::Style;
use crate::script::brackets::{split_outside_brackets, without_notes};
use crate::script::characters::{Class, class, is_apostrophe, is_hyphen, is_invisible, is_unspaced};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

const ALTERNATIVE_MARKS: [char; 8] = ['/', '／', ';', '；', '|', '｜', '、', '\n'];
const MOST_ALTERNATIVES: usize = 20;
const LONGEST_ENDING: usize = 2;

/// Whether the cell is a head as it stands, as most are.
pub(super) fn is_bare(cell: &str) -> bool {
    cell.bytes().all(|byte| byte == b' ' || byte.is_ascii_alphabetic())
        || cell.chars().all(|character| character == ' ' || matches!(class(character), Class::Letter | Class::Mark))
        || cell.chars().all(is_unspaced)
}

/// Each may still have punctuation at its ends, which [`trimmed`] takes off.
pub(super) fn heads_of(cell: &str, style: Style) -> Vec<String> {
    let visible = cell.replace(is_invisible, "");
    let mut text = Some(without_numbering(&visible)).filter(|rest| !rest.is_empty()).unwrap_or(&visible);
    if style.has_numbered_heads {
        text = text.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok()).map_or(text, |(_, rest)| rest);
    }
    // German lists give the plural so: `Hund, -e`.
    text = text.split_once(", -").map_or(text, |(singular, _)| singular);
    let mut heads = Vec::new();
    for alternative in alternatives(text) {
        heads.extend(with_and_without_notes(&alternative).into_iter().flat_map(|head| untangled(head, style)));
    }
    heads
}

/// The first of `portō, portāre, portāvī` or of `ir (fue, va)`, and the others. An article or a gender, as in
/// `Hund, der`, is no form.
pub(super) fn further_forms(cell: &str) -> Option<(&str, Vec<String>)> {
    let before_comma = split_outside_brackets(cell, &[',']).next().filter(|first| first.len() < cell.len());
    let in_brackets = || cell.strip_suffix(')')?.rsplit_once('(').filter(|(_, inside)| inside.contains(','));
    let (first, others) = before_comma.map(|first| (first, &cell[first.len() + 1..])).or_else(in_brackets)?;
    let parts = split_outside_brackets(others, &[',']).take(MOST_ALTERNATIVES);
    let mut forms: Vec<String> = parts.map(|part| without_notes(part).trim().into()).collect();
    let shortest = if forms.len() > 1 && !cell.contains(is_hyphen) { 2 } else { 4 };
    forms.retain(|form| form.contains(is_hyphen) || (form.chars().count() >= shortest && !form.ends_with('.')));
    Some((first, forms))
}

fn alternatives(text: &str) -> Vec<String> {
    let parts: Vec<&str> = split_outside_brackets(text, &ALTERNATIVE_MARKS).take(MOST_ALTERNATIVES).collect();
    let [first, others @ ..] = &parts[..] else { return Vec::new() };
    let mut alternatives = vec![first.trim().to_owned()];
    // An ending belongs to the last whole word before it, as in `el/la amigo/a`.
    let mut word = *first;
    for other in others {
        let is_tight = !first.ends_with(' ') && !other.starts_with(' ') && text.contains('/');
        let bare_other = without_notes(other);
        let alternative = match bare_other.trim().split_once(' ') {
            // `el/la estudiante`
            Some((_, shared)) if is_tight && !without_notes(first).trim().contains(' ') => {
                alternatives[0] = format!("{first} {shared}");
                word = other;
                other.to_string()
            }
            // `-이/가`
            _ if first.starts_with(is_affix_mark) && !other.trim().starts_with(is_affix_mark) => {
                format!("-{}", other.trim())
            }
            _ => with_ending(without_notes(word).trim(), bare_other.trim()).unwrap_or_else(|| other.to_string()),
        };
        alternatives.push(alternative.trim().to_owned());
    }
    alternatives
}

/// `amigo/a` and `petit/-e` give an ending, which takes the place of a last vowel.
fn with_ending(word: &str, ending: &str) -> Option<String> {
    let letters = ending.trim_start_matches(is_hyphen);
    let is_short = letters.len() <= LONGEST_ENDING && word.len() > 2 * LONGEST_ENDING;
    let is_ending = (is_short || letters.len() < ending.len()) && !word.starts_with(is_affix_mark);
    let stem = word.strip_suffix(['a', 'e', 'i', 'o']).filter(|_| letters.starts_with(['a', 'e', 'i', 'o']));
    (is_ending && letters.is_ascii() && !letters.is_empty()).then(|| [stem.unwrap_or(word), letters].concat())
}

/// What is in brackets at the end is a note, or Pleco's traditional form. Elsewhere it may be said or left out.
fn with_and_without_notes(text: &str) -> Vec<String> {
    let mut heads = vec![without_notes(text)];
    if let Some((simplified, rest)) = text.split_once('[')
        && let Some(traditional) = rest.strip_suffix(']')
        && traditional.contains(is_han)
        && simplified.chars().count() == traditional.chars().count()
    {
        // A hyphen stands for a character that is the same in both.
        let pairs = simplified.chars().zip(traditional.chars());
        heads.push(pairs.map(|(simple, full)| if full == '-' { simple } else { full }).collect());
    } else if let Some((before, rest)) = text.split_once(['(', '（'])
        && let Some((optional, after)) = rest.split_once([')', '）'])
        && without_notes(after).contains(char::is_alphabetic)
        && optional.chars().all(|character| character.is_alphabetic() || is_apostrophe(character))
    {
        heads.push([before, optional, &without_notes(after)].concat());
    }
    heads
}

/// `猫 māo` is two heads. In the exercise's format it is a phrase too, and elsewhere `本1` is the first of several `本`.
fn untangled(head: String, style: Style) -> Vec<String> {
    let after_han = head.trim_start_matches(|character| is_unspaced(character) || character == ' ');
    let han = head[..head.len() - after_han.len()].trim();
    if !han.ends_with(is_han) {
        return vec![head];
    }
    match after_han.trim() {
        reading if Spelt::of(reading).is_some_and(|spelt| spelt.is_toned_pinyin()) => {
            let phrase = style.is_plain.then_some(head.as_str());
            [han].into_iter().chain(phrase).chain([reading]).map(String::from).collect()
        }
        _ if style.is_plain => vec![head],
        number if number.chars().count() == 1 && number.starts_with(char::is_numeric) => vec![han.into()],
        _ => vec![head],
    }
}

fn is_affix_mark(character: char) -> bool {
    is_hyphen(character) || matches!(character, '~' | '～' | '〜' | '–' | '－')
}

fn is_end_punctuation(character: char) -> bool {
    let is_of_a_name = matches!(character, '#' | '%' | '&' | '@');
    let is_punctuation = character.general_category_group() == GeneralCategoryGroup::Punctuation;
    is_punctuation && !is_of_a_name && !is_apostrophe(character) && !is_affix_mark(character)
}

/// The head without punctuation at its ends, but for an apostrophe of elision or one plain hyphen that marks an affix.
pub(super) fn trimmed(head: &str) -> String {
    let is_loose = |character: char| character.is_whitespace() || is_end_punctuation(character);
    let head = head.trim_matches(is_loose);
    if let Some(quoted) = head.strip_prefix(is_apostrophe).and_then(|rest| rest.strip_suffix(is_apostrophe)) {
        return quoted.trim_matches(is_loose).into();
    }
    let (from_word, to_word) = (head.trim_start_matches(is_affix_mark), head.trim_end_matches(is_affix_mark));
    let word = head.trim_matches(is_affix_mark).trim_matches(is_loose);
    // Where there are no spaces, every head matches inside a run of letters anyway.
    let attaches = |letter: char| letter.is_alphabetic() && !is_unspaced(letter);
    if from_word.len() < head.len() && from_word.starts_with(attaches) && !word.contains(' ') {
        format!("-{word}")
    } else if to_word.len() < head.len() && to_word.ends_with(|last| attaches(last) || class(last) == Class::Mark) {
        format!("{word}-")
    } else {
        word.into()
    }
}
