//! The histogram of one experiment, and the growth of the mean.

use crate::old_widgets::{Axis, Chart, Series, table};
use common_programs::model::guessing::{ExperimentResult, exact_mean, exact_shares};
use common_programs::model::text::grouped;
use yew::prelude::*;

const CURVE_POINTS: u32 = 200;
const MOST_POINTS: usize = 2000;

pub fn histogram(result: &ExperimentResult) -> Html {
    let simulations = f64::from(result.experiment.simulations());
    let percent = |(share, guesses): (f64, usize)| {
        (guesses as f64, 100.0 * f64::from(result.tally.taking(guesses)) / simulations, 100.0 * share)
    };
    let bars: Vec<(f64, f64, f64)> = exact_shares(result.experiment.size()).into_iter().zip(1..).map(percent).collect();
    let highest = bars.iter().map(|(_, found, exact)| found.max(*exact)).fold(0.0, f64::max);
    let chart = Chart::new(
        Axis::linear("guesses", 0.4, bars.len() as f64 + 0.6),
        Axis::linear("% of runs", 0.0, highest * 1.1),
    )
    .with(Series::Bars, "this experiment", &mut bars.iter().map(|&(guesses, found, _)| (guesses, found)))
    .with(Series::Rings, "exact", &mut bars.iter().map(|&(guesses, _, exact)| (guesses, exact)));
    let rows = bars.iter().map(|(guesses, found, exact)| {
        [guesses.to_string(), format!("{found:.2}"), format!("{exact:.2}")].map(Html::from).into()
    });
    html! {
        <>
            { chart.view("The share of simulations by their number of guesses, beside the exact share".into(), None) }
            <div class="behind-chart">
                { table("The histogram’s numbers", &["Guesses", "This experiment, %", "Exact, %"], rows.collect()) }
            </div>
        </>
    }
}

pub fn growth(results: &[ExperimentResult]) -> Html {
    let widest = results.iter().map(|result| result.experiment.size()).max().unwrap_or(0).max(1000);
    let last_power = (f64::from(widest).log10() + 0.3).min(f64::from(i32::MAX).log10());
    let sizes = || {
        (0..=CURVE_POINTS).map(move |index| 10f64.powf(last_power * f64::from(index) / f64::from(CURVE_POINTS)).round())
    };
    let step = results.len().div_ceil(MOST_POINTS).max(1);
    let chart = Chart::new(
        Axis::logarithmic("N, the size of the range", 0.0, last_power),
        Axis::linear("mean guesses", 0.0, last_power * std::f64::consts::LOG2_10 + 1.0),
    )
    .with(Series::Line, "exact", &mut sizes().map(|size| (size.log10(), exact_mean(size as u32))))
    .with(Series::Dashes, "log₂ N", &mut sizes().map(|size| (size.log10(), size.log10() * std::f64::consts::LOG2_10)))
    .with(
        Series::Rings,
        "yours",
        &mut results.iter().step_by(step).map(|result| (f64::from(result.experiment.size()).log10(), result.average())),
    );
    html! {
        <>
            <p>{ "Doubling the range costs one more guess: the mean is close to log₂ N − 1." }</p>
            {
                chart.view(
                    format!(
                        "Mean guesses for ranges of up to {} values. The Table view has the numbers.",
                        grouped(widest)
                    ),
                    None,
                )
            }
        </>
    }
}
