//! A list of experiments, and their results as text and CSV.

use super::exact::exact_mean;
use super::experiment::Experiment;
use super::generator::Generator;
use super::run::Run;
use super::search::Midpoint;
use super::tally::Tally;
use crate::model::Resumable;

/// What one experiment found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        let average = self.average();
        let exact = exact_mean(self.experiment.size());
        let rounded = |number: f64| format!("{number:.3}").replace("-0.000", "0.000");
        [
            self.experiment.seed().to_string(),
            self.experiment.range().lo().to_string(),
            self.experiment.range().hi().to_string(),
            self.experiment.simulations().to_string(),
            rounded(average),
            rounded(exact),
            rounded(average - exact),
        ]
    }
}

/// A list of experiments, run one after the other.
pub struct Lab {
    experiments: Vec<Experiment>,
    generator: Generator,
    midpoint: Midpoint,
    current: Option<Run>,
    results: Vec<ExperimentResult>,
}

impl Lab {
    /// A lab that has not yet begun.
    pub fn new(experiments: Vec<Experiment>, generator: Generator, midpoint: Midpoint) -> Self {
        Self { experiments, generator, midpoint, current: None, results: Vec::new() }
    }

    /// The experiments that are finished, in order.
    pub fn results(&self) -> &[ExperimentResult] {
        &self.results
    }

    /// The exercise's output for them.
    pub fn to_text(&self) -> String {
        (0..).map_while(|index| self.text_line(index)).collect()
    }

    /// One line of [`Lab::to_text`], with its line end.
    pub fn text_line(&self, index: usize) -> Option<String> {
        Some(self.results.get(index)?.line() + "\n")
    }

    /// Their [`ExperimentResult::cells`] under a header.
    pub fn to_csv(&self) -> String {
        (0..).map_while(|index| self.csv_line(index)).collect()
    }

    /// One line of [`Lab::to_csv`], with its line end.
    pub fn csv_line(&self, index: usize) -> Option<String> {
        Some(match index {
            0 => "seed,min,max,simulations,average,exact_mean,difference\n".into(),
            _ => self.results.get(index - 1)?.cells().join(",") + "\n",
        })
    }
}

impl Resumable for Lab {
    fn advance(&mut self) -> bool {
        if let Some(&experiment) = self.experiments.get(self.results.len()) {
            let mut run = self.current.take().unwrap_or_else(|| Run::new(experiment, self.generator, self.midpoint));
            if run.advance() {
                self.results.push(ExperimentResult { experiment, tally: run.tally });
            } else {
                self.current = Some(run);
            }
        }
        self.results.len() == self.experiments.len()
    }

    fn progress(&self) -> f64 {
        let simulations = |experiments: &[Experiment]| -> f64 {
            experiments.iter().map(|experiment| f64::from(experiment.simulations())).sum()
        };
        let (finished, rest) = self.experiments.split_at(self.results.len());
        let Some(next) = rest.first() else { return 1.0 };
        let under_way = self.current.as_ref().map_or(0.0, Run::progress) * f64::from(next.simulations());
        (simulations(finished) + under_way) / simulations(&self.experiments)
    }
}
