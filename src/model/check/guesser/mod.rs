mod reading;
mod variants;
mod verdict;

use super::{Begun, Inquiry, Report};
use crate::model::guessing::{Experiment, Input};
use crate::model::share;
use reading::Printed;
use rustc_hash::FxHashMap;
use variants::{Method, Sum, Theory, Trial};

pub(super) const ENDLESS_LOOP: &str = "A search that keeps its last guess as a bound never finds one end of the range: \
    between 99 and 100 it guesses 99 for ever. The bound must move past the guess.";

const RIGHT_KINDS: [(Method, Sum); 4] = [
    (Method::Remainder, Sum::Double),
    (Method::Remainder, Sum::Float),
    (Method::Scaled, Sum::Double),
    (Method::Scaled, Sum::Float),
];
const MISTAKEN_KINDS: [(Method, Sum); 9] = [
    (Method::Remainder, Sum::LastGuessMissed),
    (Method::Remainder, Sum::IntegerDivision),
    (Method::Reseed, Sum::Double),
    (Method::RangeShort, Sum::Double),
    (Method::KeepsBound, Sum::Double),
    (Method::Remainder, Sum::BothSlips),
    (Method::Reseed, Sum::LastGuessMissed),
    (Method::RangeShort, Sum::LastGuessMissed),
    (Method::Scaled, Sum::LastGuessMissed),
];

/// Tries one theory after another against the output, and drops each at its first wrong line.
struct GuesserInquiry {
    experiments: Vec<Experiment>,
    printed: Vec<Printed>,
    has_prompts: bool,
    /// The right ones, then the mistaken ones.
    theories: Vec<Theory>,
    right_count: usize,
    theory: usize,
    line: usize,
    trial: Option<Trial>,
    /// By line, library, midpoint and method. Theories that differ only in their sum share a run.
    totals: FxHashMap<u64, Option<u64>>,
    /// The theories that print all of the output, by their place in `theories`.
    fitting: Vec<usize>,
    /// The right theory that gets furthest, and the first line that it does not print.
    nearest: (usize, usize),
}

pub(super) fn begin(input: &str, output: &str) -> Begun {
    let read = Input::read(input).map_err(|error| Report::unreadable(error.to_string()))?;
    if let Some(problem) = read.problems.first() {
        return Err(Report::unreadable(format!("The experiments cannot be read. {problem}")).into());
    } else if read.experiments.is_empty() {
        return Err(Report::unreadable(
            "Enter the experiments as the input: the output does not show the simulations.",
        )
        .into());
    }
    let printed = reading::results(output, &read.experiments);
    if printed.is_empty() {
        let mut report = Report::unreadable("No line with an average was found in the output.");
        report.notes.push(format!("If the program never gets that far: {ENDLESS_LOOP}"));
        return Err(report.into());
    }
    let right = Theory::each_of(&RIGHT_KINDS);
    Ok(Box::new(GuesserInquiry {
        has_prompts: output.lines().filter(|line| !line.is_empty()).ne(printed.iter().map(|printed| &*printed.line)),
        experiments: read.experiments,
        printed,
        right_count: right.len(),
        theories: [right, Theory::each_of(&MISTAKEN_KINDS)].concat(),
        theory: 0,
        line: 0,
        trial: None,
        totals: FxHashMap::default(),
        fitting: Vec::new(),
        nearest: (0, 0),
    }))
}

fn run_key(theory: Theory, line: usize) -> u64 {
    (line as u64) << 24 | (theory.generator as u64) << 16 | (theory.midpoint as u64) << 8 | theory.method as u64
}

impl GuesserInquiry {
    fn stops_short(&self) -> bool {
        self.printed.len() < self.experiments.len()
    }

    /// The average that a theory prints on a line that it has run.
    fn average(&self, theory: Theory, line: usize) -> Option<f64> {
        Some(theory.average((*self.totals.get(&run_key(theory, line))?)?, self.experiments[line]))
    }

    fn next_theory(&mut self, fits: bool) {
        if self.theory < self.right_count && self.line > self.nearest.1 {
            self.nearest = (self.theory, self.line);
        }
        self.fitting.extend(fits.then_some(self.theory));
        // A right reading wins, the default first, so the search may end early.
        let is_settled = !self.stops_short()
            && self.fitting.first().is_some_and(|&first| {
                let (first, next) = (self.theories[first], self.theories.get(self.theory + 1));
                self.fitting[0] == 0
                    || (self.fitting[0] < self.right_count
                        && next.is_none_or(|next| (next.method, next.sum) != (first.method, first.sum)))
            });
        (self.theory, self.line) = (if is_settled { self.theories.len() } else { self.theory + 1 }, 0);
    }
}

impl Inquiry for GuesserInquiry {
    fn step(&mut self) -> Option<Report> {
        let Some(&theory) = self.theories.get(self.theory) else { return Some(self.report()) };
        let Some(&experiment) = self.experiments.get(self.line) else {
            self.next_theory(true);
            return None;
        };
        let key = run_key(theory, self.line);
        if !self.totals.contains_key(&key) {
            let total = self.trial.get_or_insert_with(|| Trial::new(theory, experiment)).step()?;
            self.trial = None;
            self.totals.insert(key, total);
        }
        match (self.printed.get(self.line), self.average(theory, self.line)) {
            (Some(printed), Some(average)) if printed.shows(average) => self.line += 1,
            (printed, average) => self.next_theory(printed.is_none() && average.is_none()),
        }
        None
    }

    fn progress(&self) -> f64 {
        share(self.theory, self.theories.len())
    }
}
