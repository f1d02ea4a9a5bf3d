//! Text as LaTeX that prints just that text.

use super::fonts::Font;
use crate::script::characters::{are_inseparable, is_invisible};
use base::text::display_width;
use std::fmt::Write;

/// A wider cell could run off the page, since `gb4e` never breaks one.
const WIDEST_CELL: usize = 40;
/// A longer word gets places where it may break.
const LONGEST_UNBROKEN: usize = 24;

/// One word of a `gb4e` line. `markup` is `text` as LaTeX.
pub(crate) fn cell(text: &str, markup: &str) -> String {
    if display_width(text) > WIDEST_CELL {
        format!(" {{\\parbox[t]{{.8\\linewidth}}{{\\raggedright {markup}\\strut}}}}")
    } else {
        format!(" {{{markup}}}")
    }
}

pub(crate) fn escaped(text: &str) -> String {
    let mut output = String::new();
    let may_break = display_width(text) > WIDEST_CELL;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let font = Font::of(first);
        let (run, after) = rest.split_at(run_length(rest, font));
        let plain = without_commands(run, may_break && matches!(font, Font::Default | Font::Letters));
        let _ = match font {
            Font::Script(name) => write!(output, "{}", in_script(name, run, may_break)),
            Font::RightToLeft(name) => write!(output, "\\righttoleft{{{}}}", in_script(name, run, may_break)),
            Font::Symbol => write!(output, "\\script{{Symbols}}{{{plain}}}"),
            Font::Default | Font::Letters | Font::Cjk | Font::Inherited => write!(output, "{plain}"),
        };
        rest = after;
    }
    output
}

/// The bytes at the start that go into one font. Words from right to left stay together, to keep their order.
fn run_length(text: &str, font: Font) -> usize {
    let mut length = 0;
    for (at, character) in text.char_indices() {
        let own = Font::of(character);
        if at == 0 || own == Font::Inherited || (own == font && font != Font::Symbol) {
            length = at + character.len_utf8();
        } else if !(character == ' ' && matches!(font, Font::RightToLeft(_))) {
            break;
        }
    }
    length
}

fn in_script(name: &str, run: &str, may_break: bool) -> String {
    let set = |part: &str| format!("\\script{{{name}}}{{{}}}", without_commands(part, false));
    let parts = if may_break { unbroken_parts(run) } else { vec![run] };
    parts.into_iter().map(set).collect::<Vec<_>>().join("\\allowbreak{}")
}

/// Cuts a long stretch with no space, but never inside a syllable.
fn unbroken_parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut width) = (Vec::new(), 0, 0);
    let mut previous = ' ';
    for (at, character) in text.char_indices() {
        let own_width = display_width(character.encode_utf8(&mut [0; 4]));
        if width >= LONGEST_UNBROKEN && own_width > 0 && !are_inseparable(previous, character) {
            parts.push(&text[start..at]);
            (start, width) = (at, 0);
        }
        width = if character == ' ' { 0 } else { width + own_width };
        previous = character;
    }
    parts.push(&text[start..]);
    parts
}

fn without_commands(text: &str, may_break: bool) -> String {
    if may_break {
        let parts: Vec<String> = unbroken_parts(text).into_iter().map(|part| without_commands(part, false)).collect();
        return parts.join("\\allowbreak{}");
    }
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '%' | '_' | '{' | '}' | '&' | '#' | '$' => escaped.extend(['\\', character]),
            '\\' => escaped.push_str("\\textbackslash{}"),
            '^' => escaped.push_str("\\textasciicircum{}"),
            '~' => escaped.push_str("\\textasciitilde{}"),
            '<' => escaped.push_str("\\textless{}"),
            '>' => escaped.push_str("\\textgreater{}"),
            // TeX would curl these three, and make `¡` or `¿` of a backquote after `!` or `?`.
            '"' => escaped.push_str("\\textquotedbl{}"),
            '\'' => escaped.push_str("\\textquotesingle{}"),
            '`' => escaped.push_str("\\textasciigrave{}"),
            // Without the braces, dashes would merge into one, and so would commas.
            '-' => escaped.push_str("-{}"),
            ',' if escaped.ends_with(',') => escaped.push_str("{},"),
            '\t' => escaped.push(' '),
            // These two decide how letters join. The other invisible characters would only look missing from a font.
            '\u{200C}' | '\u{200D}' => escaped.push(character),
            '\u{FE00}'..='\u{FE0F}' => {}
            _ if character.is_control() || is_invisible(character) => {}
            _ => escaped.push(character),
        }
    }
    escaped
}
