use super::{Experiment, Generator, Midpoint, Run, Tally, exact_mean};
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
        let (experiment, average) = (self.experiment, self.average());
        let exact = exact_mean(experiment.size());
        let whole =
            [experiment.seed(), experiment.range().lo(), experiment.range().hi(), experiment.simulations().into()];
        let [seed, min, max, simulations] = whole.map(|number| number.to_string());
        let [average, exact, difference] =
            [average, exact, average - exact].map(|number| format!("{number:.3}").replace("-0.000", "0.000"));
        [seed, min, max, simulations, average, exact, difference]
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
        let under_way = self.current.as_ref().map_or(0.0, |run| run.progress() * simulations(&rest[..1]));
        if rest.is_empty() { 1.0 } else { (simulations(finished) + under_way) / simulations(&self.experiments) }
    }
}
