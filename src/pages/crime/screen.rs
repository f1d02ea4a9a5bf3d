//! The page's top component, which hands the state out to the views.

use super::board::Board;
use super::controls::{Aids, CaseChoice, Moves, WAY_BACK, play_again};
use super::guide::Guide;
use super::names::Names;
use super::news::{News, Verdict};
use super::review::Review;
use super::seating::Seating;
use super::seats::{Seat, Seats};
use super::state::{State, new_case};
use super::trios::Trios;
use crate::browser::storage::{Record, Storage};
use crate::browser::{address, random_seed};
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::frames::use_interval;
use crate::hooks::keys::use_keys;
use crate::hooks::store::{Store, use_store};
use crate::widgets::{Button, CodePanel, CodeSwitch, Page, PageInfo, StepperPlayback};
use base::params::Params;
use base::version::Version;
use exercises::crime::hint;
use yew::prelude::*;

const NAMES: Record = Record { storage: Storage::Lasting, key: "crime", version: Version(1) };
const COMPUTER_TURN_MS: u32 = 1200;
const REVIEW_STEP_MS: u32 = 2000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub info: &'static PageInfo,
}

#[component]
pub fn CrimePage(&Props { info }: &Props) -> Html {
    let store = use_store(|| {
        let names = Names::of_record(&NAMES.read());
        State::open(opened_address(), names, new_case(random_seed()))
    });
    let state = store.get();
    let mut problems = use_address(info.route, state.link(), &state.problems);
    problems.extend(state.refusal.as_ref().map(ToString::to_string));
    use_keys(store.on(|state, key: String| state.press(&key)));
    use_interval(state.computers_play_on().then_some(COMPUTER_TURN_MS), act(&store, State::pass));

    let case = state.game.case();
    let tabs = html! { <b class="case" data-testid="case">{ format!("Case {case}") }</b> };
    // The tap that copies may be the one that ends the typing of a case number, so this asks for the case only then.
    let link_to_start =
        store.reader(|state| address::absolute(info.route, Params::default().with("case", &state.game.case())));
    let more = html! {
        <CaseChoice
            {case}
            {link_to_start}
            on_deal={store.on(State::deal)}
            on_new={act(&store, deal_new_case)}
            on_back={way_back(&store).filter(|_| !state.game.moves().is_empty())}
        />
    };
    let check = Params::default().with("program", &info.route);
    html! {
        <Page
            {info}
            {problems}
            code={code_switch(&store)}
            {tabs}
            controls={controls(&store)}
            {more}
            more_title="one case for a whole class"
            {check}
        >
            { stage(&store) }
        </Page>
    }
}

fn act(store: &Store<State>, action: fn(&mut State)) -> Callback<()> {
    store.on(move |state, ()| action(state))
}

fn code_switch(store: &Store<State>) -> CodeSwitch {
    CodeSwitch { notation: store.get().code, on_change: store.on(|state, code| state.code = code) }
}

fn deal_new_case(state: &mut State) {
    state.deal(new_case(random_seed()));
}

/// Makes a change, and stores the people's names if it touched them.
fn keeping_names<Answer>(state: &mut State, change: impl FnOnce(&mut State) -> Answer) -> Answer {
    let before = state.names.record();
    let answer = change(state);
    if state.names.record() != before {
        NAMES.write(&state.names.record());
    }
    answer
}

/// It stands on the stage until the new game's first move, and from then on beside the case number.
fn way_back(store: &Store<State>) -> Option<Callback<()>> {
    (!store.get().replaced.is_empty()).then(|| act(store, State::go_to_last_game))
}

fn stage(store: &Store<State>) -> Html {
    let state = store.get();
    let is_reviewing = state.review.is_some();
    let shows_trios = is_reviewing || (state.shows_trios && !state.is_over());
    let seat = |(seat, name): (usize, String)| Seat::of(&state.game, seat, name, state.wins(seat));
    html! {
        <div class="stage crime">
            <Board
                evidence={state.shown_evidence()}
                notebook={state.notebook}
                picked={state.turn.picked.clone()}
                can_pick={state.can_pick()}
                unmasked={state.game.outcome().filter(|_| !is_reviewing).map(|outcome| outcome.perpetrators)}
                on_pick={store.on(State::pick)}
                on_mark={store.on(|state, mark| state.mark(&[mark]))}
            />
            if shows_trios {
                <Trios
                    evidence={state.striking_evidence()}
                    just_struck={state.just_struck()}
                    inspected={state.turn.inspected}
                    on_inspect={store.on(|state, trio| state.turn.inspected = trio)}
                />
            } else if let Some(first_clue) = state.clue_to_explain().filter(|_| state.code.is_none()) {
                <Guide {first_clue} />
            }
            <div class="side">
                if !is_reviewing {
                    <Seats
                        seats={state.shown_names().into_iter().enumerate().map(seat).collect::<Vec<_>>()}
                        accuser={state.turn.accuser}
                        is_asking_who={state.turn.is_asking_who}
                        on_choose={store.on(State::choose_seat)}
                        on_add={state.has_free_seat().then(|| act(store, |state| state.is_seating = true))}
                    />
                }
                <div
                    class="card flow grow news"
                    tabindex="0"
                    role="group"
                    aria-label="The case so far"
                >
                    { case_so_far(store) }
                </div>
            </div>
            if let Some(trace) = state.trace() { <CodePanel switch={code_switch(store)} {trace} /> }
        </div>
    }
}

fn case_so_far(store: &Store<State>) -> Html {
    let state = store.get();
    let (game, names) = (&state.game, state.shown_names());
    let evidence = game.evidence().clone();
    html! {
        if let Some(outcome) = game.outcome() {
            <Verdict {outcome} names={names.clone()} is_brief={state.review.is_some()} />
            if let Some(review) = state.review {
                <Review clue={review.step + 1} {evidence} accusations={game.accusations().to_vec()} {names} />
            } else {
                { play_again(&act(store, deal_new_case)) }
            }
        } else {
            <News
                hint={state.turn.shows_hint.then(|| hint(game.evidence(), &state.notebook))}
                {evidence}
                last_accusation={game.accusations().last().copied()}
                {names}
                is_asking_who={state.turn.is_asking_who}
                on_mark={store.on(|state, marks: Vec<_>| state.mark(&marks))}
            />
            if let Some(on_press) = way_back(store).filter(|_| game.moves().is_empty()) {
                <Button label={WAY_BACK} class="way-back" {on_press} />
            }
        }
    }
}

fn controls(store: &Store<State>) -> Html {
    let state = store.get();
    html! {
        <>
            <div class="row moves">
                if let Some(stepper) = state.review_stepper() {
                    <StepperPlayback
                        {stepper}
                        last={state.last_review_step()}
                        step_ms={REVIEW_STEP_MS}
                        on_change={store.on(State::move_review)}
                    />
                } else {
                    <Moves
                        picked={state.turn.picked.len()}
                        can_pick={state.can_pick()}
                        is_over={state.is_over()}
                        on_accuse={act(store, State::accuse)}
                        on_pass={act(store, State::pass)}
                    />
                }
            </div>
            <Aids
                is_over={state.is_over()}
                shows_hint={state.turn.shows_hint}
                shows_trios={state.shows_trios}
                is_reviewing={state.review.is_some()}
                on_hint={act(store, State::toggle_hint)}
                on_trios={act(store, State::toggle_trios)}
                on_review={act(store, State::toggle_review)}
                on_play_again={act(store, deal_new_case)}
                on_players={act(store, |state| state.is_seating = true)}
            />
            if state.is_seating { { seating(store) } }
        </>
    }
}

fn seating(store: &Store<State>) -> Html {
    let state = store.get();
    let players = state.game.players();
    let on_seat = store.on(|state, (seat, player)| {
        keeping_names(state, |state| state.seat(seat, player, new_case(random_seed())));
    });
    let on_rename =
        store.on(|state, (seat, text): (usize, String)| keeping_names(state, |state| state.rename(seat, &text)));
    let on_close = act(store, |state| state.is_seating = false);
    html! { <Seating players={players.to_vec()} names={state.names.given(players)} {on_seat} {on_rename} {on_close} /> }
}
