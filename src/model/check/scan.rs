//! Reading output whose wording is the student's own.

use crate::model::text::unify_line_ends;

const ESCAPE: &str = "\u{1B}[";

/// The output without what never makes an answer wrong, and a note on each such thing that it had.
pub(super) fn tidy(output: &str) -> (String, Vec<String>) {
    let unified = unify_line_ends(without_colours(output.trim_start_matches('\u{FEFF}')));
    let (mut trimmed, mut has_end_spaces) = (String::new(), false);
    for (line, number) in unified.lines().zip(1..) {
        trimmed.extend([if number == 1 { "" } else { "\n" }, line.trim_end()]);
        has_end_spaces |= line.ends_with(char::is_whitespace);
    }
    let noticed = [
        (output.contains(ESCAPE), "The output has a terminal’s colour codes, which do not matter."),
        (output.contains('\r'), "The lines end in CR LF or CR, which does not matter."),
        (has_end_spaces, "Some lines end in spaces, which does not matter."),
        (trimmed.ends_with('\n'), "Empty lines follow the output, which does not matter."),
    ];
    let notes = noticed.into_iter().filter(|(is_so, _)| *is_so).map(|(_, note)| note.to_owned()).collect();
    (trimmed.trim_end().to_owned(), notes)
}

/// A code is `ESCAPE`, some numbers, and one letter.
fn without_colours(output: &str) -> String {
    let mut parts = output.split(ESCAPE);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let from_letter = part.trim_start_matches(|next: char| next.is_ascii_digit() || next == ';');
        plain.push_str(from_letter.strip_prefix(|next: char| next.is_ascii_alphabetic()).unwrap_or(part));
    }
    plain
}

pub(super) const PROMPT_NOTE: &str = "Prompts and other lines around the answer were passed over.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item<'a> {
    /// With its sign, and any points or commas between its digits.
    Number(&'a str),
    /// Letters, with any digits that follow them.
    Word(&'a str),
    Symbol(char),
}

/// The words, numbers and symbols of a line.
pub(super) fn items(line: &str) -> Vec<Item<'_>> {
    let (mut items, mut at) = (Vec::new(), 0);
    let digit_at = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    while let Some(first) = line[at..].chars().next() {
        let start = at;
        at += first.len_utf8();
        let is_sign = matches!(first, '-' | '−') && digit_at(at) && !line[..start].ends_with(char::is_alphanumeric);
        if first.is_ascii_digit() || is_sign {
            while digit_at(at) || (line[at..].starts_with(['.', ',']) && digit_at(at + 1)) {
                at += 1;
            }
            items.push(Item::Number(&line[start..at]));
        } else if first.is_alphabetic() {
            at += line[at..].find(|next: char| !next.is_alphanumeric()).unwrap_or(line.len() - at);
            items.push(Item::Word(&line[start..at]));
        } else if !first.is_whitespace() {
            items.push(Item::Symbol(first));
        }
    }
    items
}

/// The numbers of a line.
pub(super) fn numbers(line: &str) -> Vec<&str> {
    items(line)
        .into_iter()
        .filter_map(|item| if let Item::Number(number) = item { Some(number) } else { None })
        .collect()
}

/// The line without what stands in round or square brackets, such as the `(1-500)` of a prompt.
pub(super) fn without_brackets(line: &str) -> String {
    let parts = line.split_inclusive([')', ']']);
    parts
        .map(|part| {
            if part.ends_with([')', ']']) {
                part.rsplit_once(['(', '[']).map_or(part, |(before, _)| before)
            } else {
                part
            }
        })
        .collect::<Vec<_>>()
        .join(" ")
}
