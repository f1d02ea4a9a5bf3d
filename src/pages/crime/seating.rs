//! The dialog in which the players are chosen and named.

use crate::widgets::{Choice, Dialog, Field, Note, Select};
use base::InputError;
use base::names::NamedVariant;
use exercises::crime::{MAX_SEATS, Player};
use yew::prelude::*;

const NAME_LABELS: [&str; MAX_SEATS] = ["Name 1", "Name 2", "Name 3"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub players: Vec<Player>,
    /// As they were typed.
    pub names: Vec<String>,
    pub on_seat: Callback<(usize, Option<Player>)>,
    pub on_rename: Callback<(usize, String), Result<(), InputError>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Seating(props: &Props) -> Html {
    let row = |seat: usize| {
        let on_rename = props.on_rename.clone();
        html! {
            <div key={seat} class="row">
                <Select<Option<Player>>
                    label={format!("Seat {}", seat + 1)}
                    choices={choices(seat)}
                    chosen={props.players.get(seat).copied()}
                    on_choose={props.on_seat.reform(move |player| (seat, player))}
                />
                if let Some(name) = props.names.get(seat) {
                    <Field
                        label={NAME_LABELS[seat]}
                        value={name.clone()}
                        characters=14
                        on_edit={move |text| on_rename.emit((seat, text))}
                    />
                }
            </div>
        }
    };
    html! {
        <Dialog title="Players" on_close={&props.on_close}>
            { (0..MAX_SEATS.min(props.players.len() + 1)).map(row).collect::<Html>() }
            <Note text="Changing who plays starts a new game and a new score. “Back to last game” undoes that." />
        </Dialog>
    }
}

/// Somebody has to sit in the first seat.
fn choices(seat: usize) -> Vec<Choice<Option<Player>>> {
    let title = |player: Player| match player {
        Player::Human => "A person or team",
        Player::Rookie => "Computer: the rookie",
        Player::Detective => "Computer: the detective",
    };
    let choice =
        |player: Player| Choice { value: Some(player), name: player.name().into(), title: title(player).into() };
    let nobody = Choice { value: None, name: "nobody".into(), title: "Nobody".into() };
    Player::all().map(choice).chain((seat > 0).then_some(nobody)).collect()
}
