//! How a piece of the gallery works, and a slider for each of its knobs.

use crate::widgets::Slider;
use exercises::art::Knob;
use yew::prelude::*;

pub struct Turn {
    /// Its place among the piece's knobs.
    pub knob: usize,
    pub value: i64,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub how: &'static str,
    pub knobs: &'static [Knob],
    pub values: Vec<i64>,
    pub on_turn: Callback<Turn>,
}

#[component]
pub fn Knobs(Props { how, knobs, values, on_turn }: &Props) -> Html {
    let slider = |(knob, &Knob { label, min, max, .. }): (usize, &Knob)| {
        let on_change = on_turn.reform(move |value| Turn { knob, value });
        html! { <Slider {label} {min} {max} value={values[knob]} {on_change} /> }
    };
    html! { <>{ for knobs.iter().enumerate().map(slider) }<p>{ *how }</p></> }
}
