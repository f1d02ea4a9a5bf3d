//! Finding what stands between the cells of a row, and between Quizlet's cards.

use super::options::Separator;
use super::spaced::SpacedRow;
use crate::script::brackets::{Nesting, without_notes};
use base::names::NamedVariant;
use base::spreadsheet::is_formula;
use base::text::split_quoted;
use std::ops::Range;

const MOST_TYPED_CELLS: usize = 10;
const BULLETS: [char; 8] = ['-', '*', '•', '·', '▪', '●', '–', '・'];

/// The separator that comes first on most lines. A tie goes to the one that is offered first.
pub(super) fn commonest_separator<'a>(lines: impl Iterator<Item = &'a str>) -> Separator {
    let firsts: Vec<Separator> = lines.filter_map(first_separator).collect();
    let votes = |separator: &Separator| firsts.iter().filter(|&first| first == separator).count();
    Separator::all()
        .reduce(|best, next| if votes(&next) > votes(&best) { next } else { best })
        .unwrap_or(Separator::Comma)
}

/// Whether the line has one of those that the menu names, outside its brackets.
pub(super) fn has_usual_separator(line: &str) -> bool {
    first_separator(&without_notes(line)).is_some()
}

fn first_separator(line: &str) -> Option<Separator> {
    let line = line.trim_start_matches(' ');
    let line = split_quoted(line).map_or(line, |(_, after)| after);
    if SpacedRow::is_shown_by(without_numbering(line)) {
        return Some(Separator::Space);
    }
    // What follows a number may be a separator, as in `1 - one`, or only belong to it, as in `1 - uno = one`.
    first_outside_brackets(without_numbering(line))
        .filter(|separator| separator.character().is_none() || !line.contains('\t'))
        .or_else(|| first_outside_brackets(line))
        .or_else(|| line.chars().find_map(Separator::of_character))
}

fn first_outside_brackets(line: &str) -> Option<Separator> {
    let mut nesting = Nesting::default();
    let mut outside = line.char_indices().filter(|&(_, character)| !nesting.is_note(character));
    let of_table = outside.find_map(|(at, character)| Some((at, Separator::of_character(character)?)));
    // Nobody types tabs by accident.
    if line.contains('\t') {
        return of_table.map(|(_, separator)| separator);
    }
    let before = of_table.map_or(line, |(at, _)| &line[..at]);
    let typed = Separator::all().filter_map(|separator| Some((find_typed(before, separator)?.start, separator)));
    typed.min_by_key(|&(at, _)| at).or(of_table).map(|(_, separator)| separator)
}

/// The first dash, equals sign or colon that stands outside brackets and after something.
fn find_typed(line: &str, separator: Separator) -> Option<Range<usize>> {
    if separator.character().is_some() {
        return None;
    }
    let mut nesting = Nesting::default();
    let start = line.len() - line.trim_start().len();
    line.char_indices().find_map(|(at, character)| {
        let is_candidate = !nesting.is_note(character) && at > start;
        let is_sign = |signs: &[char]| is_candidate && signs.contains(&character);
        let run_end = |signs: &[char]| line.len() - line[at..].trim_start_matches(signs).len();
        match separator {
            Separator::Colon if is_sign(&[':', '：']) => Some(at..run_end(&[':', '：'])),
            Separator::Equals if is_sign(&['=', '＝']) => Some(at..run_end(&['=', '＝', '>'])),
            Separator::Dash if is_sign(&['–', '—', '―', '－', '→']) => Some(at..run_end(&[character])),
            // A hyphen without spaces belongs to a word, or marks an affix.
            Separator::Dash if is_sign(&['-']) && line[..at].ends_with(char::is_whitespace) => {
                Some(at..run_end(&['-', '>']))
                    .filter(|run| !line[run.end..].starts_with(|next: char| !next.is_whitespace()))
            }
            _ => None,
        }
    })
}

/// The cells of `1. word - meaning`. Only dashes make more than two, as in `猫 - māo - cat`.
pub(super) fn typed_cells(line: &str, separator: Separator) -> Vec<&str> {
    let unnumbered = without_numbering(line);
    if separator == Separator::Space {
        return if line.contains('\t') { line.split('\t').collect() } else { SpacedRow::of(unnumbered).cells() };
    }
    let line = if find_typed(unnumbered, separator).is_some() { unnumbered } else { line };
    // In a list that is known to have dashes, one with a space forgotten will do.
    let lopsided = || line.find("- ").or_else(|| line.find(" -")).map(|at| at..at + 2);
    let first = find_typed(line, separator).or_else(|| lopsided().filter(|_| separator == Separator::Dash));
    let Some(first) = first else { return vec![line] };
    let (mut cells, mut rest) = (vec![&line[..first.start]], &line[first.end..]);
    while separator == Separator::Dash
        && let Some((cell, after)) = [" - ", " – ", " — "].iter().find_map(|dash| rest.split_once(dash))
        && cells.len() < MOST_TYPED_CELLS
    {
        cells.push(cell);
        rest = after;
    }
    cells.push(rest);
    cells
}

/// The line without a bullet, or a number such as `1.`, `(1)`, `1 -` or `a)`.
pub(super) fn without_numbering(line: &str) -> &str {
    let text = line.trim_start();
    if let Some(rest) = text.strip_prefix(BULLETS).filter(|rest| rest.starts_with(char::is_whitespace)) {
        return rest.trim_start();
    }
    let from_number = text.trim_start_matches(['(', '（']);
    if let Some(rest) = from_number.strip_prefix(char::is_alphabetic).and_then(|rest| rest.strip_prefix(") ")) {
        return rest.trim_start();
    }
    let after_number = from_number.trim_start_matches(char::is_numeric);
    let marks = [".", ")", "）", "、", "．", "\t", ": ", " - ", "- ", " – "];
    match marks.iter().find_map(|mark| after_number.strip_prefix(mark)) {
        Some(rest) if after_number.len() < from_number.len() && !rest.starts_with(char::is_numeric) => {
            rest.trim_start()
        }
        _ => line,
    }
}

fn holds_card(text: &str, separator: Separator) -> bool {
    separator.character().map_or_else(|| find_typed(text, separator).is_some(), |character| text.contains(character))
}

/// The bytes of the card that `text` starts with. A semicolon that no card follows is part of the definition.
pub(super) fn card_length(text: &str, separator: Separator) -> usize {
    let part_end = |start: usize| text[start..].find([';', '\n']).map_or(text.len(), |length| start + length);
    let mut end = part_end(0);
    while text[end..].starts_with(';') && !holds_card(&text[end + 1..part_end(end + 1)], separator) {
        end = part_end(end + 1);
    }
    end
}

/// Whether the first line is a row of cards such as `gato,cat;perro,dog`. The more it has, the surer that is.
pub(super) fn is_line_of_cards(line: &str, is_only_line: bool, separator: Separator) -> bool {
    let parts: Vec<&str> = line.split(';').filter(|part| !part.trim().is_empty()).collect();
    let cards = parts.iter().filter(|part| holds_card(part, separator)).count();
    let is_like_prose = line.split("; ").skip(1).any(|after| !is_formula(after));
    let fewest = match is_only_line {
        true if separator == Separator::Comma && is_like_prose => 3,
        true => 2,
        false => 4,
    };
    // Definitions may hold many semicolons, and then only tabs tell where a card starts.
    let are_most_cards = 2 * cards > parts.len() || (is_only_line && separator == Separator::Tab);
    separator != Separator::Semicolon && !line.contains('"') && cards >= fewest && are_most_cards
}
