//! The number guesser as homework. It has to print one exact line for each experiment.

mod attribution;
mod input;
mod printed;
mod reading;
mod runs;
mod scene;
mod survey;
mod task;
mod theory;
mod trials;
mod verdict;

use crate::assignment::matching::Matcher;
use crate::assignment::{Assignment, EXPERIMENTS_FILE, Judged, Test};
use crate::check::{Cause, CauseKind, Reading, Report, Variant};
use crate::exercise::{Exercise, Given};
use crate::output::{Line, refuse_long_lines};
use crate::play::{Player, Typist};
use crate::python::{Scene, Trial};
use exercises::guessing::{Experiment, Midpoint};

pub(crate) struct Guesser;

impl Exercise for Guesser {
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        refuse_long_lines(lines).unwrap_or_else(|| runs::check(given.input, given.language, lines, reading))
    }

    fn rests_on(&self, variant: Variant, report: &Report) -> bool {
        if variant != Variant::OtherMidpoint {
            return report.has_cause(CauseKind::Variant(variant));
        }
        // The report has each library and midpoint that fits.
        let midpoint =
            |cause: &Cause| if let CauseKind::Library(_, midpoint) = cause.kind { Some(midpoint) } else { None };
        let fitting: Vec<Midpoint> = report.causes.iter().filter_map(midpoint).collect();
        !fitting.is_empty() && !fitting.contains(&Midpoint::Down)
    }

    fn shows_input(&self, _: &Test, typed: &str, report: &Report) -> bool {
        typed.lines().all(|experiment| report.reading.has_input(experiment))
    }

    fn attribute(&self, matcher: &Matcher) -> Judged {
        attribution::by_experiments(matcher).unwrap_or_else(|| matcher.as_right_or_none())
    }

    fn run_starts(&self, assignment: &Assignment, lines: &[Line], _: &Report) -> Vec<usize> {
        attribution::run_starts(&assignment.tests, lines)
    }

    fn scene(&self, trial: &Trial) -> Scene {
        scene::scene(trial)
    }

    fn player<'a>(&self, _: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Typist::of_file_name(test, Some(EXPERIMENTS_FILE))))
    }
}

fn experiments_of(test: &Test) -> Vec<Experiment> {
    input::of_text(&test.input)
}
