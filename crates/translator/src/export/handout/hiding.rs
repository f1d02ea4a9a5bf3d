//! Keeping a gloss from giving away the reading that a worksheet asks for, as `Li` would under 李.

use crate::handout::{Blank, Settings, Sheet};
use crate::script::fold::{Ignoring, word_key};

/// A shorter word in small letters, such as `an`, is part of many a reading by chance.
const SHORTEST_LOANWORD: usize = 4;

/// The gloss as this sheet may print it.
pub(super) fn shown_gloss(gloss: &str, reading: &str, settings: &Settings, sheet: Sheet) -> String {
    if sheet != Sheet::Worksheet || settings.blank != Blank::Reading {
        return gloss.into();
    }
    let reading = letters(reading);
    let mut shown = String::new();
    for part in gloss.split_inclusive(is_between_words) {
        let word = part.trim_end_matches(is_between_words);
        match stand_in(word, &reading) {
            // A name of several words is one name.
            Some(stand_in) if shown.trim_end().ends_with(stand_in) => shown.truncate(shown.trim_end().len()),
            Some(stand_in) => shown.push_str(stand_in),
            None => shown.push_str(word),
        }
        shown.push_str(&part[word.len()..]);
    }
    shown
}

/// What is printed in place of a word that spells the reading, or a part of it.
fn stand_in(word: &str, reading: &str) -> Option<&'static str> {
    let spelt = letters(word);
    if spelt.is_empty() || !reading.contains(&spelt) {
        None
    } else if word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase) {
        Some("(name)")
    } else {
        (spelt == reading || spelt.chars().count() >= SHORTEST_LOANWORD).then_some("…")
    }
}

fn is_between_words(character: char) -> bool {
    !character.is_alphanumeric()
}

/// Without tones, case and spaces.
fn letters(text: &str) -> String {
    word_key(text, Ignoring::Accents, &mut String::new()).matches(char::is_alphabetic).collect()
}
