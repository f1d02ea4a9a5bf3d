//! Who plays, who is out, and the score.

use crate::widgets::{Button, Icon};
use base::text::counted;
use exercises::crime::{Game, Player};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Seat {
    name: String,
    is_person: bool,
    wins: i64,
    standing: &'static str,
    can_accuse: bool,
}

impl Seat {
    pub fn of(game: &Game, seat: usize, name: String, wins: i64) -> Self {
        let standing = match game.outcome() {
            Some(outcome) if outcome.winner == Some(seat) => "won",
            _ if game.is_in(seat) => "in",
            _ => "out",
        };
        let can_accuse = game.outcome().is_none() && game.people_in().contains(&seat);
        Self { name, is_person: game.players()[seat] == Player::Human, wins, standing, can_accuse }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seats: Vec<Seat>,
    pub accuser: Option<usize>,
    pub is_asking_who: bool,
    pub on_choose: Callback<usize>,
    pub on_add: Option<Callback<()>>,
}

#[component]
pub fn Seats(Props { seats, accuser, is_asking_who, on_choose, on_add }: &Props) -> Html {
    html! {
        <div class={classes!("seats", is_asking_who.then_some("asking"))} role="group" aria-label="Who accuses">
            for (index, seat) in seats.iter().enumerate() {
                <button
                    type="button"
                    class={classes!("seat", seat.standing)}
                    data-testid={format!("seat-{}", index + 1)}
                    aria-disabled={(!seat.can_accuse).then_some("true")}
                    aria-pressed={(*accuser == Some(index)).to_string()}
                    onclick={on_choose.reform(move |_| index)}
                >
                    <Icon name={if seat.is_person { "person" } else { "computer" }} />
                    <span>
                        <b>{ &seat.name }</b>
                        { " " }
                        <span class={classes!("wins", (seat.wins == 0).then_some("visually-hidden"))}>
                            { counted(seat.wins as u64, "win") }
                        </span>
                        { " " }
                        <span class="standing">{ seat.standing }</span>
                    </span>
                </button>
            }
            if let Some(on_press) = on_add { <Button label="Add a player" icon="people" class="free-seat" {on_press} /> }
        </div>
    }
}
