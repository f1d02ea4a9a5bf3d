//! What a translator's output shows of its input: the sense order that was typed, and the text itself.

use super::cursor::BARS;
use super::leftovers::words_of;
use crate::check::reading::Place;
use crate::output::{Item, Line, Vocabulary};
use rustc_hash::FxHashSet;
use translator::{Glossary, SenseOrder};

pub(super) const ORDER_WORDS: Vocabulary =
    Vocabulary("order sense senses meaning meanings preference preferences priority definition definitions");

/// An order that was typed after a prompt for it, on the prompt's line or the next.
pub(super) fn typed_order(lines: &[Line]) -> Option<(Place, SenseOrder)> {
    let mut is_asked_for = false;
    for line in lines.iter().filter(|line| line.has_content()) {
        let tokens = line.tokens();
        let is_about_order = tokens.says(ORDER_WORDS);
        let typed = line.text.rsplit([':', '?', '>', '=']).next().unwrap_or_default();
        let follows_prompt = if typed.len() < line.text.len() && tokens.items.iter().any(Item::is_word) {
            is_about_order
        } else {
            is_asked_for
        };
        if let Some(order) =
            typed.trim_matches([' ', '[', ']']).parse().ok().filter(|_| follows_prompt && !typed.is_empty())
        {
            return Some((Place::line(line.number), order));
        }
        is_asked_for = is_about_order && tokens.is_prompt();
    }
    None
}

/// The upper line of each pair, where the output's text is plainly another than the one that was entered.
pub(super) fn other_text(lines: &[Line], entered: &str, glossary: &Glossary) -> Option<String> {
    let is_upper =
        |line: &Line| line.has_content() && words_of(line.text).iter().any(|word| glossary.look_up(word).is_some());
    let (mut text, mut rest) = (String::new(), lines);
    while let [upper, lower, ..] = rest {
        if !is_upper(upper) || lower.is_blank() || lower.is_from_tool() {
            rest = &rest[1..];
            continue;
        }
        let labelled = upper.text.split_once(':').filter(|_| lower.text.contains(':'));
        text += &labelled.map_or(upper.text, |(_, words)| words).replace(BARS, " ");
        text.push('\n');
        rest = &rest[2..];
    }
    let (shown, entered) = (words_of(&text), words_of(entered));
    let mut rest = entered.iter();
    let is_part_of_entered = shown.iter().all(|word| rest.any(|other| other == word));
    let neighbours: FxHashSet<&[String]> = entered.windows(2).collect();
    let shared = shown.windows(2).filter(|two| neighbours.contains(two)).count();
    (!is_part_of_entered && 3 * shared < shown.len()).then_some(text)
}
