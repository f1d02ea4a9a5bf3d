//! The triforce as homework. Every picture in an output is judged, row by row.

mod reading;
mod task;
mod theories;
mod verdict;

use crate::assignment::{Assignment, Test};
use crate::check::{Reading, Report};
use crate::exercise::{Exercise, Given};
use crate::output::Line;
use crate::play::{Player, Typist};

pub(crate) struct TriforceExercise;

impl Exercise for TriforceExercise {
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        verdict::check(given.input, lines, reading)
    }

    fn player<'a>(&self, assignment: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Typist::of_input(assignment, test)))
    }
}
