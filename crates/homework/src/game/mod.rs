//! The guessing game as homework. Every question of every game in a transcript is judged.

mod answerer;
mod attribution;
mod bounds;
mod fraction;
mod played;
mod reading;
mod remarks;
mod round;
mod rules;
mod scene;
mod strategies;
mod task;
mod verdict;

pub use strategies::Mistake;

use crate::assignment::matching::Matcher;
use crate::assignment::{Assignment, Judged, Test};
use crate::check::{CauseKind, Reading, Report};
use crate::exercise::{Exercise, Given};
use crate::output::Line;
use crate::play::{Fault, Player};
use crate::python::{Scene, Trial};
use answerer::Answerer;
use round::Round;

pub(crate) struct GuessingGame;

impl Exercise for GuessingGame {
    /// No line is too long: an endless game may well stand on one, and its start is enough to judge it.
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        verdict::check(given.input, lines, reading)
    }

    fn shows_input(&self, test: &Test, typed: &str, report: &Report) -> bool {
        report.reading.has_input(typed) && round_of(test).is_some_and(|round| round.is_found_in(report))
    }

    fn attribute(&self, matcher: &Matcher) -> Judged {
        attribution::by_range(matcher)
    }

    fn share_out(&self, runs: &mut [Judged]) {
        attribution::one_test_a_wrong_game(runs);
    }

    /// A paste of such a game passes, but the tests type the exercise's letters.
    fn excuse_for_miss(&self, report: &Report) -> Option<&'static str> {
        report.notes.iter().any(|note| note.contains(verdict::OWN_LETTERS)).then_some(verdict::OWN_LETTERS)
    }

    fn missed_input(&self, label: &str) -> Fault {
        let summary = format!("In the game {label}, the program stopped before it had found the secret.");
        let advice = "Ask until the answer is c, or until one number is left.";
        Fault::new(CauseKind::GivesUp, "It stops too soon", summary, advice)
    }

    fn scene(&self, trial: &Trial) -> Scene {
        scene::scene(trial)
    }

    fn player<'a>(&self, assignment: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Answerer::new(assignment, test, round_of(test)?)))
    }
}

fn round_of(test: &Test) -> Option<Round> {
    test.input.parse().ok()
}
