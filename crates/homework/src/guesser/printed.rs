//! One line of results in a guesser's output.

use crate::check::reading::Place;
use exercises::guessing::{Experiment, Generator};

pub(super) struct Printed<'a> {
    /// Where the average stands.
    pub(super) place: Place,
    /// The line, without a prompt that shares it.
    pub(super) line: &'a str,
    /// The average, with a point for its decimals.
    pub(super) average: String,
    /// The whole numbers before the average, which should be the seed, the min and the max.
    pub(super) fields: Vec<i128>,
}

impl Printed<'_> {
    pub(super) fn decimals(&self) -> usize {
        self.average.split_once('.').map_or(0, |(_, decimals)| decimals.len()).min(17)
    }

    pub(super) fn value(&self) -> f64 {
        self.average.parse().unwrap_or(f64::NAN)
    }

    /// Whether this value prints as the student's did, to however many decimals they chose.
    pub(super) fn shows(&self, value: f64) -> bool {
        format!("{value:.*}", self.decimals()) == self.average
    }

    /// Windows' old `printf` rounds to 17 digits first, and then a last 5 upwards.
    pub(super) fn shows_tie_rounded_up(&self, value: f64, generator: Generator) -> bool {
        let Some(decimals) = 17usize.checked_sub(format!("{:.0}", value.trunc()).len()) else { return false };
        let digits = format!("{value:.decimals$}");
        let beyond = digits.split_once('.').and_then(|(_, decimals)| decimals.get(self.decimals()..));
        let is_tie = beyond.is_some_and(|beyond| beyond.trim_end_matches('0') == "5");
        generator == Generator::Windows && is_tie && self.shows(value + 0.1f64.powi(self.decimals() as i32 + 1))
    }

    /// A seed may be printed through a signed or an unsigned type.
    fn seeds(experiment: Experiment) -> [i64; 3] {
        [experiment.seed(), (experiment.seed() as i32).into(), (experiment.seed() as u32).into()]
    }

    pub(super) fn names(&self, experiment: Experiment) -> bool {
        let range = experiment.range();
        Self::seeds(experiment)
            .iter()
            .any(|&seed| self.fields.starts_with(&[seed, range.lo(), range.hi()].map(i128::from)))
    }

    pub(super) fn has_seed_of(&self, experiment: Experiment) -> bool {
        Self::seeds(experiment).iter().any(|&seed| self.fields.contains(&seed.into()))
    }

    /// Whether all but the value is as the exercise asks.
    pub(super) fn is_exact(&self, experiment: Experiment) -> bool {
        let (line, given) = (experiment.line(&self.average), experiment.seed().to_string());
        self.decimals() == 3
            && Self::seeds(experiment).iter().any(|seed| line.replacen(&given, &seed.to_string(), 1) == self.line)
    }
}
