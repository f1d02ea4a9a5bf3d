//! What can be said of the printed lines without knowing the generator.

use super::printed::Printed;
use super::theory::Sum;
use exercises::guessing::{Experiment, exact_mean, exact_shares};
use std::collections::{HashMap, HashSet};

/// A class shares its hidden tests, so one unlucky line would fail all its right programs. At four, one class in a
/// thousand would have such a line.
const STANDARD_ERRORS: f64 = 5.0;
const MOST_COMPARED: usize = 1000;
/// With more room than this for chance, one miscount cannot be told from another.
const TELLING_MARGIN: f64 = 0.3;

pub(super) struct Survey {
    /// Whether every average is near its exact mean.
    pub(super) is_plausible: bool,
    /// If not, the miscount that brings them all near it.
    pub(super) miscount: Option<Sum>,
    /// Roughly how likely a right program with an unknown generator is to print just these averages.
    pub(super) luck: f64,
    /// The same, if each is its exact mean to the digit, as a formula would give it. Else it is 1.
    pub(super) luck_of_exact_means: f64,
    /// The first line that is not the exact line of its experiment.
    pub(super) first_inexact: Option<usize>,
    /// Whether it is that of another experiment, so that lines are missing or out of order, and not misworded.
    pub(super) is_misplaced: bool,
}

impl Survey {
    pub(super) fn of(lines: &[Printed], experiments: &[Experiment]) -> Self {
        let pairs = || lines.iter().zip(experiments.iter().copied());
        let first_inexact = pairs().position(|(printed, experiment)| !printed.is_exact(experiment));
        let is_others =
            |index: usize| experiments.iter().take(MOST_COMPARED).any(|&other| lines[index].is_exact(other));
        let chance = |(printed, experiment): (&Printed, Experiment)| {
            let step = resolution(printed).max(1.0 / f64::from(experiment.simulations()));
            (step / (2.5 * standard_error(experiment))).min(1.0)
        };
        let is_mean = |(printed, experiment): (&Printed, Experiment)| {
            (printed.value() - exact_mean(experiment.size())).abs() <= resolution(printed) / 2.0
        };
        // Experiments with one seed draw the same numbers, so they are lucky together.
        let mut seeds = HashSet::new();
        let luck = pairs().filter(|(_, experiment)| seeds.insert(experiment.seed())).map(chance).product();
        let is_plausible = first_implausible(lines, experiments, Sum::Double).is_none();
        let is_telling = pairs().any(|(_, experiment)| STANDARD_ERRORS * standard_error(experiment) < TELLING_MARGIN);
        let miscounts = [Sum::IntegerDivision, Sum::LastGuessMissed, Sum::ExtraGuess, Sum::TotalKept, Sum::BothSlips];
        let mut fitting = miscounts.into_iter().filter(|&sum| first_implausible(lines, experiments, sum).is_none());
        Self {
            is_plausible,
            miscount: fitting.next().filter(|_| !is_plausible && is_telling && fitting.next().is_none()),
            luck: if repeats_differ(lines, experiments) { 0.0 } else { luck },
            luck_of_exact_means: if pairs().all(is_mean) { luck } else { 1.0 },
            first_inexact,
            is_misplaced: first_inexact.is_some_and(is_others),
        }
    }
}

/// Whether one seed gives two averages for the same work. Below zero, a midpoint may round the other way.
fn repeats_differ(lines: &[Printed], experiments: &[Experiment]) -> bool {
    let mut averages = HashMap::new();
    lines.iter().zip(experiments).filter(|(_, experiment)| experiment.range().lo() >= 0).any(|(printed, experiment)| {
        let work = (experiment.seed(), experiment.size(), experiment.simulations());
        *averages.entry(work).or_insert(printed.value()) != printed.value()
    })
}

/// The first average that a program with this sum would not print, whatever its generator.
pub(super) fn first_implausible(lines: &[Printed], experiments: &[Experiment], sum: Sum) -> Option<usize> {
    let (mut fewest_earlier, mut most_earlier) = (0.0, 0.0);
    lines.iter().zip(experiments).position(|(printed, &experiment)| {
        let (mean, margin) = (exact_mean(experiment.size()), STANDARD_ERRORS * standard_error(experiment));
        let [fewest, most] =
            [mean - margin, mean + margin].map(|average| average * f64::from(experiment.simulations()));
        let (lowest, highest) =
            (sum.average(fewest, fewest_earlier, experiment), sum.average(most, most_earlier, experiment));
        (fewest_earlier, most_earlier) = (fewest_earlier + fewest, most_earlier + most);
        let (value, rounding) = (printed.value(), resolution(printed) / 2.0);
        let drops_decimals = matches!(sum, Sum::IntegerDivision | Sum::BothSlips);
        !(lowest - rounding..=highest + rounding).contains(&value) || (drops_decimals && value.fract() != 0.0)
    })
}

fn resolution(printed: &Printed) -> f64 {
    0.1f64.powi(printed.decimals() as i32)
}

fn standard_error(experiment: Experiment) -> f64 {
    let mean = exact_mean(experiment.size());
    let shares = exact_shares(experiment.size());
    let variance: f64 =
        shares.iter().zip(1..).map(|(share, guesses)| share * (f64::from(guesses) - mean).powi(2)).sum();
    (variance / f64::from(experiment.simulations())).sqrt()
}
