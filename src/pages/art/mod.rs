//! The triforce, the gallery and the formula studio.

mod formula;
mod screen;
mod state;
mod triforce;

use crate::browser::{output, picture};
use crate::old_widgets::*;
use crate::{browser::dom::prefers_reduced_motion, hooks::frames::use_interval};
use common_programs::model::art::{GALLERY, Piece};
use state::{Exhibit, STEP_SECONDS, State};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "art",
    title: "ASCII art",
    short_title: "Art",
    about: "Pictures made by loops, from the triforce to your own formula.",
    rules: &[
        "The triforce is three triangles that point down. Two loops draw it, one row at a time: each row is some \
         spaces, some hashes, and in the upper half a gap and the hashes again. Press Play to see how each count \
         follows from the row and the size.",
        "Every animation is a function of position and time. For each of 80 × 40 cells it works out a brightness, and \
         picks a character that is about that bright.",
        "In your own formula, x runs from −1 on the left to 1 on the right, y from −1 at the bottom to 1 at the top, \
         and t is the time in seconds. A value of −1 is dark, and 1 is bright. A formula may have 500 characters and \
         nest 32 deep.",
    ],
    keys: &[],
    textbook: Some(common_programs::model::art::TEXTBOOK_SOURCE),
    view: || html! { <ArtPage /> },
};

const ROW_MS: u32 = 900;
const REDUCED_MOTION_STEP_MS: u32 = 1000;

#[component]
fn ArtPage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let steps_only = prefers_reduced_motion();
    use_interval(
        (state.is_playing && steps_only).then_some(REDUCED_MOTION_STEP_MS),
        store.on(|state, ()| state.seconds += STEP_SECONDS),
    );
    let lesson = use_stepper(&store, |state| &mut state.lesson, state.lesson, 2 * state.triforce.size(), ROW_MS);

    let (side, playback) = match state.exhibit {
        Exhibit::Triforce => (triforce::side(&store), lesson),
        Exhibit::Piece(index) => (knobs(&store, &GALLERY[index]), time_bar(&store)),
        Exhibit::Formula => (formula::side(&store), time_bar(&store)),
    };
    let stage = html! {
        <div class="stage art">
            <Animated<State> store={store.clone()} view={screen as fn(&_) -> _} />
            <div class="card flow" tabindex="0" role="group" aria-label="Settings">{ side }</div>
        </div>
    };
    let titles: Vec<&str> = Exhibit::all().map(Exhibit::title).collect();
    let chosen = Exhibit::all().position(|exhibit| exhibit == state.exhibit).unwrap_or(0);
    let choose = store.on(move |state, index| {
        if let Some(exhibit) = Exhibit::all().nth(index) {
            state.show(exhibit, !steps_only);
        }
    });
    let save_png = store.on(|state, ()| {
        if let Ok(url) = picture::png_url(&state.picture()) {
            output::download_url("art.png", &url);
        }
    });
    let controls = html! {
        <>
            { playback }
            { copy_button("Copy", store.on(|state, ()| state.picture().to_string())) }
            {
                download_button(
                    "Text",
                    "art",
                    "art.txt",
                    true,
                    store.on(|state, ()| one_part(state.picture().to_string())),
                )
            }
            { Button::new("PNG").icon("download").test_id("download-png").on(save_png) }
        </>
    };
    // So many tabs do not fit beside the heading.
    let stage = html! { <>{ tabs("Piece", &titles, chosen, choose) }{ stage }</> };
    Page { info: &INFO, problems, tabs: Html::default(), stage, controls, more: Html::default() }.view()
}

fn screen(store: &Store<State>) -> Html {
    let state = store.get();
    html! { <screen::Screen text={state.picture()} overlay={triforce::lesson_rows(&state)} /> }
}

fn time_bar(store: &Store<State>) -> Html {
    let state = store.get();
    html! {
        <Playback is_playing={state.is_playing} is_at_start={state.seconds == 0.0} on_command={store.on(State::obey)} />
    }
}

fn knobs(store: &Store<State>, piece: &Piece) -> Html {
    let state = store.get();
    let sliders = piece.knobs.iter().zip(&state.knobs).enumerate().map(|(index, (knob, &value))| {
        slider(
            knob.label,
            (knob.min, knob.max),
            value,
            store.on(move |state, value| {
                if let Some(knob) = state.knobs.get_mut(index) {
                    *knob = value;
                }
            }),
        )
    });
    html! { <><p>{ piece.how }</p>{ for sliders }</> }
}
