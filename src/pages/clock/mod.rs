//! The marble clock.

mod experiment;
mod geometry;
mod machine;
mod narration;
mod orbits;
mod playhead;
mod readout;
mod scene;
mod settings;
mod state;
mod sweep;

use crate::browser::minute_of_day;
use crate::old_widgets::*;
use crate::{browser::dom::prefers_reduced_motion, hooks::frames::use_interval};
use common_programs::model::clock::Unit;
use common_programs::model::names::NamedVariant;
use playhead::{MINUTES_PER_DAY, Speed};
use state::{State, View};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "clock",
    title: "Marble clock",
    short_title: "Clock",
    about: "A queue and stacks keep time. When does the order return?",
    rules: &[
        "Numbered marbles wait in the reservoir, which is a queue: first in, first out. Every minute the lift takes \
         one from its front to the top tray.",
        "Each tray is a stack: last in, first out. A tray with room keeps the marble. A full one tips, its marbles \
         return to the back of the reservoir in reverse order, and the marble that tipped it drops on to the next \
         tray.",
        "The time is the sum of the trays. After 12 hours, one cycle, they are all empty and the reservoir is \
         shuffled. The question is how many cycles pass until it first reads 1, 2, 3, … again.",
        "Every cycle shuffles in the same way, so each marble travels round a fixed ring of places, its orbit. All are \
         home together after the least common multiple of the orbits’ lengths.",
    ],
    keys: &[],
    textbook: Some(common_programs::model::clock::TEXTBOOK_SOURCE),
    view: || html! { <ClockPage /> },
};

const WALL_CLOCK_CHECK_MS: u32 = 250;

#[component]
fn ClockPage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let follow_wall_clock = Callback::from({
        let store = store.clone();
        move |()| {
            if store.get().minute() % MINUTES_PER_DAY != minute_of_day() {
                store.change(|state| state.playhead.keep_time(minute_of_day()));
            }
        }
    });
    use_interval(state.playhead.keeps_real_time().then_some(WALL_CLOCK_CHECK_MS), follow_wall_clock);

    let (timeline, cycle) = (state.timeline().clone(), state.cycle());
    // Only the machine has a drawing that moves between operations, but time passes in the other views too.
    let ticker = html! {
        if state.view != View::Machine {
            <Animated<State> store={store.clone()} view={(|_| anchor()) as fn(&_) -> _} />
        }
    };
    let stage = html! { <>{ stage(&store) }{ ticker }</> };
    let more = html! {
        <>
            { disclosure("For the lesson: predict, hide the answer, go to a minute", settings::lesson(&store)) }
            { disclosure("Trays and variants", settings::mechanism(&store)) }
            <experiment::ExperimentPanel timeline={timeline.clone()} {cycle} is_hidden={state.hides_answer} />
            {
                disclosure(
                    "The state as text",
                    preformatted(Some("clock-state"), timeline.snapshot(state.playhead.resting_step()).to_string()),
                )
            }
        </>
    };
    let tabs = named_tabs("View", &["Machine", "Orbits", "Sweep"], state.view, store.on(State::show));
    Page { info: &INFO, problems, tabs, stage, controls: controls(&store), more }.view()
}

fn stage(store: &Store<State>) -> Html {
    let state = store.get();
    let (timeline, answer) = (state.timeline().clone(), readout::answer(store));
    match state.view {
        View::Machine => machine_stage(store, answer),
        View::Orbits => {
            html! { <orbits::OrbitsView {timeline} cycle={state.cycle()} is_hidden={state.hides_answer} {answer} /> }
        }
        View::Sweep => {
            html! { <sweep::SweepView mechanism={timeline.setup().mechanism().clone()} range={state.sweep} {answer} /> }
        }
    }
}

fn drawing(store: &Store<State>) -> Html {
    let state = store.get();
    let on_follow = store.on(|state, marble| state.followed = Some(marble).filter(|_| state.followed != Some(marble)));
    machine::view(
        &state.timeline().setup().mechanism().trays,
        &state.playhead.moment(prefers_reduced_motion()),
        state.followed,
        on_follow,
    )
}

fn machine_stage(store: &Store<State>, answer: Html) -> Html {
    let state = store.get();
    let moment = state.playhead.moment(prefers_reduced_motion());
    let quiz = (!state.playhead.needs_frames()).then(|| readout::quiz(store)).flatten();
    html! {
        <div class="stage clock">
            <div class="drawing"><Animated<State> store={store.clone()} view={drawing as fn(&_) -> _} /></div>
            <div class="side">
                { readout::time(state.timeline(), &moment) }
                { quiz.unwrap_or_else(|| narration::view(&state, &moment)) }
                { answer }
            </div>
        </div>
    }
}

fn controls(store: &Store<State>) -> Html {
    let state = store.get();
    if state.view == View::Sweep {
        return settings::sweep_range(store);
    }
    html! {
        <>
            { field("Marbles", &state.timeline().setup().marbles(), 7, store.on(State::type_marbles)) }
            <Playback
                is_playing={state.playhead.is_playing()}
                is_at_start={state.playhead.step() == 0}
                on_command={store.on(State::obey)}
            />
            if state.view == View::Machine {
                { named_select("Step", Unit::name, state.unit, store.on(|state, unit| state.unit = unit)) }
            }
            {
                named_select(
                    "Speed",
                    Speed::title,
                    state.playhead.speed,
                    store.on(|state, speed| state.playhead.speed = speed),
                )
            }
        </>
    }
}
