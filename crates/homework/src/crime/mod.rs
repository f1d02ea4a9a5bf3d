//! Three-of-a-crime as homework. The clues and the accusations of a transcript are held against its perpetrators.

mod attribution;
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
use crate::check::{Reading, Report};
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

    fn attribute(&self, matcher: &Matcher) -> Judged {
        attribution::by_outcome(matcher)
    }

    fn share_out(&self, runs: &mut [Judged]) {
        attribution::one_test_a_game(runs);
    }

    fn player<'a>(&self, _: &'a Assignment, _: &'a Test) -> Option<Box<dyn Player + 'a>> {
        None
    }
}
