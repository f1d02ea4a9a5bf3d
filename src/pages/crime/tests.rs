//! The page's state, without a browser.

use super::names::Names;
use super::review::story;
use super::state::State;
use base::address::AddressReader;
use base::version::Version;
use exercises::crime::Player;

const NEW_CASE: u64 = 99;

fn open(query: &str) -> State {
    State::open(AddressReader::of_query(query), Names::default(), NEW_CASE)
}

fn reloaded(state: &State) -> State {
    State::open(state.link().reloaded(), Names::of_record(&state.names.record()), NEW_CASE)
}

fn query(state: &State) -> String {
    state.link().params.to_string()
}

#[test]
fn whatever_replaces_a_game_leaves_a_way_back() {
    let in_play = "players=human,rookie&case=7&moves=p&notes=iuuuuug&score=2,1,0&name1=Red&name2=Hal";
    let replacements: [fn(&mut State); 3] = [
        |state| state.deal(8),
        |state| state.seat(1, None, NEW_CASE),
        |state| (0..3).for_each(|seat| state.seat(seat, Some(Player::Detective), NEW_CASE)),
    ];
    for replace in replacements {
        let mut state = open(in_play);
        replace(&mut state);
        assert!(state.game.moves().is_empty() && state.clue_to_explain().is_none());
        let mut state = reloaded(&state);
        state.go_to_last_game();
        assert_eq!(query(&state), in_play);
    }
}

#[test]
fn a_half_made_accusation_outlasts_a_reload_and_stays_out_of_the_link() {
    let mut state = open("players=human,human&case=7");
    for key in ["a", "b", "d", "g", "Enter"] {
        state.press(key);
    }
    assert_eq!(query(&state), "players=human,human&case=7");
    let mut state = reloaded(&state);
    state.press("2");
    assert_eq!(query(&state), "players=human,human&case=7&moves=2bdg");
}

#[test]
fn names_follow_their_players() {
    let mut state = open("players=human,human,human&name1=Ann&name2=Bob&name3=Cy");
    state.seat(1, None, NEW_CASE);
    assert_eq!(state.shown_names(), ["Ann", "Cy"]);
    state.seat(0, Some(Player::Rookie), NEW_CASE);
    assert_eq!(reloaded(&state).shown_names(), ["Rookie", "Cy"]);
    state.seat(0, Some(Player::Human), NEW_CASE);
    state.seat(2, Some(Player::Human), NEW_CASE);
    assert_eq!(state.shown_names(), ["Ann", "Cy", "Bob"]);

    let mut state = open("players=human&name1=Ann");
    state.seat(0, Some(Player::Detective), NEW_CASE);
    state.seat(1, Some(Player::Human), NEW_CASE);
    assert_eq!(state.shown_names(), ["Detective", "Ann"]);
}

#[test]
fn names_differ() {
    for (query, expected) in [
        ("players=human,rookie,rookie", ["Player 1", "Rookie 2", "Rookie 3"]),
        ("players=human,human,human&name1=Red&name2=Blue&name3=red", ["Red 1", "Blue", "red 3"]),
        ("players=human,rookie,rookie&name1=Rookie+2", ["Rookie 2 1", "Rookie 2", "Rookie 3"]),
    ] {
        assert_eq!(open(query).shown_names(), expected);
    }
}

#[test]
fn the_first_format_of_stored_names_opens_and_is_written_back_the_same() {
    let record = Version(1).open_record("v=1&name1=Red&name3=Green+team").unwrap();
    let state = State::open(AddressReader::of_query("players=human,human,human"), Names::of_record(&record), NEW_CASE);
    assert_eq!(state.shown_names(), ["Red", "Player 2", "Green team"]);
    assert_eq!(state.names.record().to_string(), "name1=Red&name3=Green+team");
}

#[test]
fn the_review_tells_a_clue_before_the_accusations_that_followed_it() {
    let state = open("players=human,human&case=7&moves=p,1cdg,2bdg&name1=Red&name2=Blue");
    assert_eq!(
        story(2, state.game.evidence(), state.game.accusations(), &state.shown_names()),
        [
            "The clue cuts 18 trios to 2.",
            "Then Red accuses Cleo, Dev and Gus: a gamble, 1 in 2, which fails and leaves 1 trio.",
            "Then Blue accuses Ben, Dev and Gus: a deduction, which wins.",
        ]
    );
}

#[test]
fn a_clicker_leads_from_the_outcome_into_the_review() {
    let mut state = open("players=human&case=7&moves=p,1bdg");
    assert!(state.press("PageDown") && !state.press("PageDown"));
    assert_eq!(query(&state), "players=human&case=7&moves=p,1bdg&review=1");
}

#[test]
fn a_newcomer_plays_the_computer_and_a_link_to_a_case_is_played_alone() {
    assert_eq!(query(&open("")), "players=human,rookie&case=99");
    assert_eq!(query(&open("case=7")), "players=human&case=7");
}
