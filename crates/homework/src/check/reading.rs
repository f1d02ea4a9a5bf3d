//! How an output was read: what each line is, and what was taken from which.

use super::corrections::Role;
use crate::output::Line;
use base::text::grouped;
use exercises::guessing::{Answer, Range};
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

/// A sentence names so many of the things that were taken.
const MOST_NAMED: usize = 12;

/// What a line of output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum LineKind {
    /// What shells, editors and build tools add, and menus, banners, names and timings.
    Noise,
    /// The program asks for something.
    Prompt,
    /// The program shows its work.
    Trace,
    /// What was typed, as the terminal or the program repeated it.
    Input,
    /// The answer, or a part of it.
    Result,
    /// The report of a crash.
    Crash,
}

/// One thing that was taken from the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Taken {
    /// What it is, such as `30 marbles`.
    pub words: String,
    /// The line that it starts on, counted from 1. `None` if it comes from the input instead.
    pub line: Option<usize>,
    /// The line that it ends on.
    pub last_line: Option<usize>,
    /// For a number, the byte of its line at which it starts.
    pub start: Option<usize>,
}

/// A number that a guessing game has named. As text: `50 too high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The line that it is on, counted from 1.
    pub line: usize,
    /// The number.
    pub number: i64,
    /// What became of it.
    pub fate: Fate,
}

impl Turn {
    /// What is left of the range after this turn. An answer that would leave nothing changes nothing.
    pub fn narrowed(&self, range: Range) -> Range {
        match self.fate {
            Fate::Answered(answer) => range.after(self.number, answer).unwrap_or(range),
            Fate::Asked | Fate::Announced => range,
        }
    }
}

/// What became of a number in a guessing game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// It was asked about, and no answer is known.
    Asked,
    /// It was asked about, and got this answer.
    Answered(Answer),
    /// It was said to be the secret.
    Announced,
}

/// How an output was read. As text: `30 marbles (line 1), 210 cycles (line 4)`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// What each line is, up to the last that is not empty.
    pub kinds: Vec<LineKind>,
    /// What the verdict rests on, in the order of the lines.
    pub taken: Vec<Taken>,
    /// The input of each run that was judged, as one would type it: `30`, `121 1 100 100`, `1 100`, or the text.
    pub inputs: Vec<String>,
    /// The first line of each run, where the reader tells runs apart.
    #[serde(default)]
    pub run_starts: Vec<usize>,
    /// What was played, in a guessing game.
    pub turns: Vec<Turn>,
    /// Where the reading is in doubt, the click that would settle it.
    pub wanted: Option<Role>,
}

impl Reading {
    /// A line is noise until a reader finds a use for it.
    pub(crate) fn of_noise(lines: usize) -> Self {
        Self { kinds: vec![LineKind::Noise; lines], ..Self::default() }
    }

    /// A line that is several things, such as a prompt and a result, counts as the weightiest.
    pub(crate) fn sort(&mut self, line: usize, kind: LineKind) {
        self.kinds[line - 1] = self.kinds[line - 1].max(kind);
    }

    /// Whether a run had this input, however it was spaced.
    pub(crate) fn has_input(&self, wanted: &str) -> bool {
        self.inputs.iter().any(|input| input.split_whitespace().eq(wanted.split_whitespace()))
    }

    pub(crate) fn kind(&self, line: usize) -> LineKind {
        self.kinds[line - 1]
    }

    /// All that `read` takes is of one run.
    pub(crate) fn of_one_run<Found>(&mut self, read: impl FnOnce(&mut Self) -> Found) -> Found {
        let earlier = self.taken.len();
        let found = read(self);
        self.run_starts.extend(self.taken[earlier..].iter().filter_map(|taken| taken.line).min());
        found
    }

    /// What the program went on to print after this line, and no reader had a use for. A result may hide there.
    pub(crate) fn unread_after<'a>(&self, lines: &'a [Line<'a>], last: usize) -> impl Iterator<Item = &'a Line<'a>> {
        let is_unread = |line: &&Line| line.has_content() && self.kind(line.number) == LineKind::Noise;
        lines[last..].iter().take_while(|line| !line.is_from_tool()).filter(is_unread)
    }

    pub(crate) fn take(&mut self, place: Place, kind: LineKind, words: String) {
        self.sort(place.line, kind);
        self.taken.push(Taken { words, line: Some(place.line), last_line: Some(place.line), start: place.start });
    }

    pub(crate) fn take_lines(&mut self, first: usize, last: usize, words: String) {
        self.taken.push(Taken { words, line: Some(first), last_line: Some(last), start: None });
    }

    /// Takes something that was typed: from its place in the output, or else from the input.
    pub(crate) fn take_given(&mut self, place: Option<Place>, words: String) {
        match place {
            Some(place) => self.take(place, LineKind::Input, words),
            None => self.taken.push(Taken { words, line: None, last_line: None, start: None }),
        }
    }
}

/// A line of the output, or one number on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) start: Option<usize>,
}

impl Place {
    pub(crate) fn line(line: usize) -> Self {
        Self { line, start: None }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let fate = match self.fate {
            Fate::Asked => "asked",
            Fate::Answered(answer) => answer.words(),
            Fate::Announced => "announced",
        };
        write!(formatter, "{} {fate}", self.number)
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.last_line) {
            (Some(first), Some(last)) if last > first => write!(formatter, "{} (lines {first} to {last})", self.words),
            (Some(line), _) => write!(formatter, "{} (line {line})", self.words),
            (None, _) => write!(formatter, "{} (from the input)", self.words),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let named: Vec<String> = self.taken.iter().take(MOST_NAMED).map(Taken::to_string).collect();
        formatter.write_str(&named.join(", "))?;
        match self.taken.len() - named.len() {
            0 => Ok(()),
            more => write!(formatter, " and {} more", grouped(more)),
        }
    }
}
