//! What the examples come to: their warnings, the morphemes that lack an entry, and the abbreviations.

use crate::pages::translator::glossed::corrector::NewEntry;
use crate::pages::translator::glossed::line::clipped;
use crate::widgets::{Entry, Note};
use base::InputError;
use base::shared::Shared;
use base::text::{counted, listed};
use translator::examples::{Example, Examples};
use yew::prelude::*;

const MOST_UNKNOWN: usize = 30;
const MOST_NAMED: usize = 10;
const MOST_ABBREVIATIONS: usize = 300;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub examples: Shared<Examples>,
    pub on_add: Callback<NewEntry, Result<(), InputError>>,
}

#[component]
pub fn SummaryCard(Props { examples, on_add }: &Props) -> Html {
    let count = examples.list.iter().filter(|example| !example.words.is_empty()).count();
    let asking = |head: &str, label: String, hint: &'static str| {
        let head = head.to_owned();
        let on_enter = on_add.reform(move |sense| NewEntry { head: head.clone(), sense });
        html! { <Entry {label} {hint} action="Add" {on_enter} /> }
    };
    let unknown = unknown_heads(examples);
    html! {
        <div class="card flow grow coverage">
            <p>{ counted(count as u64, "example") }</p>
            if let Some(text) = unpaired(examples) { <Note {text} /> }
            if !unknown.is_empty() { <h2>{ "No entry yet" }</h2> }
            <ul class="unknown-words" data-testid="unknown-words">
                for head in unknown {
                    <li key={head}>
                        <bdi>{ clipped(head) }</bdi>
                        <span />
                        { asking(head, format!("A gloss for {}", clipped(head)), "Gloss") }
                    </li>
                }
            </ul>
            if !examples.abbreviations.is_empty() { <h2>{ "Abbreviations" }</h2> }
            <ul class="abbreviations" data-testid="abbreviations">
                for entry in examples.abbreviations.iter().take(MOST_ABBREVIATIONS) {
                    <li key={entry.label.as_str()}>
                        <abbr>{ clipped(&entry.label) }</abbr>
                        { " " }
                        if entry.meaning.is_empty() {
                            { asking(&entry.label, format!("What {} stands for", clipped(&entry.label)), "Meaning") }
                        } else {
                            <span>{ clipped(&entry.meaning) }</span>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}

/// The example with a warning may be far down, or in another part.
fn unpaired(examples: &Examples) -> Option<String> {
    let warned = examples.list.iter().filter(|example| !example.warnings.is_empty());
    let mut names: Vec<String> = warned.map(Example::name).collect();
    if names.len() > MOST_NAMED {
        let more = names.drain(MOST_NAMED..).count();
        names.push(format!("{more} more"));
    }
    (!names.is_empty()).then(|| format!("The lines do not pair in {}.", listed(&names, "and")))
}

/// In the order of the text.
fn unknown_heads(examples: &Examples) -> Vec<&str> {
    let morphemes = examples.list.iter().flat_map(|example| &example.words).flat_map(|word| &word.morphemes);
    let mut heads = Vec::new();
    for morpheme in morphemes.filter(|morpheme| morpheme.lacks_entry()) {
        if heads.len() < MOST_UNKNOWN && !heads.contains(&morpheme.head.as_str()) {
            heads.push(morpheme.head.as_str());
        }
    }
    heads
}
