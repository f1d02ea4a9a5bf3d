//! The page's state, driven as its controls drive it.

use super::exhibit::Exhibit;
use super::state::State;
use super::studio::EXAMPLES;
use crate::hooks::playback::Command;
use base::address::AddressReader;
use exercises::art::Formula;

fn open(query: &str) -> State {
    State::open(AddressReader::of_query(query))
}

fn reloaded(state: &State) -> State {
    State::open(state.link().reloaded())
}

#[test]
fn the_link_gives_back_what_was_opened() {
    for query in [
        "piece=triforce&size=3&upright=1&outline=1&levels=2&fill=ab&row=12",
        "piece=tunnel&tiles=3&twist=-2&ms=1500",
        "piece=formula&formula=x*y&ms=250",
    ] {
        assert_eq!(open(query).link().params.to_string(), query);
    }
}

#[test]
fn every_exhibit_keeps_its_settings_while_another_is_on_show() {
    let mut state = open("piece=tunnel&twist=-2&size=3&outline=1&formula=x*y");
    let pictures = |state: &mut State| -> Vec<String> {
        let visit = |exhibit| {
            state.show(exhibit, false);
            *state = reloaded(state);
            state.picture()
        };
        Exhibit::all().map(visit).collect()
    };
    let (tunnel, first_round) = (state.picture(), pictures(&mut state));
    assert!(first_round.contains(&tunnel) && first_round[0].starts_with("##### #####\n # #"));
    assert_eq!(pictures(&mut state), first_round);
    assert_eq!(&*state.studio.text, "x*y");
}

#[test]
fn a_step_in_the_middle_of_play_leaves_a_time_that_a_link_can_hold() {
    let mut state = open("piece=ripples");
    state.obey(Command::PlayOrPause);
    state.tick(0.123_456);
    state.obey(Command::Forward);
    state.tick(0.016_789);
    assert_eq!((state.is_playing, state.seconds, reloaded(&state).seconds), (false, 0.373, 0.373));
}

#[test]
fn no_formula_of_the_users_is_lost_to_a_button() {
    let mut state = open("formula=x");
    state.studio.replace(EXAMPLES[1].text.into());
    state.studio.replace(EXAMPLES[2].text.into());
    state.studio.edit("sin(".into());
    state.studio.replace("x".into());
    let studio = reloaded(&state).studio;
    let set_aside: Vec<&str> = studio.set_aside.iter().map(|text| &**text).collect();
    assert_eq!((&*studio.text, set_aside), ("x", vec!["sin("]));
}

#[test]
fn a_link_with_a_mistake_has_no_picture() {
    let state = open("formula=sin(");
    assert_eq!((state.studio.mistake.is_some(), state.picture().as_str()), (true, ""));
}

#[test]
fn the_examples_have_no_mistakes() {
    assert!(EXAMPLES.iter().all(|example| example.text.parse::<Formula>().is_ok()));
}
