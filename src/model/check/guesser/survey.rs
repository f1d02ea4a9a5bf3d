use super::Printed;
use crate::model::guessing::{Experiment, exact_mean, exact_shares};

const STANDARD_ERRORS: f64 = 4.0;
const MOST_COMPARED: usize = 1000;

/// What can be said of the printed lines without knowing the generator.
pub(super) struct Survey {
    /// Whether every average is near its exact mean.
    pub(super) is_plausible: bool,
    /// Roughly how likely a right program with an unknown generator is to print just these averages.
    pub(super) luck: f64,
    /// The first line that is not the exact line of its experiment.
    pub(super) first_inexact: Option<usize>,
    /// Whether it is that of another experiment, so that lines are missing or out of order, and not misworded.
    pub(super) is_misplaced: bool,
}

impl Survey {
    pub(super) fn of(lines: &[Printed], experiments: &[Experiment]) -> Self {
        let mut survey = Self { is_plausible: true, luck: 1.0, first_inexact: None, is_misplaced: false };
        for (index, (printed, &experiment)) in lines.iter().zip(experiments).enumerate() {
            let (error, resolution) = (standard_error(experiment), 0.1f64.powi(printed.decimals() as i32));
            let miss =
                printed.average.parse::<f64>().ok().map(|average| (average - exact_mean(experiment.size())).abs());
            survey.is_plausible &= miss.is_some_and(|miss| miss <= STANDARD_ERRORS * error + resolution / 2.0);
            let step = resolution.max(1.0 / f64::from(experiment.simulations()));
            survey.luck *= (step / (2.5 * error)).min(1.0);
            if survey.first_inexact.is_none() && !printed.is_exact(experiment) {
                survey.first_inexact = Some(index);
                survey.is_misplaced = experiments.iter().take(MOST_COMPARED).any(|&other| printed.is_exact(other));
            }
        }
        survey
    }
}

fn standard_error(experiment: Experiment) -> f64 {
    let mean = exact_mean(experiment.size());
    let shares = exact_shares(experiment.size());
    let variance: f64 =
        shares.iter().zip(1..).map(|(share, guesses)| share * (f64::from(guesses) - mean).powi(2)).sum();
    (variance / f64::from(experiment.simulations())).sqrt()
}
