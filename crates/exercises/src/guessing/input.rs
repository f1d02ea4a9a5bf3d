//! The guesser's input file, with each bad line named and the good ones kept.

use super::experiment::Experiment;
use super::input_line::{Line, LineReader};
use base::text::quoted;
use base::{InputError, Resumable, share};
use std::ops::Range;
use std::rc::Rc;

/// The most lines that one input may have.
pub const MAX_LINES: usize = 100_000;
const LINES_PER_STEP: usize = 100;

/// The seven experiments of the lab.
pub const LAB_INPUT: &str = "121 1 100 100\n122 1 100 1000\n123 1 100 10000\n123 2 101 10000\n123 -49 50 10000\n\
                             124 1 1000 10000\n125 1 10000 10000\n";

/// A file of experiments, one a line: `seed min max simulations`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// The good lines.
    pub experiments: Vec<Experiment>,
    /// The line number of each, from 1.
    pub line_numbers: Vec<usize>,
    /// The bad lines, each named by its number and cause.
    pub problems: Vec<String>,
    /// The titles and headers above the data, listed in case one was a mistyped experiment.
    pub skipped: Vec<String>,
}

impl Input {
    /// Reads every line that it can. Only an input with too many lines is refused whole.
    ///
    /// # Errors
    ///
    /// If there are too many lines. A line that cannot be read is no error.
    pub fn read(text: &str) -> Result<Self, InputError> {
        InputReader::new(text.into()).finish().input
    }
}

/// [`Input::read`] in steps, for a page that must stay alive.
pub struct InputReader {
    text: Rc<str>,
    unread: Range<usize>,
    lines_read: usize,
    line_reader: LineReader,
    input: Result<Input, InputError>,
}

impl InputReader {
    /// A reader that has read nothing yet.
    pub fn new(text: Rc<str>) -> Self {
        let content = text.trim_end();
        let mut unread = content.len() - content.trim_start_matches('\u{FEFF}').len()..content.len();
        let mut input = Ok(Input::default());
        if content.lines().nth(MAX_LINES).is_some() {
            input = Err(InputError::new("The input has more than 100,000 lines, which is the limit."));
            unread.start = unread.end;
        }
        Self { text, unread, lines_read: 0, line_reader: LineReader::new(), input }
    }

    /// The input, once the work is finished.
    pub fn input(&self) -> Option<&Result<Input, InputError>> {
        self.unread.is_empty().then_some(&self.input)
    }
}

impl Resumable for InputReader {
    fn advance(&mut self) -> bool {
        let Ok(input) = &mut self.input else { return true };
        for line in self.text[self.unread.clone()].split_inclusive('\n').take(LINES_PER_STEP) {
            self.unread.start += line.len();
            self.lines_read += 1;
            let number = self.lines_read;
            let is_above_data = input.experiments.is_empty() && input.problems.is_empty();
            match self.line_reader.read(line, is_above_data) {
                Ok(Line::Empty) => {}
                Ok(Line::Title(title)) => input.skipped.push(format!("Line {number}: {}", quoted(title))),
                Ok(Line::Experiment(experiment)) => {
                    input.experiments.push(experiment);
                    input.line_numbers.push(number);
                }
                Err(cause) => input.problems.push(format!("Line {number}: {cause}")),
            }
        }
        self.unread.is_empty()
    }

    fn progress(&self) -> f64 {
        share(self.unread.start, self.unread.end)
    }
}
