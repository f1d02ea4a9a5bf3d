//! What a newcomer needs to know, beside the grid that it explains.

use crate::widgets::Icon;
use base::names::NamedVariant;
use exercises::crime::{Clue, Mark, names};
use yew::prelude::*;

pub fn mark_icon(mark: Mark) -> &'static str {
    match mark {
        Mark::Unsure => "question",
        Mark::Innocent => "check",
        Mark::Guilty => "bars",
    }
}

#[component]
pub fn NotebookKey() -> Html {
    html! {
        <>
            <b>{ "Notes" }</b>
            { " are your notebook. Press to mark: " }
            for mark in Mark::all() {
                <span class={classes!("mark", mark.name())}><Icon name={mark_icon(mark)} />{ mark.name() }</span>
                { " " }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first_clue: Clue,
}

#[component]
pub fn Guide(Props { first_clue }: &Props) -> Html {
    let how_many = match first_clue.count {
        0 => "none".into(),
        count => format!("exactly {count}"),
    };
    let example = format!(" is a clue. Row 1 says that {how_many} of {} did it.", names(first_clue.trio.suspects()));
    html! {
        <ul class="guide callout" data-testid="guide" aria-label="How to play">
            <li><b>{ "Each row" }</b>{ example }</li>
            <li><NotebookKey /></li>
            <li>
                <b>{ "Pass" }</b>
                { " for another clue. When you know all three, pick their faces and " }
                <b>{ "accuse" }</b>
                { ". You have one try." }
            </li>
        </ul>
    }
}
