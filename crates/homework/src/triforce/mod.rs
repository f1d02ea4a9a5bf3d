//! The triforce as homework. Every picture in an output is judged, row by row.

mod reading;
mod scene;
mod task;
mod theories;
mod verdict;

use crate::assignment::matching::Matcher;
use crate::assignment::{Assignment, Judged, Test};
use crate::check::{LineKind, Reading, Report};
use crate::exercise::{Exercise, Given};
use crate::output::Line;
use crate::play::{Player, Typist};
use crate::python::{Scene, Trial};
use exercises::art::Triforce;

pub(crate) struct TriforceExercise;

impl Exercise for TriforceExercise {
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        verdict::check(given.input, lines, reading)
    }

    /// Where the size is not shown, the number of rows tells it.
    fn attribute(&self, matcher: &Matcher) -> Judged {
        let report = matcher.check(matcher.handed_in);
        let rows = report.reading.kinds.iter().filter(|&&kind| kind == LineKind::Result).count();
        let has_rows = |test: &Test| test.input.parse().is_ok_and(|wanted: Triforce| 2 * wanted.size() == rows);
        match matcher.tests_where(has_rows).first() {
            _ if !report.reading.inputs.is_empty() => matcher.as_read(report),
            _ if report.reading.run_starts.len() != 1 => matcher.of_no_test(report),
            Some(&index) => matcher.as_test(index),
            None => matcher.by_trial(report),
        }
    }

    fn scene(&self, trial: &Trial) -> Scene {
        scene::scene(trial)
    }

    fn player<'a>(&self, assignment: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Typist::of_input(assignment, test)))
    }
}
