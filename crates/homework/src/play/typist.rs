//! The player who has one line to type, or none. A program that asks for more is ended, or told that there is no more.

use super::{Ending, Pause, Player, Printed, Ran, Reply};
use crate::assignment::{Assignment, Test};
use crate::check::{Verdict, check};

pub(crate) struct Typist<'a> {
    assignment: &'a Assignment,
    test: &'a Test,
    /// What is still to be typed.
    line: Option<String>,
    /// Whether a program may well do without it, having its input in a file.
    is_optional: bool,
    /// Whether nothing is typed unless the program is seen to read.
    waits_to_be_asked: bool,
    has_ended_input: bool,
    /// The transcript at the moment when the program asked for more than there is.
    when_stuck: Option<String>,
}

impl<'a> Typist<'a> {
    /// Types the test's input.
    pub(crate) fn of_input(assignment: &'a Assignment, test: &'a Test) -> Self {
        Self { line: Some(assignment.typed(test)), is_optional: false, ..Self::of_file_name(assignment, test, None) }
    }

    /// Types the name of the input's file, if the program asks for that.
    pub(crate) fn of_file_name(assignment: &'a Assignment, test: &'a Test, name: Option<&str>) -> Self {
        let line = name.map(String::from);
        Self {
            assignment,
            test,
            line,
            is_optional: true,
            waits_to_be_asked: name.is_some(),
            has_ended_input: false,
            when_stuck: None,
        }
    }

    fn verdict(&self, printed: &Printed) -> Verdict {
        let output = printed.written.as_ref().unwrap_or(&printed.transcript);
        check(self.assignment.program, &self.assignment.submission(self.test, output)).verdict
    }
}

impl Player for Typist<'_> {
    fn reply(&mut self, pause: Pause, printed: &Printed) -> Reply {
        let has_input = self.is_optional || self.line.is_none();
        if pause != Pause::Rests && has_input && self.verdict(printed).passes() {
            return Reply::Stop;
        }
        let reads = pause == Pause::Reads;
        if !reads && self.waits_to_be_asked {
            Reply::Wait
        } else if let Some(line) = self.line.take() {
            Reply::Type(line)
        } else if reads && (self.has_ended_input || self.verdict(printed) == Verdict::Wrong) {
            Reply::Stop
        } else if !self.has_ended_input {
            self.when_stuck = reads.then(|| printed.transcript.clone());
            self.has_ended_input = true;
            Reply::EndInput
        } else {
            Reply::Wait
        }
    }

    fn end(&mut self, ending: Ending, printed: &Printed) -> Option<Ran> {
        // One that reads all of its input before it prints has now done so. Any other was simply waiting.
        let has_result =
            || matches!(ending, Ending::Exited(0) | Ending::Waited) && self.verdict(printed) != Verdict::Unreadable;
        Some(match &self.when_stuck {
            Some(output) if !has_result() => Ran { output: output.clone(), ending: Ending::Waited },
            _ => Ran { output: printed.transcript.clone(), ending },
        })
    }
}
