//! The chosen word, with all its senses.

use super::line::clipped;
use super::state::{Shown, State};
use crate::old_widgets::*;
use yew::prelude::*;

const MOST_SENSES: usize = 100;

pub fn view(store: &Store<State>) -> Option<Html> {
    let state = store.get();
    let (Shown(translation), column) = (state.shown(), state.selected_column()?);
    let (place, words) = (column.words.start, Shared::from(&translation.text[column.words.clone()]));
    let (gloss, senses) = (translation.gloss(&column), translation.senses(&column));
    let row = |sense: &str| {
        let (here, everywhere) = ((words.clone(), sense.to_owned()), (words.clone(), sense.to_owned()));
        let choose_here =
            store.on(move |state, ()| state.change_choices(|choices, _| choices.choose_here(place, &here.0, &here.1)));
        let choose_everywhere = store.on(move |state, ()| {
            state.change_choices(|choices, glossary| choices.choose_everywhere(&everywhere.0, &everywhere.1, glossary))
        });
        html! {
            <li>
                { Button::new(&clipped(sense)).pressed(sense == gloss).on(choose_here) }
                {
                    Button::new(&format!("Use “{}” everywhere", clipped(sense)))
                        .icon_only("everywhere")
                        .class("quiet")
                        .on(choose_everywhere)
                }
            </li>
        }
    };
    let (head, forgotten) = (words.clone(), words.clone());
    let forget =
        store.on(move |state, ()| state.change_choices(|choices, glossary| choices.forget(&forgotten, glossary)));
    let add = store.on(move |state, sense: String| state.add_entry(&head, &sense));
    Some(html! {
        <div class="card flow grow word" data-testid="word">
            <header>
                <h2 aria-live="polite">
                    <bdi>{ clipped(&words) }</bdi>
                    <span class="visually-hidden">{ ": " }{ clipped(&gloss) }</span>
                </h2>
                { Button::new("Forget my choices for this word").icon_only("undo").class("quiet").on(forget) }
                {
                    Button::new("Let the word go")
                        .icon_only("close")
                        .class("quiet")
                        .on(store.on(|state, ()| state.selected = None))
                }
            </header>
            <ol>{ for senses.iter().flat_map(|senses| senses.iter()).take(MOST_SENSES).map(row) }</ol>
            for key in [place] {
                <Entry
                    {key}
                    label={if senses.is_some() { "Another sense" } else { "Its English" }}
                    hint="English"
                    action="Add"
                    on_enter={&add}
                />
            }
        </div>
    })
}
