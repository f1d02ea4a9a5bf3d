//! Help on request: a hint, and the 35 trios.

use super::state::State;
use crate::old_widgets::{Button, Store};
use common_programs::model::crime::{self, Evidence, Fact, Trio, names};
use common_programs::model::text::counted;
use yew::prelude::*;

pub fn hint(store: &Store<State>) -> Option<Html> {
    let state = store.get();
    let hint = state.shows_hint.then(|| crime::hint(state.game.evidence(), &state.notebook))?;
    let marks = hint.marks.clone();
    let mark =
        store.on(move |state, ()| marks.iter().for_each(|&(suspect, mark)| state.notebook[suspect.index()] = mark));
    Some(html! {
        <div class="callout flow">
            <p data-testid="hint">{ hint.text }</p>
            if !hint.marks.is_empty() { { Button::new("Mark it in the notebook").on(mark) } }
        </div>
    })
}

fn reason(evidence: &Evidence, trio: Trio) -> String {
    let who = names(trio.suspects());
    match evidence.objection(trio) {
        None => format!("{who} still fit."),
        Some(Fact::Cleared(_)) => format!("{who} were accused, wrongly."),
        Some(Fact::Clue(number, clue)) => {
            format!("With {who}, clue {number} would count {}, not {}.", clue.trio.overlap(trio), clue.count)
        }
    }
}

pub fn trios(store: &Store<State>, evidence: &Evidence) -> Html {
    let inspected = store.get().inspected;
    let button = |trio: Trio| {
        let is_left = evidence.objection(trio).is_none();
        html! {
            <button
                type="button"
                class={(!is_left).then_some("struck")}
                title={reason(evidence, trio)}
                aria-pressed={(inspected == Some(trio)).to_string()}
                onclick={store.on(move |state, _| state.inspected = Some(trio))}
            >
                { trio.to_string().to_ascii_uppercase() }
            </button>
        }
    };
    let summary = format!("{} left of 35.", counted(evidence.candidates().len() as u64, "trio"));
    html! {
        <>
            <p role="status" data-testid="trios-left">{ inspected.map_or(summary, |trio| reason(evidence, trio)) }</p>
            <div class="trios">{ for Trio::all().map(button) }</div>
        </>
    }
}
