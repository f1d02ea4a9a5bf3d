//! The marble clock as homework. Its count is judged, and the states that it prints on the way.

mod asides;
mod cases;
mod entries;
mod following;
mod lists;
mod machines;
mod parts;
mod reading;
mod run;
mod slips;
mod statements;
mod task;
mod theories;
mod trace;
mod verdict;

pub use machines::Machine;
pub use slips::{Outcome, Slip};

use crate::assignment::{Assignment, Test};
use crate::check::{Reading, Report};
use crate::exercise::{Exercise, Given};
use crate::output::{Line, refuse_long_lines};
use crate::play::{Player, Typist};
use crate::python::{Scene, Trial};

pub(crate) struct Clock;

impl Exercise for Clock {
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report {
        refuse_long_lines(lines).unwrap_or_else(|| verdict::check(given.input, lines, reading))
    }

    fn scene(&self, trial: &Trial) -> Scene {
        following::scene(trial)
    }

    fn player<'a>(&self, assignment: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>> {
        Some(Box::new(Typist::of_input(assignment, test)))
    }
}
