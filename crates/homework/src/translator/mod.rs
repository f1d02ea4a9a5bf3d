//! The translator as homework. Every pair of lines is judged, in any layout that keeps each gloss under its word.

mod attribution;
mod causes;
mod cursor;
mod leftovers;
mod matching;
mod pair;
mod printed_input;
mod reference;
mod task;
mod theory;
mod verdict;

use crate::assignment::matching::Matcher;
use crate::assignment::{Assignment, Judged, Test};
use crate::check::{Reading, Report};
use crate::exercise::{Exercise, Given};
use crate::output::Line;
use crate::play::{Player, Typist};

pub(crate) struct Translator;

impl Exercise for Translator {
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        verdict::check(given.input, given.glossary, given.order, lines, reading)
    }

    fn attribute(&self, matcher: &Matcher) -> Judged {
        attribution::by_words(matcher).unwrap_or_else(|| matcher.as_right_or_none())
    }

    fn run_starts(&self, assignment: &Assignment, lines: &[Line], _: &Report) -> Vec<usize> {
        attribution::run_starts(&assignment.tests, lines)
    }

    fn player<'a>(&self, _: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Typist::of_file_name(test, None)))
    }
}
