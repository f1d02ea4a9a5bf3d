//! Three-of-a-crime.

mod board;
mod help;
mod link;
mod review;
mod seats;
mod state;

use crate::browser::address;
use crate::browser::params::Params;
use crate::hooks::frames::use_interval;
use crate::hooks::keys::use_keys;
use crate::hooks::layout::use_reveal;
use crate::old_widgets::*;
use common_programs::model::text::whole_number;
use state::State;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "crime",
    title: "Three-of-a-crime",
    short_title: "Crime",
    about: "Three of seven suspects did it. Work out who from the line-ups.",
    rules: &[
        "Three of the seven suspects are the perpetrators. Each clue is a line-up of three suspects, and says how many \
         of them did it: 0, 1 or 2.",
        "After any clue, anyone still in the game may pick three suspects and accuse them. A right accusation wins. A \
         wrong one puts that player out, and everyone learns from it.",
        "If nobody wants to accuse, pass. The computer players then have their say, and if they accuse nobody, the \
         next clue comes.",
        "The rookie remembers only the last three clues, and gambles. The detective accuses exactly when one trio is \
         left. Neither can see anything that you cannot.",
    ],
    keys: &[
        KeyHelp { key: "A to G", action: "Pick a suspect" },
        KeyHelp { key: "1 to 3", action: "Say who accuses" },
        KeyHelp { key: "Enter", action: "Accuse" },
        KeyHelp { key: "P, → or Page Down", action: "Pass" },
        KeyHelp { key: "H", action: "Give a hint" },
    ],
    textbook: Some(common_programs::model::crime::TEXTBOOK_SOURCE),
    view: || html! { <CrimePage /> },
};

const COMPUTER_TURN_MS: u32 = 1200;
const REVIEW_STEP_MS: u32 = 2000;

#[component]
fn CrimePage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    use_keys(store.on(|state, key: String| state.press(&key)));
    let outcome = state.game.outcome();
    let computers_play_on = outcome.is_none() && state.game.people_in().is_empty() && !state.is_seating;
    use_interval(computers_play_on.then_some(COMPUTER_TURN_MS), store.on(|state, ()| state.pass()));
    let playback = use_stepper(&store, |state| &mut state.review, state.review, state.clue_count() - 1, REVIEW_STEP_MS);
    let evidence = state.shown_evidence();
    let grid = use_reveal(".latest", evidence.clues().count() + 1000 * state.game.accusations().len());

    let stage = html! {
        <div class="stage crime">
            <div class="card board" ref={grid} tabindex="0" role="group" aria-label="Suspects and clues">
                { board::view(&store, &evidence) }
            </div>
            <div class="side">
                { seats::view(&store) }
                <div class="card flow grow" tabindex="0" role="group" aria-label="The case so far">
                    if let Some(outcome) = outcome { { review::outcome(&state, outcome) } }
                    if state.is_reviewing {
                        { review::view(&state, &evidence) }
                    } else if outcome.is_none() {
                        { board::line_up(&evidence, state.shows_trios) }
                    }
                    <div
                        class="flow"
                        role="status"
                    >
                        { review::news(&state) }
                        { help::hint(&store).unwrap_or_default() }
                    </div>
                    if state.is_reviewing || (state.shows_trios && outcome.is_none()) {
                        { help::trios(&store, &evidence) }
                    }
                </div>
            </div>
        </div>
    };
    let controls = html! {
        <>
            { if outcome.is_some() { end_controls(&store, playback) } else { play_controls(&store) } }
            { Button::new("Players").icon("people").on(store.on(|state, ()| state.is_seating = true)) }
            if state.is_seating { { seats::dialog(&store) } }
        </>
    };
    let tabs = html! { <b data-testid="case">{ format!("Case {}", state.game.case()) }</b> };
    let problems = [problems, state.refusal.clone()].concat();
    Page {
        info: &INFO,
        problems,
        tabs,
        stage,
        controls,
        more: disclosure("Give everyone the same case", case_controls(&store)),
    }
    .view()
}

fn play_controls(store: &Store<State>) -> Html {
    let state = store.get();
    let has_people = !state.game.people_in().is_empty();
    let accuse = if state.picked.len() == 3 {
        "Accuse these three".into()
    } else {
        format!("Accuse: pick {} more", 3 - state.picked.len())
    };
    html! {
        <>
            {
                Button::new(&accuse)
                    .class("primary steady")
                    .test_id("accuse")
                    .enabled(state.picked.len() == 3 && has_people)
                    .on(store.on(|state, ()| state.accuse()))
            }
            {
                Button::new(if has_people { "Pass" } else { "Go on" })
                    .icon("forward")
                    .test_id("pass")
                    .on(store.on(|state, ()| state.pass()))
            }
            {
                Button::new("Hint")
                    .icon("bulb")
                    .pressed(state.shows_hint)
                    .on(store.on(|state, ()| state.shows_hint ^= true))
            }
            { Button::new("35 trios").pressed(state.shows_trios).on(store.on(|state, ()| state.shows_trios ^= true)) }
        </>
    }
}

fn end_controls(store: &Store<State>, playback: Html) -> Html {
    let is_reviewing = store.get().is_reviewing;
    html! {
        <>
            {
                Button::new("Play again")
                    .class("primary steady")
                    .test_id("play-again")
                    .on(store.on(|state, ()| state.play_again()))
            }
            { Button::new("Review").pressed(is_reviewing).on(store.on(|state, ()| state.toggle_review())) }
            if is_reviewing { { playback } }
        </>
    }
}

fn case_controls(store: &Store<State>) -> Html {
    let case = store.get().game.case();
    let open_case = store.on(|state, text: String| {
        whole_number(&text, "The case number", 0..=i64::MAX).map(|case| state.deal(state.game.with_case(case as u64)))
    });
    html! {
        <div class="row">
            { field("Case number", &case, 10, open_case) }
            {
                copy_button(
                    "Copy a link to its start",
                    Callback::from(move |()| address::absolute(INFO.route, Params::default().with("case", &case))),
                )
            }
            { Button::new("New case").on(store.on(|state, ()| state.play_again())) }
        </div>
    }
}
