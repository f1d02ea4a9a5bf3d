//! The suspects, the notebook, and the grid of clues.

use super::guide::{NotebookKey, mark_icon};
use super::portrait::Portrait;
use crate::hooks::layout::use_reveal;
use crate::widgets::{Button, Icon};
use base::names::NamedVariant;
use exercises::crime::{Clue, Evidence, Fact, Mark, Notebook, Suspect, Trio};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub evidence: Evidence,
    pub notebook: Notebook,
    pub picked: Vec<Suspect>,
    pub can_pick: bool,
    /// The perpetrators, once they are known.
    pub unmasked: Option<Trio>,
    pub on_pick: Callback<Suspect>,
    pub on_mark: Callback<(Suspect, Mark)>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let facts = props.evidence.facts();
    let latest = props.evidence.clues().count();
    let scroller = use_reveal("tbody tr:last-child", facts.len());
    let row = |fact: &Fact| match *fact {
        Fact::Clue(number, clue) => clue_row(clue, number, number == latest),
        Fact::Cleared(trio) => cleared_row(trio),
    };
    html! {
        <div class="card board">
            <div class="clues from-end" ref={scroller} tabindex="0" role="group" aria-label="Suspects and clues">
                <table>
                    <thead>
                        <tr><td />{ for Suspect::all().map(|suspect| card(suspect, props)) }<td /></tr>
                        <tr class="notebook">
                            <th scope="row">{ "Notes" }</th>
                            { for Suspect::all().map(|suspect| notebook_mark(suspect, props)) }
                            <td />
                        </tr>
                        <tr class="titles">
                            <th scope="col">{ "Clue" }</th>
                            <th colspan="8" scope="colgroup">
                                <div><span>{ "Line-up" }</span><span>{ "How many did it" }</span></div>
                            </th>
                        </tr>
                    </thead>
                    <tbody>{ for facts.iter().map(row) }</tbody>
                </table>
            </div>
            <p class="note key"><NotebookKey /></p>
        </div>
    }
}

fn card(suspect: Suspect, props: &Props) -> Html {
    let is_unmasked = props.unmasked.is_some_and(|trio| trio.contains(suspect));
    html! {
        <th scope="col">
            <button
                type="button"
                class={classes!("suspect", props.notebook[suspect.index()].name(), is_unmasked.then_some("unmasked"))}
                data-testid={format!("suspect-{}", suspect.letter())}
                aria-pressed={props.picked.contains(&suspect).to_string()}
                aria-disabled={(!props.can_pick).then_some("true")}
                onclick={props.on_pick.reform(move |_| suspect)}
            >
                <Portrait {suspect} />
            </button>
        </th>
    }
}

fn notebook_mark(suspect: Suspect, props: &Props) -> Html {
    let mark = props.notebook[suspect.index()];
    let next = match mark {
        Mark::Unsure => Mark::Innocent,
        Mark::Innocent => Mark::Guilty,
        Mark::Guilty => Mark::Unsure,
    };
    html! {
        <td>
            <Button
                label={format!("Notebook: {} is {}", suspect.name(), mark.name())}
                icon={mark_icon(mark)}
                icon_only=true
                class={mark.name()}
                on_press={props.on_mark.reform(move |()| (suspect, next))}
            />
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
        <tr class="cleared" title="A wrong accusation: these three did not all do it">
            <th scope="row" aria-label="Wrong accusation"><Icon name="wrong" /></th>
            { for cells(trio) }
            <td>{ "not 3" }</td>
        </tr>
    }
}
