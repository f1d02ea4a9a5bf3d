//! Stepping through the order check, on the reservoir as the last whole cycle left it.

use crate::widgets::{Button, Note};
use base::shared::Shared;
use base::text::counted;
use exercises::clock::{MINUTES_PER_CYCLE, Marble, Timeline};
use yew::prelude::*;

const MOST_SHOWN: usize = 60;
const WHY: &str =
    "A queue cannot be indexed. So each marble is dequeued, compared with its count, and enqueued again, once round.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    /// The whole cycles that the clock on the stage has run.
    pub cycle: u64,
    pub checked: usize,
    pub on_check: Callback<usize>,
}

#[component]
pub fn OrderCheck(Props { timeline, cycle, checked, on_check }: &Props) -> Html {
    let reservoir = timeline.snapshot(timeline.step_at(cycle * u64::from(MINUTES_PER_CYCLE))).reservoir;
    let shown: Vec<Marble> = reservoir.into_iter().take(MOST_SHOWN).collect();
    let (checked, waiting) = shown.split_at(shown.len().min(*checked));
    let next = checked.len() + 1;
    let check_next = on_check.reform(move |()| next);
    html! {
        <>
            <h2>{ format!("The order check after {}", counted(*cycle, "cycle")) }</h2>
            <Note text={WHY} />
            <ol class="queue" aria-label="The reservoir from its front">
                for marble in waiting { <li>{ *marble }</li> }
                for marble in checked { <li class="checked">{ *marble }</li> }
            </ol>
            <div class="row">
                <Button label="Check the next one" disabled={waiting.is_empty()} on_press={check_next} />
                <Button label="Start again" disabled={checked.is_empty()} on_press={on_check.reform(|()| 0)} />
                <p role="status">{ describe(checked, timeline.setup().marbles()) }</p>
            </div>
        </>
    }
}

fn describe(checked: &[Marble], marbles: u32) -> String {
    let Some(&marble) = checked.last() else { return "Nothing is checked yet.".into() };
    let count = checked.len() as u32;
    let verdict = if marble == count { "✓" } else { "✗" };
    let wrong = checked.iter().zip(1..).filter(|&(&marble, expected)| marble != expected).count();
    let end = if count == marbles { " The queue is as it was before." } else { "" };
    format!("dequeue {marble}, compare with {count} {verdict}, enqueue {marble}. Out of place so far: {wrong}.{end}")
}
