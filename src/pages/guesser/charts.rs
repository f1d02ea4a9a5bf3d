//! The histogram of one experiment, and the growth of the mean.

use crate::widgets::{Axis, Chart, Point, Series, Shape, Table};
use base::text::grouped;
use exercises::guessing::{ExperimentResult, Lab, exact_mean, exact_shares};
use std::f64::consts::LOG2_10;
use yew::prelude::*;

const CURVE_POINTS: u32 = 200;
const MOST_POINTS: usize = 2000;

/// The simulations that took so many guesses, in per cent.
struct Bar {
    guesses: usize,
    found: f64,
    exact: f64,
}

#[derive(PartialEq, Properties)]
pub struct HistogramProps {
    pub result: ExperimentResult,
}

#[component]
pub fn Histogram(HistogramProps { result }: &HistogramProps) -> Html {
    let simulations = f64::from(result.experiment.simulations());
    let bar = |(share, guesses): (f64, usize)| Bar {
        guesses,
        found: 100.0 * f64::from(result.tally.taking(guesses)) / simulations,
        exact: 100.0 * share,
    };
    let bars: Vec<Bar> = exact_shares(result.experiment.size()).into_iter().zip(1..).map(bar).collect();
    let highest = bars.iter().map(|bar| bar.found.max(bar.exact)).fold(0.0, f64::max);
    let points = |y: fn(&Bar) -> f64| bars.iter().map(|bar| Point { x: bar.guesses as f64, y: y(bar) }).collect();
    let series = vec![
        Series { shape: Shape::Bars, title: "this experiment", points: points(|bar| bar.found) },
        Series { shape: Shape::Rings, title: "exact", points: points(|bar| bar.exact) },
    ];
    let row =
        |bar: &Bar| vec![bar.guesses.into(), format!("{:.2}", bar.found).into(), format!("{:.2}", bar.exact).into()];
    html! {
        <>
            <Chart
                x_axis={Axis::linear("number of guesses", 0.4, bars.len() as f64 + 0.6)}
                y_axis={Axis::linear("% of runs", 0.0, highest * 1.1)}
                {series}
                description="The share of simulations by their number of guesses, beside the exact share"
            />
            <div class="behind-chart">
                <Table
                    label="The histogram’s numbers"
                    headings={vec!["Guesses", "This experiment, %", "Exact, %"]}
                    rows={bars.iter().map(row).collect::<Vec<Vec<Html>>>()}
                />
            </div>
        </>
    }
}

/// A point for each finished experiment, or for a sample of them where there are too many to draw.
pub fn means(lab: &Lab) -> Vec<Point> {
    let count = lab.experiments().len();
    let sample = (0..count).step_by(count.div_ceil(MOST_POINTS).max(1)).filter_map(|index| lab.result(index));
    sample.map(|result| Point { x: f64::from(result.experiment.size()).log10(), y: result.average() }).collect()
}

#[derive(PartialEq, Properties)]
pub struct GrowthProps {
    /// Across is the size of a range as a power of ten.
    pub means: Vec<Point>,
}

#[component]
pub fn Growth(GrowthProps { means }: &GrowthProps) -> Html {
    let widest_power = means.iter().map(|mean| mean.x).fold(3.0, f64::max);
    let last_power = (widest_power + 0.3).min(f64::from(i32::MAX).log10());
    let curve = |y: fn(f64) -> f64| {
        let size = |index: u32| 10f64.powf(last_power * f64::from(index) / f64::from(CURVE_POINTS)).round();
        (0..=CURVE_POINTS).map(size).map(|size| Point { x: size.log10(), y: y(size) }).collect()
    };
    let series = vec![
        Series { shape: Shape::Line, title: "exact", points: curve(|size| exact_mean(size as u32)) },
        Series { shape: Shape::Dashes, title: "log₂ N", points: curve(f64::log2) },
        Series { shape: Shape::Rings, title: "yours", points: means.clone() },
    ];
    let widest = grouped(10f64.powf(widest_power).round());
    let description = format!("Mean guesses for ranges of up to {widest} values. The Table view has the numbers.");
    html! {
        <>
            <p>{ "Doubling the range costs one more guess: the mean is close to log₂\u{A0}N\u{A0}−\u{A0}1." }</p>
            <Chart
                x_axis={Axis::logarithmic("N, the size of the range", 0.0, last_power)}
                y_axis={Axis::linear("mean guesses", 0.0, last_power * LOG2_10 + 1.0)}
                {series}
                {description}
            />
        </>
    }
}
