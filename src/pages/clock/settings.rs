//! The controls that are not needed at first.

use super::digits::digits;
use crate::hooks::refusals::use_refused_field;
use crate::widgets::{Button, Choice, Disclosure, Field, Keyboard, Select, Toggle};
use base::InputError;
use base::shared::Shared;
use base::text::grouped;
use exercises::clock::{Cascade, Marble, Mechanism, Timeline, Trays, Trip};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub predicts: bool,
    pub hides_answer: bool,
    pub minute: u64,
    pub followed: Option<Marble>,
    pub on_predict: Callback<bool>,
    pub on_hide: Callback<bool>,
    pub on_minute: Callback<String, Result<(), InputError>>,
    pub on_follow: Callback<String, Result<(), InputError>>,
}

#[component]
pub fn LessonSettings(props: &LessonProps) -> Html {
    let (minute, keyboard) = (props.minute.to_string(), Keyboard::Digits);
    let followed = props.followed.map(|marble| marble.to_string()).unwrap_or_default();
    html! {
        <Disclosure summary="For the lesson: predict, hide the answer, go to a minute">
            <div class="row">
                <Toggle label="Predict: pause before a tray tips" is_on={props.predicts} on_change={&props.on_predict} />
                <Toggle label="Keep the answer hidden" is_on={props.hides_answer} on_change={&props.on_hide} />
                <Field label="Go to minute" value={minute} characters=16 {keyboard} on_edit={&props.on_minute} />
                <Field label="Follow number" value={followed} characters=7 {keyboard} on_edit={&props.on_follow} />
            </div>
        </Disclosure>
    }
}

#[derive(PartialEq, Properties)]
pub struct MechanismProps {
    pub timeline: Shared<Timeline>,
    pub own_trays: Option<Trays>,
    pub is_hidden: bool,
    pub on_change: Callback<Mechanism>,
}

fn trip_title(trip: Trip) -> &'static str {
    match trip {
        Trip::Last => "after the last tray",
        Trip::First => "before the last tray",
    }
}

fn cascade_title(cascade: Cascade) -> &'static str {
    match cascade {
        Cascade::Down => "upper trays first",
        Cascade::Up => "lower trays first",
    }
}

#[component]
pub fn MechanismSettings(MechanismProps { timeline, own_trays, is_hidden, on_change }: &MechanismProps) -> Html {
    let is_refused = use_refused_field().is_some();
    // A button builds the field anew, since a refused draft must go even if the trays stay as they were.
    let presses = use_state(|| 0);
    let Mechanism { trays, trip, cascade } = timeline.setup().mechanism().clone();
    let on_trays = on_change.reform(move |trays| Mechanism { trays, trip, cascade });
    let on_trip = on_change.reform({
        let trays = trays.clone();
        move |trip| Mechanism { trays: trays.clone(), trip, cascade }
    });
    let on_cascade = on_change.reform({
        let trays = trays.clone();
        move |cascade| Mechanism { trays: trays.clone(), trip, cascade }
    });
    let on_edit = Callback::from({
        let on_trays = on_trays.clone();
        move |text: String| text.parse().map(|trays| on_trays.emit(trays))
    });
    let preset = |label: String, preset: Trays| {
        let (pressed, presses) = (trays == preset, presses.clone());
        let on_press = on_trays.reform(move |()| {
            presses.set(*presses + 1);
            preset.clone()
        });
        html! { <Button {label} {pressed} {on_press} /> }
    };
    let (trips, cascades) = (Choice::variants(trip_title), Choice::variants(cascade_title));
    html! {
        <Disclosure summary="Trays and variants">
            <div class="row">
                { preset("The course’s clock".into(), Trays::course()) }
                { preset("ICPC ball clock".into(), Trays::icpc()) }
                if let Some(own) = own_trays { { preset(format!("Back to my own: {own}"), own.clone()) } }
                for key in [*presses] {
                    <Field {key} label="Trays" value={trays.to_string()} characters=12 on_edit={&on_edit} />
                }
                <Select<Trip> label="The tipping marble returns" choices={trips} chosen={trip} on_choose={on_trip} />
                <Select<Cascade> label="Empty" choices={cascades} chosen={cascade} on_choose={on_cascade} />
            </div>
            if !is_refused { { effect(timeline, *is_hidden) } }
        </Disclosure>
    }
}

/// The stage is out of sight from here on a small screen, so what a change does to the answer is repeated.
fn effect(timeline: &Timeline, is_hidden: bool) -> Html {
    html! {
        <p class="note" data-testid="variant-cycles">
            { format!("With {} marbles this clock takes ", grouped(timeline.setup().marbles())) }
            if is_hidden { { "?" } } else { <b>{ digits(timeline.orbits().cycles()) }</b> }
            { " cycles." }
        </p>
    }
}
