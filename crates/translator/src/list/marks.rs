//! A separator of the teacher's own, such as `##`, a row of dots, or the bracket of `perro (dog)`.

use super::separators::without_numbering;
use crate::script::characters::{Class, class, is_joiner};

const OPENING_BRACKETS: [&str; 4] = ["(", "[", "（", "{"];
const CLOSING_BRACKETS: [char; 4] = [')', ']', '）', '}'];
/// What stands between columns that are aligned by spaces.
pub(crate) const GAP: &str = "  ";

/// What follows the first words on most of the lines, if they agree.
pub(super) fn shared_mark<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let marks: Vec<&str> = lines.iter().filter_map(|line| first_mark(without_numbering(line).trim())).collect();
    let votes = |mark: &&str| marks.iter().filter(|&other| other == mark).count();
    marks.iter().copied().max_by_key(votes).filter(|mark| 2 * votes(mark) > lines.len())
}

/// At most two characters of it, since a row of dots has another length on every line.
fn first_mark(line: &str) -> Option<&str> {
    let is_mark = |character: char| class(character) == Class::Punctuation && !is_joiner(character);
    let rest = line.trim_start_matches(is_mark);
    let Some(start) = rest.find(is_mark) else { return rest.contains(GAP).then_some(GAP) };
    let mark = &rest[start..];
    let length = mark.chars().take(2).take_while(|&next| is_mark(next)).map(char::len_utf8).sum();
    let bracket = OPENING_BRACKETS.into_iter().find(|bracket| mark.starts_with(bracket));
    bracket.or(Some(&mark[..length])).filter(|_| mark.contains(char::is_alphanumeric))
}

pub(super) fn marked_cells<'a>(line: &'a str, mark: &str) -> Vec<&'a str> {
    // An added entry is written with tabs.
    if line.contains('\t') || mark.is_empty() {
        return line.split('\t').collect();
    }
    let closing: &[char] = if OPENING_BRACKETS.contains(&mark) { &CLOSING_BRACKETS } else { &[] };
    let is_of_mark = |edge: char| edge.is_whitespace() || (!edge.is_alphanumeric() && mark.contains(edge));
    let cells = without_numbering(line).split(mark).flat_map(|cell| cell.split(closing));
    cells.map(|cell| cell.trim_matches(is_of_mark)).filter(|cell| !cell.is_empty()).collect()
}
