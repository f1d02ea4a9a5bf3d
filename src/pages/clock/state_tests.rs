//! The page's state, driven as its controls drive it.

use super::speed::Speed;
use super::state::State;
use super::view::View;
use crate::hooks::playback::Command;
use crate::hooks::store::Redraw;
use base::address::AddressReader;
use exercises::clock::Mechanism;

fn open(query: &str) -> State {
    State::open(AddressReader::of_query(query))
}

fn reloaded(state: &State) -> State {
    State::open(state.link().reloaded())
}

#[test]
fn the_link_gives_back_all_that_was_opened() {
    let query = "marbles=30&trays=4,11,11&trip=first&cascade=up&view=orbits&unit=hour&machine-speed=slow&speed=hours\
                 &predict=1&hide=1&from=40&to=50&follow=7&minute=4&operation=3";
    let link = open(query).link().params;
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        assert_eq!(link.get(name), Some(value), "{name}");
    }
    assert_eq!(open("").link().params.to_string(), "marbles=27");
}

#[test]
fn a_bad_value_is_named_and_the_rest_is_used() {
    let state = open("marbles=5&minute=9");
    assert_eq!((state.timeline().setup().marbles(), state.minute()), (27, 9));
    assert!(matches!(&state.problems[..], [problem] if problem.contains("marbles")));
}

#[test]
fn each_view_keeps_its_speed() {
    let mut state = open("");
    state.choose_speed(Speed::Slow);
    state.show(View::Orbits);
    assert_eq!(state.playhead.speed, Speed::Cycles);
    let mut state = reloaded(&state);
    state.show(View::Machine);
    assert_eq!(state.playhead.speed, Speed::Slow);
}

#[test]
fn the_orbits_play_on_where_the_machine_would_ask() {
    let mut state = open("view=orbits&predict=1");
    state.obey(Command::PlayOrPause);
    state.tick(2.0);
    assert_eq!((state.cycle(), state.playhead.is_playing()), (2, true));
}

#[test]
fn the_page_is_drawn_again_only_for_a_new_operation() {
    let mut state = open("speed=operations");
    state.obey(Command::PlayOrPause);
    assert_eq!([0.4, 0.4, 0.4].map(|seconds| state.tick(seconds)), [Redraw::Page, Redraw::Picture, Redraw::Page]);
}

#[test]
fn a_prediction_can_be_taken_back_and_outlasts_a_reload() {
    let mut state = open("minute=4&operation=1&predict=1");
    for marble in [4, 1, 2, 1, 3] {
        state.pick(marble);
    }
    let mut state = reloaded(&state);
    assert_eq!(state.question().unwrap().verdict(), "4 3 …");
    state.pick(1);
    state.pick(2);
    assert_eq!(state.question().unwrap().verdict(), "✗ Not 4 3 1 2, but 4 3 2 1.");
}

#[test]
fn typed_trays_stay_within_reach_of_a_well_known_clock() {
    let mut state = open("trays=1,19,17");
    state.change_mechanism(Mechanism::default());
    assert_eq!(reloaded(&state).own_trays, "1,19,17".parse().ok());
}

#[test]
fn a_refused_number_changes_nothing() {
    let mut state = open("view=sweep&to=300");
    assert!(state.type_marbles("2000000".into()).is_err() && state.type_to("30000".into()).is_err());
    assert_eq!(state.link().params.to_string(), "marbles=27&view=sweep&from=21&to=300");
}
