//! A program with one line lit, as pseudocode or as the textbook's Rust.

use super::line::Line;
use strum::{IntoStaticStr, VariantArray};

const SPACES_PER_INDENT: usize = 4;

/// How a program is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// Pseudocode, which follows the page's settings.
    Pseudo,
    /// The exercise's program in `examples/`.
    Rust,
}

/// What a line has to do with this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    Plain,
    /// It ran on the way from the moment before.
    Passed,
    /// It is the current line.
    Lit,
}

/// One line, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// How deep it is nested.
    pub indent: usize,
    /// Its text, without the indentation.
    pub text: &'static str,
    /// Whether it is lit.
    pub mark: Mark,
    /// What the page does instead, where its settings depart from this line of the textbook.
    pub departure: Option<&'static str>,
}

impl Row {
    /// Whether the line is nothing but a comment.
    pub fn is_comment(&self) -> bool {
        self.text.starts_with("//")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Textbook {
    Source(&'static str),
    /// Why the textbook has no such program.
    Missing(&'static str),
}

/// A program, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub(super) textbook: Textbook,
    pub(super) lines: Vec<Line>,
    pub(super) passed: Vec<Line>,
    pub(super) lit: Line,
}

impl Listing {
    /// Why there is only pseudocode, if that is so.
    pub fn why_no_rust(&self) -> Option<&'static str> {
        match self.textbook {
            Textbook::Source(_) => None,
            Textbook::Missing(reason) => Some(reason),
        }
    }

    /// Every line from the top. Where the textbook has no such program, it is pseudocode in either case.
    pub fn rows(&self, notation: Notation) -> Vec<Row> {
        match (notation, self.textbook) {
            (Notation::Rust, Textbook::Source(source)) => self.rust_rows(source),
            _ => self.lines.iter().map(|&line| self.pseudo_row(line)).collect(),
        }
    }

    fn pseudo_row(&self, line: Line) -> Row {
        Row { indent: line.indent, text: line.pseudo, mark: self.mark_of(line), departure: None }
    }

    fn rust_rows(&self, source: &'static str) -> Vec<Row> {
        let source: Vec<&str> = source.lines().collect();
        let plain_row = |line: &&'static str| {
            let text = line.trim_start();
            Row { indent: (line.len() - text.len()) / SPACES_PER_INDENT, text, mark: Mark::Plain, departure: None }
        };
        let mut rows: Vec<Row> = source.iter().map(plain_row).collect();
        for &line in &self.lines {
            for place in line.places_in(&source) {
                rows[place].mark = self.mark_of(line);
                rows[place].departure = line.departure;
            }
        }
        rows
    }

    fn mark_of(&self, line: Line) -> Mark {
        if line == self.lit {
            Mark::Lit
        } else if self.passed.contains(&line) {
            Mark::Passed
        } else {
            Mark::Plain
        }
    }
}
