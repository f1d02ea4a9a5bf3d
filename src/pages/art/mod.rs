//! The triforce, the gallery and the formula studio.

mod exhibit;
mod formula;
mod knobs;
mod lesson;
mod saving;
mod settings;
mod state;
#[cfg(test)]
mod state_tests;
mod studio;
mod triforce;

use crate::browser::address;
use crate::browser::dom::{bring_into_view, prefers_reduced_motion};
use crate::browser::storage::{Record, Storage};
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::frames::use_interval;
use crate::hooks::refusals::use_refused_field;
use crate::hooks::store::{Store, use_store};
use crate::widgets::stages::screen::Screen;
use crate::widgets::{
    Animated, Choice, CodePanel, CodeSwitch, Page, PageInfo, Playback, StepperPlayback, Tabs, WhileValid,
};
use base::params::Params;
use base::version::Version;
use exercises::art::{GALLERY, TEXTBOOK_SOURCE};
use exhibit::Exhibit;
use formula::FormulaPanel;
use knobs::{Knobs, Turn};
use lesson::{RowCounts, TriforceScreen};
use saving::SaveButtons;
use settings::{Decorations, Size};
use state::{STEP_SECONDS, State};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "art",
    title: "ASCII art",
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
    textbook: Some(TEXTBOOK_SOURCE),
    view: || html! { <ArtPage /> },
};

/// A link replaces the page's address, but must not take the user's formulas with it.
const FORMULAS: Record = Record { storage: Storage::Tab, key: "formulas", version: Version(1) };
const REDUCED_MOTION_STEP_MS: u32 = 1000;

#[component]
fn ArtPage() -> Html {
    // A lesson's formulas are not the user's own.
    let has_own_formulas = *use_memo((), |()| !address::has_guest());
    let store = use_store(|| {
        let mut state = State::open(opened_address());
        if has_own_formulas {
            state.studio.recall(&FORMULAS.read());
        }
        state
    });
    let state = store.get();
    use_memo(state.studio.own_params(), |own| has_own_formulas && FORMULAS.write(own));
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let is_refused = use_refused_field().is_some();
    let steps_only = prefers_reduced_motion();
    let step = store.on(|state, ()| state.seconds += STEP_SECONDS);
    use_interval((state.is_playing && steps_only).then_some(REDUCED_MOTION_STEP_MS), step);

    let choices: Vec<_> = Exhibit::all().map(|exhibit| Choice::titled(exhibit, exhibit.title())).collect();
    let on_choose = store.on(move |state, exhibit| state.show(exhibit, !steps_only));
    let tabs = html! { <Tabs<Exhibit> label="Piece" {choices} chosen={state.exhibit} {on_choose} /> };
    // On a phone the tabs are one row that scrolls.
    use_effect_with(state.exhibit, |_| bring_into_view(".tabs [aria-pressed=true]"));
    let controls = html! { <>{ playback(&store) }<SaveButtons picture={store.reader(State::picture)} /></> };
    let check = Params::default().with("program", &"triforce").with("input", &state.triforce.plain.size());
    let on_change = store.on(|state, code| state.triforce.code = code);
    let code = (state.exhibit == Exhibit::Triforce).then_some(CodeSwitch { notation: state.triforce.code, on_change });
    let shown_code = code.clone().filter(|code| code.notation.is_some());
    html! {
        <Page info={&INFO} {problems} {code} {tabs} {controls} {check}>
            <div class="stage art">
                <div class="easel"><WhileValid>{ picture(&store, steps_only) }</WhileValid></div>
                <div class="card flow" tabindex="0" role="group" aria-label="Settings">{ side(&store) }</div>
                if let Some(switch) = shown_code.filter(|_| !is_refused) {
                    <CodePanel
                        {switch}
                        trace={state.triforce.loops().trace(state.triforce.place())}
                        is_moving={state.triforce.lesson.is_playing}
                    />
                }
            </div>
        </Page>
    }
}

fn picture(store: &Store<State>, steps_only: bool) -> Html {
    let state = store.get();
    if state.exhibit == Exhibit::Triforce {
        let (triforce, decoration) = (state.triforce.plain, state.triforce.decoration.clone());
        let printed = state.triforce.loops().printed(state.triforce.place());
        return html! { <TriforceScreen {triforce} {decoration} rows={state.triforce.lesson.step} {printed} /> };
    }
    let draw = store.reader(|state| html! { <Screen text={state.picture()} is_frame=true /> });
    html! { <Animated is_moving={state.is_playing && !steps_only} on_frame={store.on_frame(State::tick)} {draw} /> }
}

fn side(store: &Store<State>) -> Html {
    let state = store.get();
    match state.exhibit {
        Exhibit::Triforce => triforce_side(store),
        Exhibit::Piece(index) => {
            let on_turn = store.on(move |state, Turn { knob, value }| state.knobs[index][knob] = value);
            let piece = &GALLERY[index];
            html! { <Knobs how={piece.how} knobs={piece.knobs} values={state.knobs[index].clone()} {on_turn} /> }
        }
        Exhibit::Formula => html! {
            <FormulaPanel
                text={&state.studio.text}
                mistake={state.studio.mistake.clone()}
                set_aside={state.studio.set_aside.clone()}
                on_edit={store.on(|state, text| state.studio.edit(text))}
                on_replace={store.on(|state, text| state.studio.replace(text))}
            />
        },
    }
}

fn triforce_side(store: &Store<State>) -> Html {
    let state = store.get();
    let (triforce, decoration) = (state.triforce.plain, state.triforce.decoration.clone());
    html! {
        <>
            <Size {triforce} on_resize={store.on(|state, plain| state.triforce.resize(plain))} />
            if let Some(line) = state.triforce.lesson.step.checked_sub(1) {
                if state.triforce.code.is_none() { <RowCounts {triforce} {decoration} {line} /> }
            } else {
                <Decorations
                    {decoration}
                    most_levels={triforce.most_levels()}
                    on_change={store.on(|state, decoration| state.triforce.decoration = decoration)}
                />
            }
        </>
    }
}

fn playback(store: &Store<State>) -> Html {
    let state = store.get();
    html! {
        if state.exhibit == Exhibit::Triforce {
            <StepperPlayback
                stepper={state.triforce.stepper()}
                last={state.triforce.last_step()}
                step_ms={state.triforce.row_ms()}
                on_change={store.on(|state, stepper| state.triforce.step_to(stepper))}
            />
        } else {
            <Playback
                is_playing={state.is_playing}
                is_at_start={state.seconds == 0.0}
                on_command={store.on(State::obey)}
            />
        }
    }
}
