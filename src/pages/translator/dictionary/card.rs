//! The dictionary's card below the stage, and what is said of it beside the text.

use super::keeper::{cancel_cedict, fetch_cedict, leave_own, open, set_own};
use super::state::{Cedict, Loaded, State};
use crate::hooks::progress::Progress;
use crate::pages::translator::storage::keeper;
use crate::widgets::{Alert, Button, FileInput, Note, ProgressBar, Toggle, anchor};
use translator::library::history::Field;
use translator::library::whole::WholeDocument;
use web_sys::File;
use yew::prelude::*;

const HOME_PAGE: &str = "https://www.mdbg.net/chinese/dictionary?page=cc-cedict";
const LICENCE: &str = "https://creativecommons.org/licenses/by-sa/4.0/";

/// Says whether CC-CEDICT stands behind the open document, and those that follow from it.
pub fn choose_cedict(is_on: bool) {
    keeper::change(|session| session.set_view(Field::Dictionary, |view| view.dictionary = Some(is_on)));
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    pub work: WholeDocument,
}

#[component]
pub fn DictionaryCard(Props { state, work }: &Props) -> Html {
    let in_use = state.behind(work).cloned();
    let on_files = move |files: Vec<File>| files.into_iter().take(1).for_each(|file| open(file, in_use.clone()));
    let needs_cedict = state.needs_cedict(work);
    html! {
        <section class="card flow dictionary" tabindex="-1" aria-label="Dictionary">
            <div class="row">
                <h2>{ "Dictionary" }</h2>
                <FileInput purpose="Dictionary" test_id="dictionary-file" {on_files} />
                if state.own.is_some() {
                    <Button label="Put the dictionary away" class="quiet" on_press={|()| set_own(None)} />
                }
            </div>
            if needs_cedict || state.could_use_cedict(work) {
                <Toggle
                    label="Gloss from CC-CEDICT what the glossary lacks"
                    is_on={needs_cedict}
                    on_change={choose_cedict}
                />
            }
            <p
                data-testid="dictionary"
                aria-busy={state.is_coming(work).to_string()}
            >
                { state.own.as_ref().map_or("You can open any word list as the dictionary.".into(), Loaded::described) }
                { " It glosses what the glossary lacks, in all your documents." }
            </p>
            if let Some(problem) = state.own.as_ref().and_then(|own| own.dictionary.entries().problems().first()) {
                <Note text={format!("Not all its lines could be read. {problem}")} />
            }
            if let Some(doubtful) = state.doubtful.clone() {
                { question(doubtful, needs_cedict) }
            }
            if let Some(problem) = &state.problem { <Alert text={problem.clone()} /> }
            <p class="note">
                { "Chinese is glossed from " }
                <a href={HOME_PAGE} target="_blank" rel="noreferrer">{ "CC-CEDICT" }</a>
                { ", which comes with this site. Its contributors maintain it, and MDBG publishes it under " }
                <a href={LICENCE} target="_blank" rel="noreferrer">{ "CC BY-SA 4.0" }</a>
                { ". Word frequencies are from jieba." }
            </p>
        </section>
    }
}

fn question(doubtful: Loaded, has_cedict: bool) -> Html {
    let text = format!("{} Is it to take the place of the far larger dictionary?", doubtful.described());
    let replace = move |()| {
        set_own(Some(doubtful.clone()));
        if has_cedict {
            choose_cedict(false);
        }
    };
    html! {
        <div class="row">
            <Alert {text} />
            <Button label="Keep the dictionary" class="primary" on_press={|()| leave_own()} />
            <Button label="Replace it" on_press={replace} />
        </div>
    }
}

/// How far the dictionary is that this document waits for.
#[component]
pub fn DictionaryProgress(Props { state, work }: &Props) -> Html {
    let bar = |label: &'static str, share: Option<f64>, cancel: fn()| {
        let progress =
            Progress { share, seconds: 0.0, is_running: true, on_switch: Callback::from(move |()| cancel()) };
        html! { <ProgressBar {label} {progress} /> }
    };
    match &state.cedict {
        _ if !state.is_own_settled => {
            html! { <div class="opening">{ bar("Reading the dictionary", None, leave_own) }</div> }
        }
        _ if !state.needs_cedict(work) => anchor(),
        Cedict::Coming(Some(share)) => bar("Fetching the dictionary, just this once", Some(*share), cancel_cedict),
        Cedict::Asking | Cedict::NotFetched | Cedict::Coming(None) => {
            bar("Reading the dictionary", None, cancel_cedict)
        }
        Cedict::GivenUp(problem) => html! {
            <div class="row remarks">
                <Alert text={problem.clone()} />
                <Button label="Try again" on_press={|()| fetch_cedict()} />
            </div>
        },
        Cedict::Ready(_) => anchor(),
    }
}
