//! The picked word of an example: the senses of each morpheme, and the example's free translation.

use crate::pages::translator::glossed::corrector::NewEntry;
use crate::pages::translator::glossed::line::clipped;
use crate::widgets::{Button, Entry, Note};
use base::InputError;
use translator::examples::{Morpheme, Word};
use yew::prelude::*;

/// A word of thousands of hyphens is no word.
const MOST_MORPHEMES: usize = 30;

/// A sense for a morpheme.
#[derive(Clone)]
pub struct Chosen {
    /// `None` for everywhere.
    pub place: Option<usize>,
    pub form: String,
    pub sense: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub word: Word,
    pub lacks_translation: bool,
    pub on_choose: Callback<Chosen>,
    pub on_add: Callback<NewEntry, Result<(), InputError>>,
    pub on_translate: Callback<String, Result<(), InputError>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn WordCard(Props { word, lacks_translation, on_choose, on_add, on_translate, on_close }: &Props) -> Html {
    let section = |morpheme: &Morpheme| {
        let head = morpheme.head.clone();
        let on_enter = on_add.reform(move |sense| NewEntry { head: head.clone(), sense });
        html! {
            <div key={morpheme.place} class="flow">
                if word.morphemes.len() > 1 { <h3><bdi>{ clipped(&morpheme.head) }</bdi></h3> }
                <ol>{ for morpheme.senses.iter().map(|sense| sense_row(morpheme, sense, on_choose)) }</ol>
                <Entry label={format!("A gloss for {}", clipped(&morpheme.head))} hint="Gloss" action="Add" {on_enter} />
            </div>
        }
    };
    html! {
        <div class="card flow grow word" data-testid="word">
            <header>
                <h2 aria-live="polite">
                    <bdi>{ clipped(&word.original) }</bdi>
                    <span class="visually-hidden">{ ": " }{ clipped(&word.gloss) }</span>
                </h2>
                <Button label="Let the word go" icon="close" icon_only=true class="quiet" on_press={on_close} />
            </header>
            <div class="flow">{ for word.morphemes.iter().take(MOST_MORPHEMES).map(section) }</div>
            if word.morphemes.is_empty() { <Note text="Nothing was looked up. Change its gloss in the text." /> }
            if *lacks_translation {
                <Entry
                    label="The example’s free translation"
                    hint="Free translation"
                    action="Add"
                    on_enter={on_translate}
                />
            }
        </div>
    }
}

fn sense_row(morpheme: &Morpheme, sense: &str, on_choose: &Callback<Chosen>) -> Html {
    let choose = |place: Option<usize>| {
        let chosen = Chosen { place, form: morpheme.form.clone(), sense: sense.into() };
        on_choose.reform(move |()| chosen.clone())
    };
    let (is_shown, everywhere) =
        (morpheme.sense.as_deref() == Some(sense), format!("Use “{}” everywhere", clipped(sense)));
    html! {
        <li>
            <Button label={clipped(sense)} pressed={is_shown} on_press={choose(Some(morpheme.place))} />
            <Button label={everywhere} icon="everywhere" icon_only=true class="quiet" on_press={choose(None)} />
        </li>
    }
}
