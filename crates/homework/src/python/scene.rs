//! What the stage shows of a run. Each exercise makes its own.

use super::interpreter::{Execution, Operation};
use crate::assignment::{Assignment, Test};
use crate::check::{Report, Turn, plain_line};
use serde::{Deserialize, Serialize};

const MOST_ROWS: usize = 300;
const MOST_COLUMNS: usize = 300;

/// A figure that is played step by step. At step 0 nothing has happened yet.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// What is drawn.
    pub figure: Figure,
    /// For each step, the line of the program that takes it, or 0.
    pub lines: Vec<u32>,
    /// Where the program first differs from every right one.
    pub departure: Option<Departure>,
}

/// What is drawn.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are named after what they hold")]
pub enum Figure {
    /// A step is one of the clock's operations.
    Clock { marbles: u32, lower_trays_first: bool },
    /// A step is a turn.
    Search { min: i64, max: i64, turns: Vec<Turn> },
    /// A step is a row, drawn over the right picture.
    Rows { right: String, yours: Vec<String> },
    /// It has no steps.
    Averages(Vec<Average>),
    /// Nor has this.
    Texts { right: String, yours: String },
    /// A step is the next frame.
    Frames(Vec<String>),
}

/// One of the guesser's experiments.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Average {
    /// Its line in the input.
    pub experiment: String,
    /// With C's `rand()`.
    pub right: String,
    /// What the program printed for it.
    pub yours: String,
}

/// The first thing that no right program does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    /// The step at which the stage stops.
    pub step: usize,
    /// The line of the program, or 0.
    pub line: u32,
    /// For the clock, the minute, counted from 1. It is 0 where the clock is set up wrongly.
    pub minute: Option<u64>,
    /// What it did, and what a right program does.
    pub words: String,
}

/// All that is known of one run.
pub(crate) struct Trial<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) test: &'a Test,
    pub(super) execution: &'a Execution,
    /// What was judged: the transcript, or a file.
    pub(crate) output: &'a str,
    pub(crate) report: &'a Report,
}

impl Trial<'_> {
    /// The judge has the last word, so a run that passes has not departed, however it went about its work.
    pub(super) fn scene(&self) -> Scene {
        let mut scene = self.assignment.exercise().scene(self);
        scene.departure = self.unfilled_braces().or(scene.departure);
        scene.departure.take_if(|_| self.report.verdict.passes() && self.report.has_result);
        scene
    }

    /// The judge finds no number in `Is it {guess}?`, and cannot say why.
    fn unfilled_braces(&self) -> Option<Departure> {
        let (name, row) = self.rows().iter().zip(1..).find_map(|(text, row)| {
            let (name, _) = text.split_once('{')?.1.split_once('}')?;
            name.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| (name.to_owned(), row))
        })?;
        let words = format!("It prints “{{{name}}}” as it stands. For the value, put an f before the quotation mark.");
        Some(Departure { step: 0, line: self.line_of_row(row), minute: None, words })
            .filter(|_| !self.report.verdict.passes() && self.execution.error.is_none())
    }

    pub(crate) fn operations(&self) -> &[Operation] {
        &self.execution.operations
    }

    /// The output's rows, as far as a stage has room.
    pub(crate) fn rows(&self) -> Vec<String> {
        self.output.lines().take(MOST_ROWS).map(|row| plain_line(row).chars().take(MOST_COLUMNS).collect()).collect()
    }

    /// The line of the program that printed this row of the output, which is counted from 1.
    pub(crate) fn line_of_row(&self, row: usize) -> u32 {
        let line = self.execution.row_lines.get(row.wrapping_sub(1));
        line.filter(|_| self.execution.written.is_empty()).copied().unwrap_or(0)
    }
}

impl Scene {
    pub(crate) fn beside_solution(trial: &Trial) -> Self {
        let right = trial.assignment.solution(trial.test);
        Self::still(Figure::Texts { right, yours: trial.rows().join("\n") }, trial)
    }

    /// A figure with no steps, which departs where the judge has found a line that differs.
    pub(crate) fn still(figure: Figure, trial: &Trial) -> Self {
        let departure = trial.report.difference.as_ref().map(|difference| Departure {
            step: 0,
            line: trial.line_of_row(difference.line),
            minute: None,
            words: format!("Row {} of the output is the first that differs.", difference.line),
        });
        Self { figure, lines: Vec::new(), departure }
    }

    pub(super) fn of_frames(frames: Vec<String>) -> Self {
        Self { lines: vec![0; frames.len().saturating_sub(1)], figure: Figure::Frames(frames), departure: None }
    }
}
