//! Takes out of an output what never makes an answer wrong. Every line keeps its number.

use base::text::unify_line_ends;
use std::borrow::Cow;

const ESCAPE: char = '\u{1B}';
const BELL: char = '\u{7}';
const BACKSPACE: char = '\u{8}';
const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

/// An output as a terminal would show it.
pub(crate) struct Tidied {
    pub(crate) text: String,
    /// The same in small letters, byte for byte.
    pub(super) lower: String,
    /// One for each kind of thing that was taken out.
    pub(crate) notes: Vec<&'static str>,
}

impl Tidied {
    pub(crate) fn of(output: &str) -> Self {
        let unified = unify_line_ends(output.to_owned());
        let mut text = String::with_capacity(unified.len());
        for line in unified.lines() {
            text.extend([&*plain_line(line), "\n"]);
        }
        let has_end_spaces = unified.lines().any(|line| line.ends_with([' ', '\t']));
        let noticed = [
            output.contains(ESCAPE).then_some("The output has a terminal’s colour codes, which do not matter."),
            NO_BREAK_SPACES.iter().any(|&space| output.contains(space)).then_some(
                "No-break spaces, as copying from a web page or a word processor gives them, count as spaces.",
            ),
            output.contains('\r').then_some("The lines end in CR LF or CR, which does not matter."),
            has_end_spaces.then_some("Some lines end in spaces, which does not matter."),
            text.ends_with("\n\n").then_some("Empty lines follow the output, which does not matter."),
        ];
        text.truncate(text.trim_end().len());
        Self { lower: text.to_ascii_lowercase(), text, notes: noticed.into_iter().flatten().collect() }
    }
}

/// One line of output as the checker reads it: without a terminal's codes, no-break spaces and spaces at its end.
pub fn plain_line(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return line.trim_end().into();
    }
    let (mut plain, mut characters) = (String::new(), line.chars());
    while let Some(character) = characters.next() {
        match character {
            ESCAPE => skip_code(&mut characters),
            BACKSPACE => _ = plain.pop(),
            BELL | '\u{FEFF}' => {}
            _ if NO_BREAK_SPACES.contains(&character) => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.truncate(plain.trim_end().len());
    plain.into()
}

/// Passes what follows an escape: a colour or a move of the cursor, a window's title, or a choice of characters.
fn skip_code(characters: &mut impl Iterator<Item = char>) {
    match characters.next() {
        Some('[') => _ = characters.find(|next| ('@'..='~').contains(next)),
        Some(']') => _ = characters.find(|next| matches!(*next, BELL | '\\')),
        Some('(' | ')') => _ = characters.next(),
        _ => {}
    }
}
