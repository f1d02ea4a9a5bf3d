//! Splitting the picked word, and joining it with a neighbour.

use super::line::clipped;
use crate::browser::dom;
use crate::hooks::store::use_store;
use crate::pages::translator::shown::Shown;
use crate::widgets::{Button, Toggle, anchor};
use std::ops::Range;
use translator::{Column, Scope};
use yew::prelude::*;

const MOST_SEAMS: usize = 30;

#[derive(Clone)]
pub enum Correction {
    /// At this byte of the text.
    Split(usize, Scope),
    /// These bytes of the text.
    Join(Range<usize>, Scope),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub column: Column,
    pub on_correct: Callback<Correction>,
}

#[component]
pub fn SplitOrJoin(Props { shown: Shown(translation), column, on_correct }: &Props) -> Html {
    let is_everywhere = use_store(|| false);
    let scope = if *is_everywhere.get() { Scope::Everywhere } else { Scope::Here };
    let words = |bytes: Range<usize>| clipped(translation.text[bytes].trim_end());
    let button = |label: String, correction: Correction| {
        let on_press = on_correct.reform(move |()| {
            // The button is about to go.
            dom::focus(".split-or-join summary");
            correction.clone()
        });
        html! { <Button {label} {on_press} /> }
    };
    let split = |seam: usize| {
        let label = format!("Split {} | {}", words(column.words.start..seam), words(seam..column.words.end));
        (label, Correction::Split(seam, scope))
    };
    let with_last = translation.word_before(column.span.start).and_then(|last| translation.joined(&last, column));
    let with_next = translation.word_after(column).and_then(|next| translation.joined(column, &next));
    let join = |bytes: Range<usize>| (format!("Join {}", words(bytes.clone())), Correction::Join(bytes, scope));
    let splits = translation.seams(column).take(MOST_SEAMS).map(split);
    let corrections: Vec<_> = splits.chain([with_last, with_next].into_iter().flatten().map(join)).collect();
    if corrections.is_empty() {
        return anchor();
    }
    html! {
        <details class="split-or-join" data-testid="split-or-join">
            <summary>{ "Split or join" }</summary>
            <div class="row">
                for (label, correction) in corrections { { button(label, correction) } }
                <Toggle
                    label="Everywhere"
                    is_on={scope == Scope::Everywhere}
                    on_change={is_everywhere.on(|is_everywhere, is_on| *is_everywhere = is_on)}
                />
            </div>
        </details>
    }
}
