//! The player who types the range, and answers each question honestly.

use super::round::Round;
use crate::assignment::{Assignment, Test};
use crate::check::check;
use crate::play::Player;
use base::names::NamedVariant;

pub(super) struct Answerer<'a> {
    assignment: &'a Assignment,
    test: &'a Test,
    round: Round,
    answers: u32,
    /// So many lines of the transcript have had their reply.
    answered_lines: usize,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(assignment: &'a Assignment, test: &'a Test, round: Round) -> Self {
        Self { assignment, test, round, answers: 0, answered_lines: 0 }
    }

    fn new_guess(&self, transcript: &str) -> Option<i64> {
        let report = check(self.assignment.program, &self.assignment.submission(self.test, transcript));
        report.reading.turns.last().filter(|turn| turn.line > self.answered_lines).map(|turn| turn.number)
    }
}

impl Player for Answerer<'_> {
    /// The exercise has both bounds on one line, but a program that reads a line for each is as good.
    fn ways(&self) -> Vec<Vec<String>> {
        let range = self.round.typed_range();
        vec![vec![range.clone()], range.split(' ').map(String::from).collect()]
    }

    fn is_part_of_result(&self) -> bool {
        true
    }

    fn answer(&mut self, transcript: &str) -> Option<String> {
        if self.answers >= self.round.patience() {
            return None;
        }
        // The judge takes a number in any wording for a guess once it has an answer, so it is shown one.
        let guess = self.new_guess(transcript).or_else(|| self.new_guess(&format!("{transcript}\nh\n")))?;
        self.answers += 1;
        // The line that is typed on is complete after that.
        self.answered_lines = transcript.matches('\n').count() + 1;
        Some(self.round.answer(guess).name().into())
    }
}
