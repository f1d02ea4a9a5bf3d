mod reading;
mod survey;
mod variants;
mod verdict;

use super::Report;
use crate::model::guessing::{Experiment, Input};
use reading::Printed;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use survey::Survey;
use variants::{Method, Sum, Theory};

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

/// What came of trying one theory after another against the output.
struct Findings {
    experiments: Vec<Experiment>,
    printed: Vec<Printed>,
    has_prompts: bool,
    /// The right ones, then the mistaken ones.
    theories: Vec<Theory>,
    right_count: usize,
    /// By line, library, midpoint and method. Theories that differ only in their sum share a run.
    totals: FxHashMap<u64, Option<u64>>,
    /// The theories that print all of the output, by their place in `theories`.
    fitting: Vec<usize>,
    /// The right theory that gets furthest, and the first line that it does not print.
    nearest: (usize, usize),
}

pub(super) fn check(input: &str, output: &str) -> Report {
    let Input { experiments, problems, .. } = match Input::read(input) {
        Ok(read) => read,
        Err(error) => return Report::unreadable(error.to_string()),
    };
    if let Some(problem) = problems.first() {
        return Report::unreadable(format!("The experiments cannot be read. {problem}"));
    } else if experiments.is_empty() {
        return Report::unreadable("Enter the experiments as the input: the output does not show the simulations.");
    }
    let printed = reading::results(output, &experiments);
    if printed.is_empty() {
        let mut report = Report::unreadable("No line with an average was found in the output.");
        report.notes.push(format!("If the program never gets that far: {ENDLESS_LOOP}"));
        return report;
    }
    let right = Theory::each_of(&RIGHT_KINDS);
    let mut findings = Findings {
        has_prompts: output.lines().filter(|line| !line.is_empty()).ne(printed.iter().map(|printed| &*printed.line)),
        experiments,
        printed,
        right_count: right.len(),
        theories: [right, Theory::each_of(&MISTAKEN_KINDS)].concat(),
        totals: FxHashMap::default(),
        fitting: Vec::new(),
        nearest: (0, 0),
    };
    findings.try_theories();
    findings.report(&Survey::of(&findings.printed, &findings.experiments))
}

fn run_key(theory: Theory, line: usize) -> u64 {
    (line as u64) << 24 | (theory.generator as u64) << 16 | (theory.midpoint as u64) << 8 | theory.method as u64
}

impl Findings {
    fn stops_short(&self) -> bool {
        self.printed.len() < self.experiments.len()
    }

    /// The average that a theory prints on a line that it has run.
    fn average(&self, theory: Theory, line: usize) -> Option<f64> {
        Some(theory.average((*self.totals.get(&run_key(theory, line))?)?, self.experiments[line]))
    }

    fn try_theories(&mut self) {
        for index in 0..self.theories.len() {
            let (lines, fits) = self.follow(self.theories[index]);
            if index < self.right_count && lines > self.nearest.1 {
                self.nearest = (index, lines);
            }
            self.fitting.extend(fits.then_some(index));
            if self.is_settled_before(index + 1) {
                break;
            }
        }
    }

    /// How many lines the theory prints as the student's program did, and whether it also stops where that does.
    fn follow(&mut self, theory: Theory) -> (usize, bool) {
        for (line, &experiment) in self.experiments.iter().enumerate() {
            if let Entry::Vacant(total) = self.totals.entry(run_key(theory, line)) {
                total.insert(theory.total_guesses(experiment));
            }
            match (self.printed.get(line), self.average(theory, line)) {
                (Some(printed), Some(average)) if printed.shows(average) => {}
                (printed, average) => return (line, printed.is_none() && average.is_none()),
            }
        }
        (self.experiments.len(), true)
    }

    /// A right reading wins, the default at once and any other when all of its kind have been tried.
    fn is_settled_before(&self, next: usize) -> bool {
        let kind = |index: usize| self.theories.get(index).map(|theory| (theory.method, theory.sum));
        let wins = |&first: &usize| first == 0 || (first < self.right_count && kind(first) != kind(next));
        !self.stops_short() && self.fitting.first().is_some_and(wins)
    }
}
