//! The runs that a press has given, and how far the one on the stage has been played.

use crate::hooks::playback::Stepper;
use base::shared::Shared;
use homework::check::{Report, Verdict};
use homework::class::Standing;
use homework::python::{Figure, Watched};

/// A triforce of size 1 shows little of a mistake.
const FEWEST_TELLING_STEPS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Runs {
    /// One for each test, or the one by hand. There is at least one.
    pub all: Vec<Shared<Watched>>,
    /// The index of the test that is watched, or whose files the run by hand has.
    pub test: usize,
    pub stepper: Stepper,
}

impl Runs {
    /// Shows the first test that fails, or else the last, which has the most to see.
    pub fn new(all: Vec<Watched>, test_by_hand: usize, may_play: bool) -> Option<Self> {
        let fails = |watched: &Watched| watched.report.as_ref().is_some_and(|report| !Standing::of(report).passes());
        let departs =
            |watched: &Watched| watched.scene.departure.is_some() && watched.scene.lines.len() >= FEWEST_TELLING_STEPS;
        let failing = all.iter().position(|one| fails(one) && departs(one)).or(all.iter().position(fails));
        let test = if all.first()?.report.is_some() { failing.unwrap_or(all.len() - 1) } else { test_by_hand };
        let mut runs = Self { all: all.into_iter().map(Shared::new).collect(), test, stepper: Stepper::default() };
        runs.watch(test, may_play);
        Some(runs)
    }

    pub fn watched(&self) -> &Shared<Watched> {
        self.all.get(self.test).unwrap_or(&self.all[0])
    }

    pub fn reports(&self) -> impl Iterator<Item = &Report> + Clone {
        self.all.iter().filter_map(|watched| watched.report.as_ref())
    }

    /// A run by hand has none.
    pub fn verdict(&self) -> Option<Verdict> {
        self.reports().next().map(|_| Verdict::worst(self.reports().map(|report| report.verdict)))
    }

    /// A run that went wrong stands where it did so. Any other plays from its start.
    pub fn watch(&mut self, test: usize, may_play: bool) {
        self.test = test;
        let Watched { report, scene, fault, .. } = &**self.watched();
        let last = scene.lines.len();
        let is_film = matches!(scene.figure, Figure::Clock { .. } | Figure::Frames(_));
        self.stepper = match &scene.departure {
            Some(departure) => Stepper::at(departure.step),
            None if fault.is_some() || !(is_film || (may_play && report.is_some())) => Stepper::at(last),
            None => Stepper { step: 0, is_playing: may_play && last > 0 },
        };
    }

    pub fn step_to(&mut self, stepper: Stepper) {
        let is_past_end = stepper.step > self.watched().scene.lines.len();
        self.stepper = if is_past_end { Stepper { step: 0, ..self.stepper } } else { stepper };
    }

    /// An animation has one more, which leads back to its first frame.
    pub fn last_step(&self) -> usize {
        let scene = &self.watched().scene;
        scene.lines.len() + usize::from(matches!(scene.figure, Figure::Frames(_)))
    }

    /// The line of the program that the stage is at, or 0.
    pub fn lit_line(&self) -> u32 {
        let (scene, step) = (&self.watched().scene, self.stepper.step);
        match &scene.departure {
            Some(departure) if departure.step == step => departure.line,
            _ => step.checked_sub(1).and_then(|done| scene.lines.get(done)).copied().unwrap_or(0),
        }
    }
}
