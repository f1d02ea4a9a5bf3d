//! The literal experiment, and its order check.

use crate::old_widgets::*;
use common_programs::model::clock::{Experiment, MINUTES_PER_CYCLE, Timeline};
use common_programs::model::text::{counted, grouped};
use yew::prelude::*;

const MOST_CHECKS_SHOWN: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    /// The whole cycles that the clock on the stage has run.
    pub cycle: u64,
    pub is_hidden: bool,
}

#[derive(Default)]
struct State {
    /// The clock on which the experiment was started, and how often it has been.
    started: Option<(Shared<Timeline>, u32)>,
    checked: usize,
}

#[component]
pub fn ExperimentPanel(props: &Props) -> Html {
    let store = use_store(State::default);
    let timeline = props.timeline.clone();
    let started = store.get().started.clone().filter(|(on, _)| *on == timeline);
    let job = use_optional_job(started, |started| started.as_ref().map(|(timeline, _)| Experiment::new(timeline)));
    let start = store.on(move |state, ()| {
        state.started = Some((timeline.clone(), state.started.as_ref().map_or(0, |(_, runs)| runs + 1)))
    });
    let status = job.as_ref().map(|job| {
        let (cycles, operations) = (grouped(job.work().cycles()), grouped(job.work().operations()));
        let found = if job.is_done() { "In order again" } else { "Still out of order" };
        html! {
            <>
                { job.progress("Running") }
                <p data-testid="experiment" aria-busy={job.busy()}>
                    { format!("{found} after {cycles} cycles and {operations} operations.") }
                </p>
            </>
        }
    });
    let content = html! {
        <>
            { note("Run a cycle, check the order, and repeat, as the exercise’s program does.") }
            { Button::new("Run the experiment").icon("play").primary().test_id("run-experiment").on(start) }
            { status.unwrap_or_default() }
            { costs(props) }
            { order_check(&store, props) }
        </>
    };
    disclosure("Find the answer by experiment", content)
}

fn costs(Props { timeline, is_hidden, .. }: &Props) -> Html {
    let by_experiment =
        if *is_hidden { "?".into() } else { grouped(timeline.orbits().cycles() * timeline.operations_per_round()) };
    let by_permutation = timeline.operations_per_cycle() + u64::from(timeline.setup().marbles());
    let rows = [
        ["By experiment", "every cycle, with an order check after each", &by_experiment],
        ["By permutation", "one cycle, then the reservoir is emptied and read", &grouped(by_permutation)],
    ];
    table(
        "Cost of each method",
        &["Method", "Runs", "Stack and queue operations"],
        rows.iter().map(|row| row.map(Html::from).into()).collect(),
    )
}

/// Steps through the check on the reservoir as the stage's last whole cycle left it.
fn order_check(store: &Store<State>, Props { timeline, cycle, .. }: &Props) -> Html {
    let mut queue = timeline.snapshot(timeline.step_at(cycle * u64::from(MINUTES_PER_CYCLE))).reservoir;
    let (size, last) = (timeline.setup().marbles() as usize, queue.len().min(MOST_CHECKS_SHOWN));
    let checked = store.get().checked.min(last);
    let wrong = queue.iter().zip(1..).take(checked).filter(|(marble, expected)| *marble != expected).count();
    queue.rotate_left(checked);
    let words = match queue.back().copied().filter(|_| checked > 0) {
        None => "Nothing is checked yet.".into(),
        Some(marble) => {
            let verdict = if marble as usize == checked { "✓" } else { "✗" };
            let end = if checked == size { " The queue is as it was before." } else { "" };
            format!(
                "dequeue {marble}, compare with {checked} {verdict}, enqueue {marble}. Out of place so far: \
                 {wrong}.{end}"
            )
        }
    };
    let shown = queue
        .iter()
        .enumerate()
        .filter(|(index, _)| *index < MOST_CHECKS_SHOWN - checked || index + checked >= queue.len());
    html! {
        <>
            <h2>{ format!("The order check after {}", counted(*cycle, "cycle")) }</h2>
            {
                note("A queue cannot be indexed. So each marble is dequeued, compared with its count, \
                      and enqueued again, once round.")
            }
            <ol class="queue" aria-label="The reservoir from its front">
                for (index, marble) in shown {
                    <li class={(index + checked >= queue.len()).then_some("checked")}>{ *marble }</li>
                }
            </ol>
            <div class="row">
                {
                    Button::new("Check the next one")
                        .enabled(checked < last)
                        .on(store.on(move |state, ()| state.checked = checked + 1))
                }
                { Button::new("Start again").enabled(checked > 0).on(store.on(|state, ()| state.checked = 0)) }
                <p role="status">{ words }</p>
            </div>
        </>
    }
}
