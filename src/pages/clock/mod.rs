//! The marble clock.

mod answer;
mod controls;
mod digits;
mod experiment;
mod machine;
mod narration;
mod orbits;
mod order_check;
mod playhead;
mod question;
mod quiz;
mod settings;
mod speed;
mod state;
#[cfg(test)]
mod state_tests;
mod sweep;
mod sweep_range;
mod time;
mod view;

use crate::browser::dom::prefers_reduced_motion;
use crate::browser::minute_of_day;
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::frames::use_interval;
use crate::hooks::playback::Command;
use crate::hooks::refusals::use_refused_field;
use crate::hooks::store::{Store, use_store};
use crate::widgets::stages::clock::drawing::Drawing;
use crate::widgets::{
    Animated, Choice, CodePanel, CodeSwitch, Disclosure, Listing, Note, Page, PageInfo, Tabs, WhileValid,
};
use answer::Answer;
use base::params::Params;
use controls::{ClockControls, SweepControls};
use exercises::clock::TEXTBOOK_SOURCE;
use experiment::ExperimentPanel;
use machine::MachineView;
use orbits::OrbitsView;
use order_check::OrderCheck;
use settings::{LessonSettings, MechanismSettings};
use state::State;
use sweep::SweepView;
use view::View;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "clock",
    title: "Marble clock",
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
    textbook: Some(TEXTBOOK_SOURCE),
    view: || html! { <ClockPage /> },
};

const WALL_CLOCK_CHECK_MS: u32 = 250;

#[component]
fn ClockPage() -> Html {
    let store = use_store(|| State::open(opened_address()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let follow_wall_clock = Callback::from({
        let store = store.clone();
        move |()| {
            if !store.get().playhead.shows_time(minute_of_day()) {
                store.change(|state| state.playhead.keep_time(minute_of_day()));
            }
        }
    });
    use_interval(state.playhead.keeps_real_time().then_some(WALL_CLOCK_CHECK_MS), follow_wall_clock);
    // A callback that stays the same spares the order check from being drawn again with every operation.
    let on_check = use_memo((), |()| store.on(|state, checked| state.checked = checked));
    let is_refused = use_refused_field().is_some();

    let view = state.view();
    let choices = Choice::variants(View::title);
    let switch = CodeSwitch { notation: state.code(), on_change: store.on(State::show_code) };
    html! {
        <Page
            info={&INFO}
            {problems}
            code={(view != View::Sweep).then(|| switch.clone())}
            tabs={html! { <Tabs<View> label="View" {choices} chosen={view} on_choose={store.on(State::show)} /> }}
            controls={controls(&store)}
            more={below_the_stage(&store, &on_check, is_refused)}
            more_title="settings, the experiment"
            check={Params::default().with("program", &"clock").with("input", &state.timeline().setup().marbles())}
        >
            <WhileValid>{ stage(&store, &switch) }</WhileValid>
        </Page>
    }
}

fn stage(store: &Store<State>, switch: &CodeSwitch) -> Html {
    let state = store.get();
    let (timeline, view, is_hidden) = (state.timeline(), state.view(), state.hides_answer);
    let (moment, is_moving) = (state.playhead.moment(prefers_reduced_motion()), state.playhead.needs_frames());
    let on_hide = store.on(|state, is_hidden| state.hides_answer = is_hidden);
    let on_frame = store.on_frame(State::tick);
    let on_follow = store.on(State::follow_or_let_go);
    let draw = store.reader(move |state| {
        let moment = state.playhead.moment(prefers_reduced_motion());
        html! { <Drawing timeline={state.timeline()} {moment} followed={state.followed} on_follow={&on_follow} /> }
    });
    let code = state.trace(&moment).map(|trace| {
        html! { <CodePanel switch={switch.clone()} {trace} {is_moving} hides_comments={state.predicts()} /> }
    });
    let answer = html! { <Answer {timeline} {is_hidden} {on_hide} names_marbles={view == View::Sweep} /> };
    match view {
        View::Machine => html! {
            <MachineView
                {timeline}
                {moment}
                followed={state.followed}
                question={state.question()}
                {is_moving}
                drawing={html! { <Animated {is_moving} {on_frame} {draw} /> }}
                {answer}
                {code}
                on_pick={store.on(State::pick)}
                on_tip={store.on(|state, ()| state.obey(Command::PlayOrPause))}
            />
        },
        View::Orbits => html! {
            <>
                <OrbitsView {timeline} minute={state.minute()} {is_hidden} {answer} {code} />
                <Animated {is_moving} {on_frame} />
            </>
        },
        View::Sweep => html! {
            <SweepView
                mechanism={timeline.setup().mechanism().clone()}
                range={state.sweep}
                clock_params={state.machine_params()}
                {is_hidden}
                {answer}
            />
        },
    }
}

fn controls(store: &Store<State>) -> Html {
    let state = store.get();
    let (timeline, view) = (state.timeline(), state.view());
    html! {
        if view == View::Sweep {
            <SweepControls range={state.sweep} on_from={store.on(State::type_from)} on_to={store.on(State::type_to)} />
        } else {
            <ClockControls
                marbles={timeline.setup().marbles()}
                is_playing={state.playhead.is_playing()}
                is_at_start={state.playhead.step() == 0}
                unit={(view == View::Machine).then_some(state.unit)}
                speed={state.playhead.speed}
                on_marbles={store.on(State::type_marbles)}
                on_command={store.on(State::obey)}
                on_unit={store.on(|state, unit| state.unit = unit)}
                on_speed={store.on(State::choose_speed)}
            />
        }
    }
}

fn below_the_stage(store: &Store<State>, on_check: &Callback<usize>, is_refused: bool) -> Html {
    let state = store.get();
    let (timeline, is_hidden) = (state.timeline(), state.hides_answer);
    let unless_refused = |result| {
        if is_refused {
            html! { <Note text="Correct the marked field first." /> }
        } else {
            result
        }
    };
    let experiment = html! {
        <>
            <ExperimentPanel {timeline} {is_hidden} />
            <OrderCheck {timeline} cycle={state.cycle()} checked={state.checked} {on_check} />
        </>
    };
    let text = timeline.snapshot(state.playhead.resting_step()).to_string();
    let listing = html! { <Listing test_id="clock-state" {text} /> };
    html! {
        <>
            <LessonSettings
                predicts={state.predicts()}
                hides_answer={is_hidden}
                minute={state.minute()}
                followed={state.followed}
                on_predict={store.on(State::set_predicting)}
                on_hide={store.on(|state, is_hidden| state.hides_answer = is_hidden)}
                on_minute={store.on(State::type_minute)}
                on_follow={store.on(State::type_followed)}
            />
            <MechanismSettings
                {timeline}
                own_trays={state.own_trays.clone()}
                {is_hidden}
                on_change={store.on(State::change_mechanism)}
            />
            <Disclosure summary="Find the answer by experiment">{ unless_refused(experiment) }</Disclosure>
            <Disclosure summary="The state as text">{ unless_refused(listing) }</Disclosure>
        </>
    }
}
