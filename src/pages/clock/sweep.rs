//! Cycles against marbles, for a range of clocks.

use super::digits::digits;
use super::sweep_range::SweepRange;
use crate::browser::address;
use crate::browser::tasks::now_ms;
use crate::hooks::job::{Job, use_optional_job};
use crate::widgets::{Axis, Chart, DownloadButton, Parts, Point, ProgressBar, Series, Shape, Table, anchor};
use base::Resumable;
use base::params::Params;
use exercises::clock::{Mechanism, Sweep, SweepPoint};
use yew::prelude::*;

/// A plot is about this much wider than high, which decides what is near a click.
const PLOT_ASPECT: f64 = 2.0;
/// Beyond this many clocks the dots are drawn smaller.
const MOST_LARGE_DOTS: u32 = 1000;
/// Most sweeps end within it, and drawing half a chart first would take longer.
const HEAD_START_MS: f64 = 25.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mechanism: Mechanism,
    pub range: SweepRange,
    /// The settings with which a picked clock opens.
    pub clock_params: Params,
    /// Every point is an answer, so the chart then keeps its shape and loses its numbers.
    pub is_hidden: bool,
    pub answer: Html,
}

#[component]
pub fn SweepView(props: &Props) -> Html {
    let SweepRange { from, to } = props.range.ascending();
    let inputs = (props.mechanism.clone(), from, to);
    let job = use_optional_job(inputs, |_| Sweep::new(&props.mechanism, from, to).ok().map(with_head_start));
    let Some(job) = job else { return anchor() };
    let sweep = job.work();
    let records: Vec<&SweepPoint> = sweep.points().iter().filter(|point| point.is_record).collect();

    let x_axis = Axis::linear("marbles", from.into(), to.into());
    let highest = records.last().map_or(1.0, |&record| place(record).y.ceil());
    let y_axis = if props.is_hidden {
        Axis::unnumbered("cycles (numbers hidden)", 0.0, highest)
    } else {
        Axis::logarithmic("cycles", 0.0, highest)
    };
    let series = vec![
        Series { shape: Shape::Dots, title: "one clock", points: sweep.points().iter().map(place).collect() },
        Series { shape: Shape::Rings, title: "record", points: records.iter().copied().map(place).collect() },
    ];
    let description =
        format!("Cycles for {from} to {to} marbles, on a logarithmic scale. The table lists the records.");
    let on_pick = Callback::from({
        let (job, params) = (job.clone(), props.clock_params.clone());
        move |click| {
            if let Some(marbles) = nearest(job.work().points(), click, x_axis, y_axis) {
                address::go("clock", params.clone().with("marbles", &marbles));
            }
        }
    });
    let rows: Vec<_> = records.iter().rev().map(|record| row(record, props)).collect();
    let class = classes!("card", "column", (to - from > MOST_LARGE_DOTS).then_some("dense"));
    html! {
        <div class="stage clock sweep">
            <div {class} data-testid="sweep" aria-busy={job.is_running().to_string()}>
                <Chart {x_axis} {y_axis} {series} {description} {on_pick} />
                <ProgressBar label="Computing" progress={job.progress()} />
            </div>
            <div class="side">
                <div class="card column grow">
                    <Table label="Records" headings={vec!["Marbles", "Record cycles"]} {rows} />
                </div>
                <DownloadButton
                    label={if props.is_hidden { "CSV is hidden too" } else { "Download CSV" }}
                    test_id="download-sweep"
                    file_name="clock-sweep.csv"
                    disabled={props.is_hidden}
                    parts={whole_csv(job.clone())}
                />
                { props.answer.clone() }
            </div>
        </div>
    }
}

fn with_head_start(mut sweep: Sweep) -> Sweep {
    let deadline = now_ms() + HEAD_START_MS;
    while now_ms() < deadline && !sweep.advance() {}
    sweep
}

/// The marbles, and the cycles as a power of ten.
fn place(point: &SweepPoint) -> Point {
    const DIGIT_BASE: f64 = (1u64 << 32) as f64;
    let cycles = point.cycles.iter_u32_digits().rev().fold(0.0, |high, digit| high * DIGIT_BASE + f64::from(digit));
    Point { x: point.marbles.into(), y: cycles.log10() }
}

/// The marbles of the clock whose dot is nearest to a click.
fn nearest(points: &[SweepPoint], click: Point, x_axis: Axis, y_axis: Axis) -> Option<u32> {
    let distance = |point: &SweepPoint| {
        let Point { x, y } = place(point);
        f64::hypot((x_axis.share(x) - click.x) * PLOT_ASPECT, y_axis.share(y) - click.y)
    };
    points.iter().min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|point| point.marbles)
}

fn row(record: &SweepPoint, props: &Props) -> Vec<Html> {
    let href = address::href("clock", props.clock_params.clone().with("marbles", &record.marbles));
    let cycles = if props.is_hidden { "?".into() } else { digits(&record.cycles) };
    vec![html! { <a {href}>{ record.marbles }</a> }, cycles]
}

/// A download finishes the sweep first, even a cancelled one.
fn whole_csv(job: Job<Sweep>) -> Callback<(), Parts> {
    Callback::from(move |()| -> Parts {
        let (running, finished) = (job.clone(), job.clone());
        let waiting = std::iter::from_fn(move || (!running.advance()).then(String::new));
        Box::new(waiting.chain(std::iter::once_with(move || finished.work().to_csv())))
    })
}
