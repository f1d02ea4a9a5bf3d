//! The answer, which a teacher can hide.

use super::digits::digits;
use crate::widgets::Button;
use base::shared::Shared;
use base::text::grouped;
use exercises::clock::{Timeline, Trays, days};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub is_hidden: bool,
    /// For a view that has other clocks in it too.
    pub names_marbles: bool,
    pub on_hide: Callback<bool>,
}

#[component]
pub fn Answer(props: &Props) -> Html {
    let (setup, cycles, is_hidden) = (props.timeline.setup(), props.timeline.orbits().cycles(), props.is_hidden);
    let opening = if props.names_marbles {
        format!("{} marbles are in order again after ", grouped(setup.marbles()))
    } else {
        "In order again after ".into()
    };
    html! {
        <div class="card answer">
            <p>
                { opening }
                if is_hidden {
                    <b>{ "?" }</b>
                } else {
                    <b data-testid="cycles" data-value={cycles.to_string()}>{ digits(cycles) }</b>
                }
                { " cycles" }
                if setup.mechanism().trays == Trays::icpc() && !is_hidden {
                    { " (" }
                    { digits(days(cycles)) }
                    { " days)" }
                }
            </p>
            <Button
                label={if is_hidden { "Show the answer" } else { "Hide the answer" }}
                icon={if is_hidden { "eye" } else { "eye-off" }}
                icon_only=true
                class="quiet"
                on_press={props.on_hide.reform(move |()| !is_hidden)}
            />
        </div>
    }
}
