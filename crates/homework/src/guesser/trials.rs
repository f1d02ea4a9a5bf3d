//! Runs one theory after another against the printed averages.

use super::printed::Printed;
use super::theory::{Method, Search, Sum, Theory};
use exercises::guessing::{Experiment, Rand};
use std::cell::RefCell;

const RIGHT_KINDS: [(Method, Sum); 4] = [
    (Method::Remainder, Sum::Double),
    (Method::Remainder, Sum::Float),
    (Method::Scaled, Sum::Double),
    (Method::Scaled, Sum::Float),
];
const MISTAKEN_KINDS: [(Method, Sum); 18] = [
    (Method::Remainder, Sum::LastGuessMissed),
    (Method::Remainder, Sum::ExtraGuess),
    (Method::Remainder, Sum::IntegerDivision),
    (Method::Remainder, Sum::TotalKept),
    (Method::Reseed, Sum::Double),
    (Method::RangeShort, Sum::Double),
    (Method::KeepsBound, Sum::Double),
    (Method::NeverSeeded, Sum::Double),
    (Method::SeededOnce, Sum::Double),
    (Method::Remainder, Sum::BothSlips),
    (Method::Reseed, Sum::LastGuessMissed),
    (Method::RangeShort, Sum::LastGuessMissed),
    (Method::Scaled, Sum::LastGuessMissed),
    (Method::NeverSeeded, Sum::LastGuessMissed),
    (Method::Reseed, Sum::ExtraGuess),
    (Method::RangeShort, Sum::ExtraGuess),
    (Method::Scaled, Sum::ExtraGuess),
    (Method::NeverSeeded, Sum::ExtraGuess),
];

/// A theory, and how far it prints what the student's program did.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) theory: Theory,
    /// How many lines it prints alike.
    pub(super) lines: usize,
    /// What it prints on the next.
    pub(super) next_average: Option<f64>,
    /// Whether it prints all of them, and also stops where the output does.
    pub(super) fits: bool,
    pub(super) rounds_tie_up: bool,
}

pub(super) struct Findings {
    /// The right theories that fit. They differ only in library and midpoint.
    pub(super) right: Vec<Trial>,
    /// If there are none, the mistaken ones that fit.
    pub(super) mistaken: Vec<Trial>,
    /// The right theory that gets furthest.
    pub(super) nearest: Trial,
}

/// The guesses of each experiment that a search has run so far. Theories that differ only in their sum share these.
struct Totals {
    search: Search,
    guesses: Vec<Option<u64>>,
    rand: Option<Rand>,
}

struct Trials<'a> {
    printed: &'a [Printed<'a>],
    experiments: &'a [Experiment],
    totals: Vec<Totals>,
}

/// The totals of an input that was checked before.
struct Remembered {
    experiments: Vec<Experiment>,
    totals: Vec<Totals>,
}

const MOST_REMEMBERED_INPUTS: usize = 32;
const MOST_REMEMBERED_EXPERIMENTS: usize = 1000;

// A whole class runs the same few inputs, and the totals do not depend on anyone's output.
thread_local!(static REMEMBERED: RefCell<Vec<Remembered>> = RefCell::default());

pub(super) fn try_theories(printed: &[Printed], experiments: &[Experiment]) -> Findings {
    REMEMBERED.with_borrow_mut(|remembered| {
        let known = remembered.iter().position(|earlier| earlier.experiments == experiments);
        let totals = known.map(|index| remembered.remove(index).totals).unwrap_or_default();
        let mut trials = Trials { printed, experiments, totals };
        let findings = findings(&mut trials);
        if experiments.len() <= MOST_REMEMBERED_EXPERIMENTS {
            remembered.insert(0, Remembered { experiments: experiments.to_vec(), totals: trials.totals });
            remembered.truncate(MOST_REMEMBERED_INPUTS);
        }
        findings
    })
}

pub(super) fn try_theory(theory: Theory, printed: &[Printed], experiments: &[Experiment]) -> Trial {
    Trials { printed, experiments, totals: Vec::new() }.run(theory)
}

fn findings(trials: &mut Trials) -> Findings {
    let default = trials.run(Theory::each_of(&RIGHT_KINDS)[0]);
    if default.fits {
        return Findings { right: vec![default.clone()], mistaken: Vec::new(), nearest: default };
    }
    let mut nearest = default;
    for kind in RIGHT_KINDS {
        let mut tried: Vec<Trial> = Theory::each_of(&[kind]).into_iter().map(|theory| trials.run(theory)).collect();
        for trial in &tried {
            if trial.lines > nearest.lines {
                nearest = trial.clone();
            }
        }
        tried.retain(|trial| trial.fits);
        if !tried.is_empty() {
            return Findings { right: tried, mistaken: Vec::new(), nearest };
        }
    }
    let mistaken = Theory::each_of(&MISTAKEN_KINDS).into_iter().map(|theory| trials.run(theory));
    Findings { right: Vec::new(), mistaken: mistaken.filter(|trial| trial.fits).collect(), nearest }
}

impl Trials<'_> {
    fn run(&mut self, theory: Theory) -> Trial {
        let at = self.totals.iter().position(|totals| totals.search == theory.search).unwrap_or_else(|| {
            self.totals.push(Totals { search: theory.search, guesses: Vec::new(), rand: None });
            self.totals.len() - 1
        });
        let Totals { guesses, rand, .. } = &mut self.totals[at];
        let mut trial = Trial { theory, lines: 0, next_average: None, fits: true, rounds_tie_up: false };
        let mut earlier = 0.0;
        for (line, &experiment) in self.experiments.iter().enumerate() {
            if guesses.len() == line {
                guesses.push(theory.search.total_guesses(experiment, rand));
            }
            let average = guesses[line].map(|guesses| theory.sum.average(guesses as f64, earlier, experiment));
            match (self.printed.get(line), average) {
                (Some(printed), Some(average)) if printed.shows(average) => {}
                (Some(printed), Some(average)) if printed.shows_tie_rounded_up(average, theory.search.generator) => {
                    trial.rounds_tie_up = true;
                }
                (printed, _) => {
                    return Trial { next_average: average, fits: printed.is_none() && average.is_none(), ..trial };
                }
            }
            earlier += guesses[line].unwrap_or(0) as f64;
            trial.lines += 1;
        }
        trial
    }
}
