//! The page's state, without a browser.

use super::state::{Bounds, State};
use base::address::AddressReader;

fn open(query: &str) -> State {
    State::open(AddressReader::of_query(query), 1)
}

fn reloaded(state: &State) -> State {
    State::open(state.link().reloaded(), 2)
}

fn query(state: &State) -> String {
    state.link().params.to_string()
}

#[test]
fn stepping_back_leaves_the_way_forward_also_after_a_reload() {
    for played in ["min=1&max=100&answers=hlh", "min=1&max=100&swap=1&seed=5&guesses=1,100,2"] {
        let mut state = open(played);
        state.press("Home");
        assert!(!state.can_undo());
        let mut state = reloaded(&state);
        for _ in 0..4 {
            state.press("PageDown");
        }
        assert_eq!(query(&state), played);
        assert!(!state.can_redo() && state.replaced.is_empty());
    }
}

#[test]
fn a_refused_answer_leaves_the_way_forward() {
    let mut state = open("min=1&max=4&answers=lc");
    state.undo();
    state.press("h");
    assert!(state.clash.is_some());
    state.redo();
    assert_eq!((query(&state).as_str(), state.clash), ("min=1&max=4&answers=lc", None));
}

#[test]
fn whatever_replaces_a_game_leaves_a_way_back() {
    let replacements: [fn(&mut State); 3] = [
        |state| state.restart(9),
        |state| [5, 50, 500].into_iter().for_each(|to| state.set_bounds(Bounds { from: 1, to }, 9)),
        |state| ["u", "h"].into_iter().for_each(|key| _ = state.press(key)),
    ];
    for replace in replacements {
        let mut state = open("min=1&max=100&answers=hl");
        replace(&mut state);
        let mut state = reloaded(&state);
        state.go_to_last_game();
        state.redo();
        assert_eq!(query(&state), "min=1&max=100&answers=hl");
    }
}

#[test]
fn the_game_on_the_other_tab_outlasts_a_reload() {
    let mut state = open("min=1&max=100&swap=1&seed=5&guesses=1");
    state.is_swapped = false;
    let mut state = reloaded(&state);
    assert_eq!(query(&state), "min=1&max=100");
    state.is_swapped = true;
    assert_eq!(query(&state), "min=1&max=100&swap=1&seed=5&guesses=1");
}
