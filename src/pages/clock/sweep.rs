//! Cycles against marbles, for a range of clocks.

use super::state::mechanism_params;
use crate::browser::address;
use crate::old_widgets::*;
use common_programs::model::clock::{Mechanism, Sweep, SweepPoint};
use common_programs::model::text::grouped;
use yew::prelude::*;

/// A plot is about this much wider than high, which decides what is near a click.
const PLOT_ASPECT: f64 = 2.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mechanism: Mechanism,
    pub range: (u32, u32),
    pub answer: Html,
}

/// The marbles, and the cycles as a power of ten.
fn place(point: &SweepPoint) -> (f64, f64) {
    let cycles =
        point.cycles.iter_u32_digits().rev().fold(0.0, |high, digit| high * 4_294_967_296.0 + f64::from(digit));
    (point.marbles.into(), cycles.log10())
}

#[component]
pub fn SweepView(Props { mechanism, range, answer }: &Props) -> Html {
    let (from, to) = (range.0.min(range.1), range.0.max(range.1));
    let job = use_optional_job((mechanism.clone(), from, to), |_| Sweep::new(mechanism, from, to).ok());
    let Some(job) = job else { return anchor() };
    let sweep = job.work();
    let records: Vec<&SweepPoint> = sweep.points().iter().filter(|point| point.is_record).collect();
    let x = Axis::linear("marbles", from.into(), to.into());
    let y = Axis::logarithmic("cycles", 0.0, records.last().map_or(1.0, |&highest| place(highest).1.ceil()));
    let open_nearest = Callback::from({
        let (job, mechanism) = (job.clone(), mechanism.clone());
        move |(across, up): (f64, f64)| {
            let distance = |point: &SweepPoint| {
                ((x.share(place(point).0) - across) * PLOT_ASPECT).powi(2) + (y.share(place(point).1) - up).powi(2)
            };
            let nearest = job
                .work()
                .points()
                .iter()
                .map(|point| (distance(point), point.marbles))
                .min_by(|one, other| one.0.total_cmp(&other.0));
            if let Some((_, marbles)) = nearest {
                address::go("clock", mechanism_params(marbles, &mechanism));
            }
        }
    });
    let chart = Chart::new(x, y)
        .with(Series::Dots, "one clock", &mut sweep.points().iter().map(place))
        .with(Series::Rings, "record", &mut records.iter().copied().map(place))
        .view(
            format!("Cycles for {from} to {to} marbles, on a logarithmic scale. The table lists the records."),
            Some(open_nearest),
        );
    let row = |point: &&SweepPoint| {
        vec![
            link("", address::href("clock", mechanism_params(point.marbles, mechanism)), point.marbles.into()),
            grouped(&point.cycles).into(),
        ]
    };
    let csv = Callback::from({
        let job = job.clone();
        move |()| -> Parts {
            let (running, finished) = (job.clone(), job.clone());
            let waiting = std::iter::from_fn(move || (!running.advance()).then(String::new));
            Box::new(waiting.chain(std::iter::once_with(move || finished.work().to_csv())))
        }
    });
    html! {
        <div class="stage clock">
            <div
                class={classes!("card", "column", (to - from > 1000).then_some("dense"))}
                data-testid="sweep"
                aria-busy={job.busy()}
            >
                { chart }
                { job.progress("Computing") }
            </div>
            <div class="side">
                <div class="card column grow">
                    { table("Records", &["Marbles", "Record cycles"], records.iter().rev().map(row).collect()) }
                </div>
                { download_button("Download CSV", "sweep", "clock-sweep.csv", true, csv) }
                <div hidden=true>{ answer.clone() }</div>
            </div>
        </div>
    }
}
