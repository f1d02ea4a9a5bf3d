//! The picture of a look-up: the line with the phrase in hand, and what the glossary has said so far.

use crate::hooks::layout::use_reveal;
use crate::pages::translator::shown::Shown;
use teaching::code::translator::Stop;
use translator::{Break, Column, Kind, LookUp, Translation};
use yew::prelude::*;

const COLUMNS_BEFORE: usize = 3;
const COLUMNS_AFTER: usize = 6;
const MOST_SENSES: usize = 9;

#[derive(PartialEq, Properties)]
pub struct LineProps {
    pub shown: Shown,
    pub look_up: LookUp,
    pub stop: Stop,
    pub on_go: Callback<usize>,
}

/// Words that are still to come have no gloss yet, and are not yet grouped into phrases.
#[component]
pub fn TextLine(LineProps { shown: Shown(translation), look_up, stop, on_go }: &LineProps) -> Html {
    let (text, column) = (&translation.text, &look_up.column);
    let scroller = use_reveal(".in-hand", column.span.start);
    let before = translation.line_before(column);
    let done = |earlier: &Column| {
        let at = earlier.words.start;
        html! {
            <button type="button" class="done" onclick={on_go.reform(move |_| at)}>
                <span>{ translation.original(earlier).into_owned() }</span>
                <i>{ translation.gloss(earlier).into_owned() }</i>
            </button>
        }
    };
    let phrase = look_up.tries[stop.phrase(look_up)].clone();
    let after = translation.columns_from(column.span.end).take_while(|later| later.after == Break::None);
    let end = after.take(COLUMNS_AFTER).last().map_or(column.span.end, |last| last.span.end).max(phrase.end);
    let gloss = (*stop == Stop::Writing).then(|| translation.gloss(column).into_owned());
    html! {
        <div class="text-line" ref={scroller} dir="auto" tabindex="0" role="group" aria-label="The line">
            if before.len() > COLUMNS_BEFORE { <span>{ "…" }</span> }
            { for before[before.len().saturating_sub(COLUMNS_BEFORE)..].iter().map(done) }
            <span class="in-hand">
                <span>
                    { &text[column.span.start..phrase.start] }
                    <mark data-testid="phrase">{ &text[phrase.clone()] }</mark>
                </span>
                <i>{ gloss }</i>
            </span>
            <span class="to-come">{ &text[phrase.end..end] }</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AttemptsProps {
    pub shown: Shown,
    pub look_up: LookUp,
    pub stop: Stop,
}

#[component]
pub fn Attempts(AttemptsProps { shown: Shown(translation), look_up, stop }: &AttemptsProps) -> Html {
    let in_hand = stop.phrase(look_up);
    let scroller = use_reveal("li:last-child", Stop::all(look_up).iter().take_while(|&other| other != stop).count());
    let attempt = |index: usize| {
        let phrase = &translation.text[look_up.tries[index].clone()];
        let is_last = index + 1 == look_up.tries.len();
        let (class, finding) = match look_up.column.kind {
            _ if *stop == Stop::Trying(index) => ("open", "?".into()),
            Kind::Known if is_last => ("hit", senses(translation, &look_up.column, *stop != Stop::Testing(index))),
            _ if !is_last && translation.has_entry(phrase) => ("miss", "✗ passed over".into()),
            _ => ("miss", "✗ no entry".into()),
        };
        html! { <li {class}><b dir="auto">{ phrase }</b><span>{ finding }</span></li> }
    };
    html! {
        <ol class="attempts" ref={scroller} tabindex="0" aria-label="Phrases tried" data-testid="attempts">
            { for (0..=in_hand).map(attempt) }
        </ol>
    }
}

fn senses(translation: &Translation, column: &Column, has_picked: bool) -> Html {
    let (senses, picked) = (translation.senses(column), translation.gloss(column));
    let mut numbered: Vec<_> = senses.iter().flat_map(|senses| senses.iter()).zip(1..).take(MOST_SENSES + 1).collect();
    let has_more = numbered.len() > MOST_SENSES;
    numbered.truncate(MOST_SENSES);
    let sense = |(sense, number): (&str, usize)| {
        let text = format!("{number}\u{a0}{sense}");
        html! { if has_picked && sense == picked { <mark>{ text }</mark> } else { <span>{ text }</span> } }
    };
    html! { <>{ "✓" }{ for numbered.into_iter().map(sense) }if has_more { { "…" } }</> }
}
