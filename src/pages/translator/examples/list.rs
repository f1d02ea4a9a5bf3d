//! The examples on screen.

use crate::pages::translator::glossed::line::clipped;
use crate::widgets::Alerts;
use translator::examples::{Example, Morpheme, Word, gloss_parts};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub example: Example,
    /// Where the picked word starts, if it is one of this example's.
    pub picked: Option<usize>,
}

#[component]
pub fn ExampleView(Props { example, picked }: &Props) -> Html {
    let has_readings = example.has_readings();
    let warnings: Vec<String> =
        example.warnings.iter().map(|warning| format!("{} {warning}", example.name())).collect();
    html! {
        <div class="example" data-testid="example">
            <span class="number">{ example.shown_number() }</span>
            if !example.letter.is_empty() { <span class="letter">{ example.shown_letter() }</span> }
            <div>
                for heading in &example.headings { <p dir="auto">{ heading }</p> }
                <div class="line" dir="auto">
                    if !example.judgement.is_empty() { <span class="judgement">{ &example.judgement }</span> }
                    { for example.words.iter().map(|word| column(word, has_readings, *picked == Some(word.place))) }
                </div>
                for translation in &example.translations { <p class="free" dir="auto">{ translation }</p> }
                <Alerts problems={warnings} />
            </div>
        </div>
    }
}

fn column(word: &Word, has_readings: bool, is_picked: bool) -> Html {
    let lacks_entry = word.morphemes.iter().any(Morpheme::lacks_entry);
    html! {
        <div
            class={classes!("pair", (lacks_entry || word.is_unpaired).then_some("unknown"))}
            data-place={word.place.to_string()}
            aria-current={is_picked.then_some("true")}
        >
            <span>{ clipped(&word.original) }</span>
            if has_readings { <small>{ clipped(&word.reading) }</small> }
            <bdi>{ with_labels(&clipped(&word.gloss)) }</bdi>
        </div>
    }
}

fn with_labels(gloss: &str) -> Html {
    html! { for part in gloss_parts(gloss) { if part.is_label { <abbr>{ part.text }</abbr> } else { { part.text } } } }
}
