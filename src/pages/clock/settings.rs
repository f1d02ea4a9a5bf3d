//! The controls that are not needed at first.

use super::state::State;
use crate::old_widgets::*;
use common_programs::model::clock::{Cascade, MAX_SWEEP_MARBLES, Trays, Trip};
use common_programs::model::text::whole_number;
use yew::prelude::*;

pub fn lesson(store: &Store<State>) -> Html {
    let state = store.get();
    let follow = store.on(|state, text: String| {
        let marbles = 1..=state.timeline().setup().marbles().into();
        state.followed =
            if text.trim().is_empty() { None } else { Some(whole_number(&text, "The marble", marbles)? as u32) };
        Ok(())
    });
    html! {
        <div class="row">
            {
                toggle(
                    "Predict: pause before a tray tips",
                    state.playhead.stops_before_tips,
                    store.on(|state, is_on| state.playhead.stops_before_tips = is_on),
                )
            }
            {
                toggle(
                    "Keep the answer hidden",
                    state.hides_answer,
                    store.on(|state, is_on| state.hides_answer = is_on),
                )
            }
            { field("Go to minute", &state.minute(), 16, store.on(State::type_minute)) }
            { field("Follow number", &state.followed.map(|marble| marble.to_string()).unwrap_or_default(), 7, follow) }
        </div>
    }
}

pub fn mechanism(store: &Store<State>) -> Html {
    let state = store.get();
    let mechanism = state.timeline().setup().mechanism();
    let preset = |label: &str, trays: Trays| {
        Button::new(label)
            .pressed(mechanism.trays == trays)
            .on(store.on(move |state, ()| state.change_mechanism(&|mechanism| mechanism.trays = trays.clone())))
    };
    let type_trays = store.on(|state, text: String| {
        text.parse().map(|trays: Trays| state.change_mechanism(&|mechanism| mechanism.trays = trays.clone()))
    });
    let trip_title = |trip| if trip == Trip::Last { "after the last tray" } else { "before the last tray" };
    let cascade_title = |cascade| if cascade == Cascade::Down { "upper trays first" } else { "lower trays first" };
    let choose_trip = store.on(|state, trip| state.change_mechanism(&|mechanism| mechanism.trip = trip));
    let choose_cascade = store.on(|state, cascade| state.change_mechanism(&|mechanism| mechanism.cascade = cascade));
    html! {
        <div class="row">
            { preset("The course’s clock", Trays::course()) }
            { preset("ICPC ball clock", Trays::icpc()) }
            { field("Trays", &mechanism.trays, 12, type_trays) }
            { named_select("The tipping marble returns", trip_title, mechanism.trip, choose_trip) }
            { named_select("Empty", cascade_title, mechanism.cascade, choose_cascade) }
        </div>
    }
}

pub fn sweep_range(store: &Store<State>) -> Html {
    let state = store.get();
    let fewest = i64::from(state.timeline().setup().mechanism().trays.fewest_marbles());
    let typed = move |text: String| {
        whole_number(&text, "The number of marbles", fewest..=MAX_SWEEP_MARBLES.into()).map(|marbles| marbles as u32)
    };
    html! {
        <>
            {
                field(
                    "From",
                    &state.sweep.0,
                    6,
                    store.on(move |state, text| typed(text).map(|from| state.sweep.0 = from)),
                )
            }
            { field("To", &state.sweep.1, 6, store.on(move |state, text| typed(text).map(|to| state.sweep.1 = to))) }
            { note("marbles. Click a point to open that clock.") }
        </>
    }
}
