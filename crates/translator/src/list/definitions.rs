//! The senses that one cell holds: `I; me`, `1. book 2. letter`, `noun book verb write`.

use super::content::is_han;
use super::readings::Spelt;
use super::spaced::without_word_class;
use super::style::{Splitting, Style};
use super::titles::is_among;
use crate::script::brackets::{Nesting, split_outside_brackets, without_notes};
use crate::script::characters::is_kana;
use std::borrow::Cow;

const PARTS_OF_SPEECH: &str =
    "noun verb adjective adverb pronoun preposition conjunction interjection measure-word numeral particle";
/// Pleco has these as well, but inside a definition they are more likely plain words.
const OPENING_LABELS: &str = "number idiom auxiliary affix prefix suffix onomatopoeia";
/// Pleco's formatting is in Unicode's private area.
const PLECO_LINE_END: char = '\u{EAB1}';
/// The two characters after it are the colour, and look like Chinese.
const PLECO_COLOUR: char = '\u{EAC1}';

/// Adds the cell's senses to `senses`, which has one a line.
pub(super) fn push_senses(cell: &str, style: Style, senses: &mut String) {
    let is_one_word_or_phrase = cell.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
    if style.is_plain && style.splitting == Splitting::Never && !cell.contains('\n')
        || is_one_word_or_phrase && !style.has_parts_of_speech
    {
        return push_sense(cell, senses);
    }
    let mut text = Cow::from(cell);
    if !cell.is_ascii() && !style.is_plain {
        text = without_formatting(cell).into();
    }
    if style.has_readings_in_senses {
        text = after_reading(&text).unwrap_or(&text).to_owned().into();
    }
    for line in text.lines() {
        if style.splitting == Splitting::Never {
            push_sense(line, senses);
            continue;
        }
        let line = if style.has_word_classes { without_word_class(line) } else { line };
        for definition in numbered_definitions(line, style.has_parts_of_speech) {
            let marks = splitting_marks(style.splitting, &definition);
            split_outside_brackets(&definition, marks).for_each(|sense| push_sense(sense, senses));
        }
    }
}

/// The cell without Pleco's codes.
pub(super) fn without_formatting(cell: &str) -> String {
    let (mut characters, mut plain) = (cell.chars(), String::new());
    while let Some(character) = characters.next() {
        match character {
            PLECO_LINE_END => plain.push('\n'),
            PLECO_COLOUR => _ = characters.nth(1),
            '\u{E000}'..='\u{F8FF}' => {}
            _ => plain.push(character),
        }
    }
    plain
}

fn push_sense(sense: &str, senses: &mut String) {
    let sense = sense.trim();
    if !sense.is_empty() && !senses.is_empty() {
        senses.push('\n');
    }
    if sense.bytes().any(|byte| byte < b' ') {
        senses.push_str(&sense.replace(char::is_control, " "));
    } else {
        senses.push_str(sense);
    }
}

fn splitting_marks(splitting: Splitting, text: &str) -> &'static [char] {
    let has_thousands = || text.split(',').skip(1).any(|after| after.starts_with(|next: char| next.is_ascii_digit()));
    match splitting {
        Splitting::Never => &[],
        Splitting::Everywhere => &[';', '；', ',', '，', '/'],
        Splitting::AtCommas if text.starts_with('/') => &[';', ',', '/'],
        Splitting::AtCommas if !has_thousands() => &[';', '；', ',', '，'],
        // As it is copied from CC-CEDICT.
        _ if text.starts_with('/') && text.ends_with('/') => &[';', '/'],
        Splitting::AtSemicolons | Splitting::AtCommas => &[';', '；'],
    }
}

/// What follows the pinyin or kana that a definition starts with.
pub(super) fn after_reading(text: &str) -> Option<&str> {
    let mut rest = text;
    while let Some((word, after)) = rest.split_once(char::is_whitespace) {
        let is_kana = word.contains(is_kana) && !word.contains(|next: char| next.is_ascii_alphabetic());
        if !is_kana && !Spelt::of(word).is_some_and(|spelt| spelt.is_toned_pinyin()) {
            break;
        }
        rest = after.trim_start();
    }
    (rest.len() < text.len()).then(|| rest.trim_start_matches(['-', '–', '—', ':', '=', ',', ';', ' ']))
}

pub(super) fn starts_with_part_of_speech(text: &str) -> bool {
    text.starts_with("measure word ") || text.split_once(' ').is_some_and(|(first, _)| is_among(first, PARTS_OF_SPEECH))
}

fn is_number(word: &str, number: u32) -> bool {
    let circled = char::from_u32('①' as u32 + number - 1).filter(|_| number <= 20);
    word.trim_matches(['(', ')', '.']).parse() == Ok(number) || word.chars().eq(circled)
}

/// Cuts a line at `1`, `2` and so on, and at Pleco's parts of speech. Pleco's examples in Chinese are left out.
fn numbered_definitions(line: &str, has_parts_of_speech: bool) -> Vec<Cow<'_, str>> {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    // `1 o'clock` is not a first sense unless there is a second.
    let is_numbered = is_number(first_word, 1)
        && line.trim().len() > first_word.len()
        && (first_word != "1" || line.split_whitespace().any(|word| is_number(word, 2)));
    if !is_numbered && !has_parts_of_speech {
        return vec![line.into()];
    }
    let line = if has_parts_of_speech { line.replace("measure word ", "measure-word ") } else { line.into() };
    let words: Vec<&str> = line.split_whitespace().collect();
    let (mut definitions, mut current) = (Vec::new(), Vec::new());
    let (mut nesting, mut next_number, mut is_in_example) = (Nesting::default(), 1, false);
    for (index, &word) in words.iter().enumerate() {
        let can_cut = !nesting.is_open() && index + 1 < words.len();
        let is_label = can_cut && has_parts_of_speech && is_label(word, current.last().copied(), words[index + 1]);
        let starts_next = can_cut && is_number(word, next_number) && (next_number > 1 || current.is_empty());
        let is_note = word.chars().filter(|&character| nesting.is_note(character)).count() > 0;
        if is_label || starts_next {
            next_number = if is_label { 1 } else { next_number + 1 };
            definitions.push(std::mem::take(&mut current));
            is_in_example = false;
            continue;
        }
        is_in_example |= has_parts_of_speech && !current.is_empty() && !is_note && word.contains(is_han);
        if !is_in_example {
            current.push(word);
        }
    }
    definitions.push(current);
    definitions.into_iter().map(|words| without_usage_note(words.join(" ")).into()).collect()
}

fn is_label(word: &str, previous: Option<&str>, next: &str) -> bool {
    let is_in_a_phrase = is_among(next, "for of used") || previous.is_some_and(|word| is_among(word, "a an the modal"));
    let is_label = is_among(word, PARTS_OF_SPEECH) || (previous.is_none() && is_among(word, OPENING_LABELS));
    is_label && !is_in_a_phrase
}

/// `[often with 有] relevance` is glossed `relevance`.
fn without_usage_note(definition: String) -> String {
    let definition = definition.replace("measure-word", "measure word");
    match definition.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((_, rest)) if without_notes(rest).contains(char::is_alphabetic) => rest.into(),
        _ => definition,
    }
}
