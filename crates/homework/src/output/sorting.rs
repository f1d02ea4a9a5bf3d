//! Splits an output into lines, marks those that are noise, and applies the user's corrections.

use super::items::numbers_in;
use super::line::{Line, Mark, shape};
use super::noise::{Noise, noise_of, pattern, tail_of};
use super::tidy::Tidied;
use crate::check::corrections::{Correction, Corrections, Role};
use base::text::floor_boundary;
use regex_lite::Regex;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::sync::LazyLock;

/// A line shows within so many bytes whether it is noise.
const TELLING_BYTES: usize = 200;
const MOST_KNOWN_SHAPES: usize = 10_000;

// A long trace has few shapes, and so has a whole class, so the patterns run seldom.
thread_local!(static KNOWN_SHAPES: RefCell<FxHashMap<String, Option<Noise>>> = RefCell::default());

/// A command whose output is not the program's: a compiler's, or a listing of files or of source code.
static OTHER_COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"[$%>\#]\s*((ls|dir|pwd|date|whoami|uname|git|gcc|g\+\+|clang|javac)(\s[^;&|]*)?
          | (cat|type|more)\s\S+\.(c|cpp|h|java|py) | \w+\s--?version)$",
    )
});

pub(crate) fn lines_of<'a>(output: &'a Tidied, corrections: &Corrections) -> Vec<Line<'a>> {
    let mut sorter = Sorter::default();
    let mut lines: Vec<Line> = Vec::new();
    for (printed, lower) in output.text.lines().zip(output.lower.lines()) {
        lines.push(sorter.line(lines.len() + 1, printed, lower));
    }
    mark_what_tools_go_on_to_say(&mut lines);
    drop_marks_of_missing_line_ends(&mut lines);
    for correction in corrections.iter() {
        apply(correction, &mut lines);
    }
    lines
}

#[derive(Default)]
struct Sorter<'a> {
    /// The `student@` of the shell's prompt, once that has been seen.
    user: Option<&'a str>,
}

impl<'a> Sorter<'a> {
    fn line(&mut self, number: usize, printed: &'a str, lower: &'a str) -> Line<'a> {
        let mut line = Line { number, printed, text: printed, lower, noise: None, tail: None, marks: Vec::new() };
        line.noise = noise(printed);
        let own_prompt = self.user.and_then(|user| printed.find(user)).filter(|&at| at > 0);
        let tail = match tail_of(printed, lower) {
            Some((_, Noise::Command)) if own_prompt.is_some() => own_prompt.map(|at| (at, Noise::Command)),
            _ if line.is_from_tool() => None,
            tail => tail,
        };
        if let Some((at, tail)) = tail {
            let text = printed[..at].trim_end();
            if text.is_empty() {
                line.noise = Some(tail);
            } else {
                (line.text, line.lower, line.tail) = (text, &lower[..text.len()], Some(tail));
                line.noise = noise(text);
            }
        }
        if line.noise == Some(Noise::Command) && self.user.is_none() {
            self.user = printed.find('@').map(|at| &printed[..=at]);
        }
        line
    }
}

fn noise(text: &str) -> Option<Noise> {
    let start = &text[..floor_boundary(text, TELLING_BYTES)];
    let is_list = start.bytes().filter(u8::is_ascii_digit).count() > 20;
    // Lists differ in where their long and short numbers stand, which says nothing about them.
    let key = if is_list { shape(start) } else { start.replace(|next: char| next.is_ascii_digit(), "0") };
    KNOWN_SHAPES.with_borrow_mut(|known| {
        if known.len() == MOST_KNOWN_SHAPES {
            known.clear();
        }
        *known.entry(key).or_insert_with(|| noise_of(start))
    })
}

/// Where a program does not end its last line, zsh and fish show that with a sign.
fn drop_marks_of_missing_line_ends(lines: &mut [Line]) {
    let mut is_last = true;
    for line in lines.iter_mut().rev().filter(|line| !line.is_blank()) {
        let is_percentage = |rest: &str| rest.ends_with(|last: char| last.is_ascii_digit()) && line.text.ends_with('%');
        let rest = line.text.strip_suffix(['%', '⏎', '¶']).filter(|rest| !is_percentage(rest)).map(str::trim_end);
        if let Some(rest) = rest.filter(|_| (is_last || line.tail.is_some()) && !line.is_from_tool()) {
            (line.text, line.lower) = (rest, &line.lower[..rest.len()]);
        }
        is_last = line.is_from_tool() || (is_last && !line.has_content());
    }
}

/// The frames under a stack trace, the source under a compiler's warning, and the output of other commands.
fn mark_what_tools_go_on_to_say(lines: &mut [Line]) {
    let last_command = lines.iter().rposition(|line| line.noise == Some(Noise::Command)).unwrap_or(0);
    let (mut above, mut is_other_output) = (None, false);
    for (index, line) in lines.iter_mut().enumerate() {
        let is_indented = line.text.starts_with([' ', '\t']);
        let goes_on = match above {
            Some(Noise::Crash) => is_indented,
            Some(Noise::Tool) => is_indented && line.text.contains(['|', '^', ';']),
            _ => false,
        };
        if line.noise == Some(Noise::Command) {
            is_other_output = index < last_command && OTHER_COMMAND.is_match(line.text);
        } else if is_other_output || (goes_on && line.noise != Some(Noise::Crash)) {
            line.noise = Some(Noise::Tool);
        }
        if !goes_on {
            above = line.tail.or(line.noise);
        }
    }
}

/// One click settles every line with the same wording, so output in another language needs only a few.
fn apply(correction: Correction, lines: &mut [Line]) {
    let Some(clicked) = lines.get_mut(correction.line.wrapping_sub(1)) else { return };
    if correction.role == Role::Noise {
        (clicked.noise, clicked.tail) = (Some(Noise::StruckOut), None);
        return;
    }
    let wording = shape(clicked.printed);
    let has_words = wording.contains(char::is_alphabetic);
    for line in lines {
        let is_alike = || has_words && !line.is_struck_out() && shape(line.printed) == wording;
        if line.number != correction.line && !is_alike() {
            continue;
        }
        let nth = |nth: usize| numbers_in(line.text).nth(nth.saturating_sub(1));
        let number = if correction.role.is_of_number() { nth(correction.number.unwrap_or(1)) } else { None };
        if correction.role.is_of_number() && number.is_none() {
            continue;
        }
        let mark = Mark { role: correction.role, start: number.map(|span| span.start) };
        line.marks.retain(|other| other.start != mark.start);
        line.marks.push(mark);
        line.noise = None;
    }
}
