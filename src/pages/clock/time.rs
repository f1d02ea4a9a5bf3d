//! The time that the trays tell, and the cycle.

use super::digits::digits;
use base::shared::Shared;
use exercises::clock::{MINUTES_PER_CYCLE, Timeline};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub minute: u64,
}

#[component]
pub fn Time(Props { timeline, minute }: &Props) -> Html {
    html! {
        <div class="card time" data-testid="time">
            <b>{ timeline.snapshot(timeline.step_at(*minute)).time() }{ " " }</b>
            <span>{ "cycle " }{ digits(minute / u64::from(MINUTES_PER_CYCLE) + 1) }</span>
        </div>
    }
}
