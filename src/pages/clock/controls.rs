//! The controls under the stage.

use super::speed::Speed;
use super::sweep_range::SweepRange;
use crate::hooks::playback::Command;
use crate::widgets::{Choice, Field, Keyboard, Note, Playback, Select};
use base::InputError;
use base::names::NamedVariant;
use exercises::clock::Unit;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub marbles: u32,
    pub is_playing: bool,
    pub is_at_start: bool,
    /// How far a step goes, in a view where that can be chosen.
    pub unit: Option<Unit>,
    pub speed: Speed,
    pub on_marbles: Callback<String, Result<(), InputError>>,
    pub on_command: Callback<Command>,
    pub on_unit: Callback<Unit>,
    pub on_speed: Callback<Speed>,
}

#[component]
pub fn ClockControls(props: &ClockProps) -> Html {
    let (marbles, speeds) = (props.marbles.to_string(), Choice::variants(Speed::title));
    let keyboard = Keyboard::Digits;
    html! {
        <>
            <Field label="Marbles" value={marbles} characters=7 {keyboard} on_edit={&props.on_marbles} />
            <Playback is_playing={props.is_playing} is_at_start={props.is_at_start} on_command={&props.on_command} />
            if let Some(chosen) = props.unit {
                <Select<Unit>
                    label="Step by"
                    choices={Choice::variants(Unit::name)}
                    {chosen}
                    on_choose={&props.on_unit}
                />
            }
            <Select<Speed>
                label="Speed"
                choices={speeds}
                chosen={props.speed}
                on_choose={&props.on_speed}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SweepProps {
    pub range: SweepRange,
    pub on_from: Callback<String, Result<(), InputError>>,
    pub on_to: Callback<String, Result<(), InputError>>,
}

#[component]
pub fn SweepControls(SweepProps { range, on_from, on_to }: &SweepProps) -> Html {
    let keyboard = Keyboard::Digits;
    html! {
        <>
            <Field label="From" value={range.from.to_string()} characters=6 {keyboard} on_edit={on_from} />
            <Field label="To" value={range.to.to_string()} characters=6 {keyboard} on_edit={on_to} />
            <Note text="marbles. Pick a point to open that clock." />
        </>
    }
}
