//! The literal experiment, and what it costs.

use super::digits::digits;
use crate::hooks::job::{Job, use_optional_job};
use crate::widgets::{Button, Note, ProgressBar, Table};
use base::shared::Shared;
use exercises::clock::{Experiment, Timeline};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub is_hidden: bool,
}

/// One press of the button. It counts only for the clock that was on the stage then.
#[derive(Clone, PartialEq)]
struct Run {
    timeline: Shared<Timeline>,
    number: u32,
}

#[component]
pub fn ExperimentPanel(Props { timeline, is_hidden }: &Props) -> Html {
    let last_run = use_state(|| None::<Run>);
    let run = Option::clone(&last_run).filter(|run| run.timeline == *timeline);
    let next = Run { timeline: timeline.clone(), number: run.as_ref().map_or(0, |run| run.number + 1) };
    let job = use_optional_job(run, |run| run.as_ref().map(|run| Experiment::new(&run.timeline)));
    let start = Callback::from(move |()| last_run.set(Some(next.clone())));
    html! {
        <>
            <Note text="Run a cycle, check the order, and repeat, as the exercise’s program does." />
            <Button label="Run the experiment" icon="play" class="primary" test_id="run-experiment" on_press={start} />
            if let Some(job) = job {
                <ProgressBar label="Running" progress={job.progress()} />
                <p data-testid="experiment" aria-busy={job.is_running().to_string()}>{ finding(&job, *is_hidden) }</p>
            }
            { costs(timeline, *is_hidden) }
        </>
    }
}

fn finding(job: &Job<Experiment>, is_hidden: bool) -> Html {
    html! {
        <>
            { if job.is_done() { "In order again" } else { "Still out of order" } }
            if is_hidden {
                { ". The count of cycles is hidden, as the answer is." }
            } else {
                { " after " }
                { digits(job.work().cycles()) }
                { " cycles and " }
                { digits(job.work().operations()) }
                { " operations." }
            }
        </>
    }
}

fn costs(timeline: &Timeline, is_hidden: bool) -> Html {
    let by_experiment =
        if is_hidden { "?".into() } else { digits(timeline.orbits().cycles() * timeline.operations_per_round()) };
    let by_permutation = digits(timeline.operations_per_cycle() + u64::from(timeline.setup().marbles()));
    let rows = vec![
        vec!["By experiment".into(), "every cycle, with an order check after each".into(), by_experiment],
        vec!["By permutation".into(), "one cycle, then the reservoir is emptied and read".into(), by_permutation],
    ];
    let headings = vec!["Method", "Runs", "Stack and queue operations"];
    html! { <Table label="Cost of each method" {headings} {rows} /> }
}
