//! One line of output, as the readers get it.

use super::items::numbers_in;
use super::noise::Noise;
use super::tokens::Tokens;
use crate::check::Report;
use crate::check::corrections::Role;
use crate::check::reading::Place;
use base::text::floor_boundary;

/// Words and numbers are looked for in so much of a line.
pub(crate) const MAX_LINE_BYTES: usize = 100 * 1024;

/// A correction, as it applies to one line.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) role: Role,
    /// The byte at which the corrected number starts.
    pub(super) start: Option<usize>,
}

pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    /// All of it.
    pub(crate) printed: &'a str,
    /// Without what a tool added to its end, which happens where a program does not end its last line.
    pub(crate) text: &'a str,
    /// `text` in small letters.
    pub(crate) lower: &'a str,
    pub(super) noise: Option<Noise>,
    /// What was added to its end.
    pub(super) tail: Option<Noise>,
    pub(super) marks: Vec<Mark>,
}

impl<'a> Line<'a> {
    pub(crate) fn tokens(&self) -> Tokens<'a> {
        Tokens::of(&self.lower[..floor_boundary(self.lower, MAX_LINE_BYTES)])
    }

    /// The line up to this byte.
    pub(crate) fn start(&self, bytes: usize) -> Self {
        Self { text: &self.text[..bytes], lower: &self.lower[..bytes], marks: self.marks.clone(), ..*self }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether a reader has anything to look for in it.
    pub(crate) fn has_content(&self) -> bool {
        self.noise.is_none() && !self.is_blank()
    }

    pub(crate) fn has_number(&self) -> bool {
        self.text.contains(|next: char| next.is_ascii_digit())
    }

    /// How many words it has. A single letter is none.
    pub(crate) fn words(&self) -> usize {
        self.text.split(|next: char| !next.is_alphabetic()).filter(|word| word.len() > 1).count()
    }

    /// Whether it comes from a shell or an editor, and so stands between two runs of the program.
    pub(crate) fn is_from_tool(&self) -> bool {
        matches!(self.noise, Some(Noise::Command | Noise::Tool | Noise::Crash))
    }

    pub(crate) fn is_menu(&self) -> bool {
        self.noise == Some(Noise::Menu)
    }

    pub(crate) fn is_rule(&self) -> bool {
        self.noise == Some(Noise::Rule)
    }

    /// Whether the user has marked it as noise.
    pub(crate) fn is_struck_out(&self) -> bool {
        self.noise == Some(Noise::StruckOut)
    }

    /// The role that the user gave the line.
    pub(crate) fn role(&self) -> Option<Role> {
        self.marks.iter().find(|mark| mark.start.is_none()).map(|mark| mark.role)
    }

    /// The role that the user gave the number which starts at this byte.
    pub(crate) fn role_at(&self, start: usize) -> Option<Role> {
        self.marks.iter().find(|mark| mark.start == Some(start)).map(|mark| mark.role)
    }

    pub(crate) fn has_role(&self, role: Role) -> bool {
        self.marks.iter().any(|mark| mark.role == role)
    }

    pub(crate) fn place(&self, start: usize) -> Place {
        Place { line: self.number, start: Some(start) }
    }

    /// The whole numbers that a command hands to the program, as in `./clock 30` or `echo 30 | ./clock`.
    pub(crate) fn arguments(&self) -> Vec<(Place, i64)> {
        let is_edge = |next: Option<char>| next.is_none_or(|next| matches!(next, ' ' | '"' | '\''));
        let command = self.text.find(['$', '%', '>', '#']).unwrap_or(0);
        let mut arguments = Vec::new();
        for span in numbers_in(self.text).filter(|span| self.noise == Some(Noise::Command) && span.start > command) {
            if is_edge(self.text[..span.start].chars().next_back()) && is_edge(self.text[span.end..].chars().next()) {
                arguments.extend(self.text[span.clone()].parse().ok().map(|value| (self.place(span.start), value)));
            }
        }
        arguments
    }
}

/// A line with `0` for each of its numbers. The lines that one `print` writes have one shape.
pub(crate) fn shape(line: &str) -> String {
    let (mut shape, mut copied) = (String::new(), 0);
    for span in numbers_in(line) {
        shape.extend([&line[copied..span.start], "0"]);
        copied = span.end;
    }
    shape + &line[copied..]
}

/// The report on an output with a line that is too long to be read whole.
pub(crate) fn refuse_long_lines(lines: &[Line]) -> Option<Report> {
    let line = lines.iter().find(|line| line.text.len() > MAX_LINE_BYTES)?;
    Some(Report::unreadable(format!("Line {} is longer than 100 KB. Paste only the results.", line.number)))
}
