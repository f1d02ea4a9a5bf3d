//! Three-of-a-crime as homework. The clues and the accusations of a transcript are held against its perpetrators.

mod games;
mod lists;
mod reading;
mod roster;
mod rules;
mod sentences;
mod task;
mod verdict;

use crate::assignment::matching::Matcher;
use crate::assignment::{Assignment, Judged, Test};
use crate::check::{Reading, Report, Verdict};
use crate::exercise::{Exercise, Given};
use crate::output::{Line, refuse_long_lines};
use crate::play::Player;

pub(crate) struct Crime;

impl Exercise for Crime {
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        refuse_long_lines(lines).unwrap_or_else(|| verdict::check(given.input, lines, reading))
    }

    /// A test says which game to play, and not what is typed in it.
    fn known_input(&self, _: String) -> String {
        String::new()
    }

    fn shows_input(&self, _: &Test, _: &str, _: &Report) -> bool {
        true
    }

    /// Any game will do for any of these tests.
    fn attribute(&self, matcher: &Matcher) -> Judged {
        let report = matcher.check(matcher.handed_in);
        let games = if report.verdict == Verdict::Unreadable { 0 } else { report.reading.inputs.len().max(1) };
        Judged { report, tests: (0..matcher.assignment.tests.len().min(games)).collect() }
    }

    /// Each game fills the next test that is open. A copy of a game fills none.
    fn share_out(&self, assignment: &Assignment, outputs: &mut [Judged], texts: &[&str]) {
        let mut open = 0..assignment.tests.len();
        for (index, judged) in outputs.iter_mut().enumerate() {
            let is_copy = texts[..index].iter().any(|earlier| earlier.trim() == texts[index].trim());
            let games = if is_copy { 0 } else { judged.tests.len() };
            judged.tests = open.by_ref().take(games).collect();
        }
    }

    fn player<'a>(&self, _: &'a Assignment, _: &'a Test) -> Option<Box<dyn Player + 'a>> {
        None
    }
}
