//! The suspects, the notebook, and the grid of clues.

use super::state::State;
use crate::old_widgets::{Button, Store, picture};
use common_programs::model::crime::{Clue, Evidence, Mark, Suspect, Trio};
use common_programs::model::names::NamedVariant;
use yew::prelude::*;

pub fn portrait(suspect: Suspect) -> Html {
    html! { <>{ picture("portrait", &format!("suspect-{}", suspect.letter())) }<span>{ suspect.name() }</span></> }
}

pub fn view(store: &Store<State>, evidence: &Evidence) -> Html {
    let state = store.get();
    let last = evidence.clues().count();
    let rows = evidence.clues().zip(1..).flat_map(|(clue, number)| {
        let cleared = state
            .game
            .accusations()
            .iter()
            .filter(move |accusation| accusation.after_clue == number && !accusation.is_right);
        [clue_row(clue, number, number == last)]
            .into_iter()
            .chain(cleared.map(|accusation| cleared_row(accusation.trio)))
    });
    html! {
        <table>
            <thead>
                <tr><td />{ for Suspect::all().map(|suspect| card(store, suspect)) }<td /></tr>
                <tr class="notebook">
                    <th scope="col">{ "Clue" }</th>
                    { for Suspect::all().map(|suspect| notebook_mark(store, suspect)) }
                    <th scope="col">{ "Did it" }</th>
                </tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

fn card(store: &Store<State>, suspect: Suspect) -> Html {
    let state = store.get();
    let is_unmasked =
        !state.is_reviewing && state.game.outcome().is_some_and(|outcome| outcome.perpetrators.contains(suspect));
    let class = classes!("suspect", state.notebook[suspect.index()].name(), is_unmasked.then_some("unmasked"));
    html! {
        <th scope="col">
            <button
                type="button"
                {class}
                data-testid={format!("suspect-{}", suspect.letter())}
                aria-pressed={state.picked.contains(&suspect).to_string()}
                aria-disabled={(!state.can_pick()).then_some("true")}
                onclick={store.on(move |state, _| state.pick(suspect))}
            >
                { portrait(suspect) }
            </button>
        </th>
    }
}

fn notebook_mark(store: &Store<State>, suspect: Suspect) -> Html {
    let mark = store.get().notebook[suspect.index()];
    let (icon, next) = match mark {
        Mark::Unsure => ("question", Mark::Innocent),
        Mark::Innocent => ("check", Mark::Guilty),
        Mark::Guilty => ("bars", Mark::Unsure),
    };
    let label = format!("Notebook: {} is {}", suspect.name(), mark.name());
    html! {
        <td>
            {
                Button::new(&label)
                    .icon_only(icon)
                    .class(mark.name())
                    .on(store.on(move |state, ()| state.notebook[suspect.index()] = next))
            }
        </td>
    }
}

fn cells(trio: Trio) -> impl Iterator<Item = Html> {
    Suspect::all().map(move |suspect| {
        html! { <td>if trio.contains(suspect) { <b>{ suspect.letter().to_ascii_uppercase() }</b> }</td> }
    })
}

fn clue_row(clue: Clue, number: usize, is_latest: bool) -> Html {
    html! {
        <tr
            class={is_latest.then_some("latest")}
            data-testid="clue"
            data-suspects={clue.trio.to_string()}
            data-count={clue.count.to_string()}
        >
            <th scope="row">{ number }</th>
            { for cells(clue.trio) }
            <td class="count">{ clue.count }</td>
        </tr>
    }
}

fn cleared_row(trio: Trio) -> Html {
    html! {
        <tr class="cleared">
            <th scope="row" aria-label="Wrong accusation">{ "✗" }</th>
            { for cells(trio) }
            <td>{ "not 3" }</td>
        </tr>
    }
}

/// The latest clue, dealt as three cards.
pub fn line_up(evidence: &Evidence, is_small: bool) -> Html {
    html! {
        <div role="status">
            for (clue, number) in evidence.clues().zip(1..).last() {
                <div key={format!("{number}{}", clue.trio)} class={classes!("line-up", is_small.then_some("small"))}>
                    <div class="cards">for suspect in clue.trio.suspects() { <div>{ portrait(suspect) }</div> }</div>
                    <p>{ format!("Clue {number}: ") }<b>{ clue.count }</b>{ " of these did it" }</p>
                </div>
            }
        </div>
    }
}
