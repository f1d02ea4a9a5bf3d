//! The guessing game as homework. Every question of every game in a transcript is judged.

mod answerer;
mod bounds;
mod played;
mod reading;
mod remarks;
mod round;
mod rules;
mod strategies;
mod task;
mod verdict;

pub use strategies::Mistake;

use crate::assignment::{Assignment, Test};
use crate::check::{CauseKind, Reading, Report, Verdict};
use crate::exercise::{Exercise, Given};
use crate::output::Line;
use crate::play::{Fault, Player};
use answerer::Answerer;
use round::Round;

pub(crate) struct GuessingGame;

impl Exercise for GuessingGame {
    /// No line is too long: an endless game may well stand on one, and its start is enough to judge it.
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        verdict::check(given.input, lines, reading)
    }

    fn shows_input(&self, test: &Test, typed: &str, report: &Report) -> bool {
        // A wrong game may never get to its secret.
        let finds_secret =
            report.verdict == Verdict::Wrong || round_of(test).is_some_and(|round| round.is_found_in(report));
        report.reading.has_input(typed) && finds_secret
    }

    fn missed_input(&self, label: &str) -> Fault {
        let summary = format!("In the game {label}, the program stopped before it had found the secret.");
        let advice = "Ask until the answer is c, or until one number is left.";
        Fault::new(CauseKind::GivesUp, "It stops too soon", summary, advice)
    }

    fn player<'a>(&self, assignment: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Answerer::new(assignment, test, round_of(test)?)))
    }
}

fn round_of(test: &Test) -> Option<Round> {
    test.input.parse().ok()
}
