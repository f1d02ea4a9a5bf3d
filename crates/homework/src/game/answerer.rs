//! The player who types the range, and answers each question honestly.

use super::round::Round;
use crate::assignment::{Assignment, Test, judge_run};
use crate::check::{Submission, Verdict, check};
use crate::play::{Ending, Pause, Player, Printed, Ran, Reply};
use base::names::NamedVariant;
use std::collections::VecDeque;

pub(super) struct Answerer<'a> {
    assignment: &'a Assignment,
    test: &'a Test,
    round: Round,
    /// The lines of the range that are still to be typed.
    bounds: VecDeque<String>,
    answers: u32,
    /// So many lines of the transcript have had their reply.
    answered_lines: usize,
    /// The attempt with both bounds on one line, while one with a line for each is being made.
    first_attempt: Option<Ran>,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(assignment: &'a Assignment, test: &'a Test, round: Round) -> Self {
        let bounds = [round.typed_range()].into();
        Self { assignment, test, round, bounds, answers: 0, answered_lines: 0, first_attempt: None }
    }

    fn answer(&mut self, pause: Pause, transcript: &str) -> Reply {
        let so_far = Submission { input: self.round.typed_range(), output: transcript.into(), ..Submission::default() };
        let report = check(self.assignment.program, &so_far);
        let is_right = report.verdict == Verdict::Right;
        let is_over = (is_right && self.round.is_found_in(&report)) || self.answers >= self.round.patience();
        match report.reading.turns.last().filter(|turn| turn.line > self.answered_lines && !is_over) {
            Some(question) => {
                self.answers += 1;
                Reply::Type(self.round.answer(question.number).name().into())
            }
            None if pause == Pause::Reads || is_right => Reply::Stop,
            None => Reply::Wait,
        }
    }
}

impl Player for Answerer<'_> {
    fn reply(&mut self, pause: Pause, Printed { transcript, .. }: &Printed) -> Reply {
        let reply = self.bounds.pop_front().map_or_else(|| self.answer(pause, transcript), Reply::Type);
        if let Reply::Type(_) = reply {
            // The line that is typed on is complete after that.
            self.answered_lines = transcript.matches('\n').count() + 1;
        }
        reply
    }

    /// The exercise has both bounds on one line, but a program that reads a line for each is as good.
    fn end(&mut self, ending: Ending, printed: &Printed) -> Option<Ran> {
        let ran = Ran { output: printed.transcript.clone(), ending };
        let got_going = self.answers > 0
            || judge_run(self.assignment, self.test, &ran.output, &ran.ending, &Default::default()).verdict.passes();
        match self.first_attempt.take() {
            _ if got_going => Some(ran),
            None if matches!(ran.ending, Ending::Exited(1..) | Ending::Waited) => {
                self.bounds = self.round.typed_range().split(' ').map(String::from).collect();
                self.first_attempt = Some(ran);
                None
            }
            first_attempt => first_attempt.or(Some(ran)),
        }
    }
}
