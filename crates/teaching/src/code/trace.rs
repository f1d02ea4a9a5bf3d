//! One moment of a program's run.

use super::line::Line;
use super::listing::{Listing, Textbook};
use std::fmt::Display;

/// Stands for the value of a variable that has none at this moment.
const UNSET: &str = "–";

/// A variable and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// As in the program.
    pub name: &'static str,
    /// As text. A long list is shortened.
    pub value: String,
    /// Whether the lines that have just run gave it this value.
    pub is_new: bool,
}

/// One moment of a run: the lit line has just done its work.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// The program, and where it is.
    pub listing: Listing,
    /// What has just happened, and why.
    pub note: String,
    /// The variables, in the same order at every moment.
    pub variables: Vec<Variable>,
}

impl Trace {
    /// `run` are the lines that led here from the moment before. The last of them is lit.
    pub(super) fn new(textbook: Textbook, lines: &[Line], run: &[Line], note: impl Into<String>) -> Self {
        let (&lit, passed) = run.split_last().unwrap_or((&lines[0], &[]));
        let listing = Listing { textbook, lines: lines.to_vec(), passed: passed.to_vec(), lit };
        Self { listing, note: note.into(), variables: Vec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.variables.push(Variable { name, value: value.to_string(), is_new: false });
        self
    }

    pub(super) fn with_optional(self, name: &'static str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(name, &value),
            None => self.with(name, &UNSET),
        }
    }

    /// Marks the variable that was added last as new, if any of the lines that set it has just run.
    pub(super) fn set_by(mut self, lines: &[Line]) -> Self {
        let has_run = |line: &Line| self.listing.lit == *line || self.listing.passed.contains(line);
        let is_new = lines.iter().any(has_run);
        if let Some(variable) = self.variables.last_mut() {
            variable.is_new = is_new;
        }
        self
    }

    /// The value of the variable with this name.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.variables.iter().find(|variable| variable.name == name).map(|variable| variable.value.as_str())
    }
}
