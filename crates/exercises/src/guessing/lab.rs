//! A list of experiments, and their results as text and CSV.

use super::exact::exact_mean;
use super::experiment::Experiment;
use super::generator::Generator;
use super::run::Run;
use super::search::Midpoint;
use super::tally::Tally;
use base::Resumable;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// An experiment of up to this many steps is over before anyone has to wait.
const SHORT_EFFORT: u64 = 10_000_000;
/// Less is not worth starting another core for.
const BATCH_EFFORT: u64 = 2 * SHORT_EFFORT;
/// Sending an experiment to another core costs about as much as running one of this many steps.
const SENDING_EFFORT: u64 = 50_000;

/// What one experiment found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExperimentResult {
    /// The experiment.
    pub experiment: Experiment,
    /// Its simulations, by number of guesses.
    pub tally: Tally,
}

impl ExperimentResult {
    /// The mean number of guesses.
    pub fn average(&self) -> f64 {
        self.tally.total_guesses() as f64 / f64::from(self.experiment.simulations())
    }

    /// The line that the exercise asks for.
    pub fn line(&self) -> String {
        self.experiment.line(&format!("{:.3}", self.average()))
    }

    /// Seed, min, max, simulations, average, exact mean and their difference, as text.
    pub fn cells(&self) -> [String; 7] {
        cells(self.experiment, Some(self.average()))
    }
}

fn cells(experiment: Experiment, average: Option<f64>) -> [String; 7] {
    let exact = exact_mean(experiment.size());
    let rounded = |number: f64| format!("{number:.3}").replace("-0.000", "0.000");
    [
        experiment.seed().to_string(),
        experiment.range().lo().to_string(),
        experiment.range().hi().to_string(),
        experiment.simulations().to_string(),
        average.map_or("not finished".into(), rounded),
        rounded(exact),
        average.map(|average| rounded(average - exact)).unwrap_or_default(),
    ]
}

/// Some of a lab's experiments, for another core to run.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    /// Each with its place in the lab.
    experiments: Vec<(usize, Experiment)>,
    generator: Generator,
    midpoint: Midpoint,
}

impl Batch {
    /// The tally of each, with its place.
    pub fn run(self) -> Vec<(usize, Tally)> {
        let tally = |experiment| Run::new(experiment, self.generator, self.midpoint).finish().tally;
        self.experiments.iter().map(|&(index, experiment)| (index, tally(experiment))).collect()
    }
}

/// A list of experiments. The long ones run last, so that none keeps a short one waiting.
pub struct Lab {
    experiments: Vec<Experiment>,
    generator: Generator,
    midpoint: Midpoint,
    /// The places of the unfinished experiments, in the order in which they run.
    waiting: VecDeque<usize>,
    current: Option<Run>,
    /// Up to the first unfinished experiment.
    results: Vec<ExperimentResult>,
    /// Those after it, by their places.
    early_results: BTreeMap<usize, ExperimentResult>,
    total_effort: u64,
    finished_effort: u64,
}

impl Lab {
    /// A lab that has not yet begun.
    pub fn new(experiments: Vec<Experiment>, generator: Generator, midpoint: Midpoint) -> Self {
        let efforts: Vec<u64> = experiments.iter().map(|&experiment| Run::effort(experiment, generator)).collect();
        let mut waiting: Vec<usize> = (0..experiments.len()).collect();
        // The short ones count as equal, and so keep their order.
        waiting.sort_by_key(|&index| efforts[index].max(SHORT_EFFORT));
        Self {
            experiments,
            generator,
            midpoint,
            waiting: waiting.into(),
            current: None,
            results: Vec::new(),
            early_results: BTreeMap::new(),
            total_effort: efforts.iter().sum(),
            finished_effort: 0,
        }
    }

    /// All the experiments, in the order of the input.
    pub fn experiments(&self) -> &[Experiment] {
        &self.experiments
    }

    /// The results in that order, up to the first experiment that is not finished.
    pub fn results(&self) -> &[ExperimentResult] {
        &self.results
    }

    /// The result of the experiment in this place, from 0, if it is finished.
    pub fn result(&self, index: usize) -> Option<&ExperimentResult> {
        self.results.get(index).or_else(|| self.early_results.get(&index))
    }

    /// How many of the experiments in these places are finished.
    pub fn finished_among(&self, places: Range<usize>) -> usize {
        let in_order = places.start..places.end.min(self.results.len());
        let early = self.early_results.range(places.start..).take_while(|(index, _)| places.contains(index));
        in_order.len() + early.count()
    }

    /// The exercise's output. A `#` comment stands in the place of each experiment that is not finished.
    pub fn to_text(&self) -> String {
        (0..).map_while(|index| self.text_line(index)).collect()
    }

    /// One line of [`Lab::to_text`], with its line end.
    pub fn text_line(&self, index: usize) -> Option<String> {
        if let Some(result) = self.result(index) {
            return Some(result.line() + "\n");
        }
        let [seed, min, max, simulations, ..] = self.cells(index)?;
        Some(format!("# Not finished: seed {seed}, min {min}, max {max}, simulations {simulations}\n"))
    }

    /// The [`ExperimentResult::cells`] of the experiment in this place, with `not finished` for a missing average.
    pub fn cells(&self, index: usize) -> Option<[String; 7]> {
        let experiment = *self.experiments.get(index)?;
        Some(cells(experiment, self.result(index).map(ExperimentResult::average)))
    }

    /// The [`Lab::cells`] of every experiment, under a header.
    pub fn to_csv(&self) -> String {
        (0..).map_while(|index| self.csv_line(index)).collect()
    }

    /// One line of [`Lab::to_csv`], with its line end.
    pub fn csv_line(&self, index: usize) -> Option<String> {
        Some(match index {
            0 => "seed,min,max,simulations,average,exact_mean,difference\n".into(),
            _ => self.cells(index - 1)?.join(",") + "\n",
        })
    }

    /// Work for other cores, from the far end of the queue. The lab never waits for them: it goes on from its own end,
    /// and whichever finishes an experiment first gives the result.
    pub fn batches(&self) -> Vec<Batch> {
        let mut batches = Vec::new();
        let (mut experiments, mut effort) = (Vec::new(), 0);
        for &index in self.waiting.iter().skip(1).rev().filter(|&&index| self.effort(index) > SENDING_EFFORT) {
            experiments.push((index, self.experiments[index]));
            effort += self.effort(index);
            if effort >= BATCH_EFFORT {
                batches.push(Batch { experiments, generator: self.generator, midpoint: self.midpoint });
                (experiments, effort) = (Vec::new(), 0);
            }
        }
        batches
    }

    /// Takes what a [`Batch`] has found.
    pub fn take(&mut self, tallies: Vec<(usize, Tally)>) {
        for (index, tally) in tallies {
            let Some(turn) = self.waiting.iter().rposition(|&waiting| waiting == index) else { continue };
            self.record(turn, tally);
        }
    }

    fn effort(&self, index: usize) -> u64 {
        Run::effort(self.experiments[index], self.generator)
    }

    /// Finishes the experiment that waits in this turn.
    fn record(&mut self, turn: usize, tally: Tally) {
        let Some(index) = self.waiting.remove(turn) else { return };
        if turn == 0 {
            self.current = None;
        }
        self.finished_effort += self.effort(index);
        self.early_results.insert(index, ExperimentResult { experiment: self.experiments[index], tally });
        while let Some(next) = self.early_results.remove(&self.results.len()) {
            self.results.push(next);
        }
    }
}

impl Resumable for Lab {
    fn advance(&mut self) -> bool {
        if let Some(&index) = self.waiting.front() {
            let experiment = self.experiments[index];
            let mut run = self.current.take().unwrap_or_else(|| Run::new(experiment, self.generator, self.midpoint));
            if run.advance() {
                self.record(0, run.tally);
            } else {
                self.current = Some(run);
            }
        }
        self.waiting.is_empty()
    }

    fn progress(&self) -> f64 {
        let Some(&index) = self.waiting.front() else { return 1.0 };
        let effort = self.effort(index) as f64;
        let under_way = self.current.as_ref().map_or(0.0, Run::progress) * effort;
        (self.finished_effort as f64 + under_way) / self.total_effort as f64
    }
}
