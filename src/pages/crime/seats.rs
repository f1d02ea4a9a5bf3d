//! Who plays, who is out, and the score.

use super::state::State;
use crate::old_widgets::*;
use common_programs::model::crime::{MAX_SEATS, Player};
use common_programs::model::names::NamedVariant;
use common_programs::model::text::counted;
use yew::prelude::*;

pub fn view(store: &Store<State>) -> Html {
    let state = store.get();
    let seat = |seat: usize| {
        let can_accuse = state.can_pick() && state.game.people_in().contains(&seat);
        let standing = match state.game.outcome() {
            Some(outcome) if outcome.winner == Some(seat) => "won",
            _ if state.game.is_in(seat) => "in",
            _ => "out",
        };
        html! {
            <button
                type="button"
                class={classes!("seat", standing)}
                data-testid={format!("seat-{}", seat + 1)}
                aria-disabled={(!can_accuse).then_some("true")}
                aria-pressed={(state.accuser == Some(seat)).to_string()}
                onclick={store.on(move |state, _| state.choose_seat(seat))}
            >
                { icon(if state.game.players()[seat] == Player::Human { "person" } else { "computer" }) }
                <b>{ state.name(seat) }</b>
                <span>{ counted(state.wins(seat) as u64, "win") }</span>
                <span class="standing">{ standing }</span>
            </button>
        }
    };
    html! {
        <div class={classes!("seats", state.is_asking_who.then_some("asking"))} role="group" aria-label="Who accuses">
            { for (0..state.game.players().len()).map(seat) }
        </div>
    }
}

pub fn dialog(store: &Store<State>) -> Html {
    let state = store.get();
    let players = state.game.players();
    let row = |seat: usize| {
        let mut options: Vec<(String, String)> = Player::all()
            .zip(["A person or team", "Computer: the rookie", "Computer: the detective"])
            .map(|(player, title)| (player.name().into(), title.into()))
            .collect();
        options.extend((seat > 0).then(|| ("nobody".into(), "Nobody".into())));
        let chosen = players.get(seat).map_or(Player::all().count(), |&player| player as usize);
        let choose = store.on(move |state, index: usize| {
            let mut seats: Vec<Option<Player>> =
                (0..MAX_SEATS).map(|seat| state.game.players().get(seat).copied()).collect();
            seats[seat] = Player::all().nth(index);
            state.seat(&seats.into_iter().flatten().collect::<Vec<_>>());
        });
        html! {
            <div key={seat} class="row">
                { select(&format!("Seat {}", seat + 1), options, chosen, choose) }
                if seat < players.len() {
                    {
                        field(
                            ["Name 1", "Name 2", "Name 3"][seat],
                            &state.names[seat],
                            14,
                            store.on(move |state, text: String| state.rename(seat, &text)),
                        )
                    }
                }
            </div>
        }
    };
    html! {
        <Dialog title="Players" on_close={store.on(|state, ()| state.is_seating = false)}>
            { (0..MAX_SEATS.min(players.len() + 1)).map(row).collect::<Html>() }
            { note("Changing who plays starts a new game and a new score.") }
        </Dialog>
    }
}
