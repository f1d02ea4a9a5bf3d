//! The dictionary's card below the stage, and the offer of one beside a Chinese text.

use super::keeper;
use super::state::{Activity, Loaded, State};
use crate::browser::dom;
use crate::hooks::progress::Progress;
use crate::widgets::{Alert, Button, FileInput, Note, ProgressBar, anchor};
use base::text::{counted, quoted};
use yew::prelude::*;

const DOWNLOAD_PAGE: &str = "https://www.mdbg.net/chinese/dictionary?page=cc-cedict";
const LICENCE: &str = "https://creativecommons.org/licenses/by-sa/4.0/";

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub state: State,
    /// Further settings.
    pub children: Html,
}

#[component]
pub fn DictionaryCard(CardProps { state, children }: &CardProps) -> Html {
    let is_busy = state.activity != Activity::Idle;
    html! {
        <section class="card flow dictionary" tabindex="-1" aria-label="Dictionary and readings">
            <div class="row">
                <h2>{ "Dictionary" }</h2>
                if state.is_hosted && state.loaded.is_none() { <HostedButton test_id="dictionary-hosted" /> }
                <FileInput purpose="Dictionary" test_id="dictionary-file" on_files={keeper::open} />
                if state.loaded.is_some() {
                    <Button label="Put the dictionary away" class="quiet" on_press={|()| keeper::remove()} />
                }
            </div>
            <p data-testid="dictionary" aria-busy={is_busy.to_string()}>
                { state.loaded.as_ref().map_or("None is loaded.".into(), described) }
                { " A dictionary glosses what the glossary lacks, in all your documents." }
            </p>
            if let Some(problem) = state.loaded.as_ref().and_then(|loaded| loaded.dictionary.entries().problems().first()) { <Note text={format!("Not all its lines could be read. {problem}")} /> }
            <p class="note">
                { "For Chinese, download " }
                <a href={DOWNLOAD_PAGE} target="_blank" rel="noreferrer">{ "CC-CEDICT" }</a>
                { " and open the file here as it comes. Its contributors maintain it, and MDBG publishes it under " }
                <a href={LICENCE} target="_blank" rel="noreferrer">{ "CC BY-SA 4.0" }</a>
                { ". Word frequencies are from jieba. Any other word list can be the dictionary too." }
            </p>
            { children.clone() }
            if let Some(problem) = &state.problem { <Alert text={problem.clone()} /> }
        </section>
    }
}

fn described(Loaded { name, dictionary }: &Loaded) -> String {
    let entries = dictionary.entries();
    let kind = if entries.layout().is_cedict { " of CC-CEDICT" } else { "" };
    format!("{} has {}{kind}.", quoted(name), counted(entries.entries() as u64, "entry"))
}

#[derive(PartialEq, Properties)]
struct HostedProps {
    test_id: &'static str,
}

#[component]
fn HostedButton(HostedProps { test_id }: &HostedProps) -> Html {
    html! { <Button label="Load CC-CEDICT" icon="books" test_id={*test_id} on_press={|()| keeper::open_hosted()} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
}

/// The shortest way to a dictionary, while there is none.
#[component]
pub fn DictionaryOffer(Props { state }: &Props) -> Html {
    if state.loaded.is_some() || state.activity != Activity::Idle {
        anchor()
    } else if state.is_hosted && state.problem.is_none() {
        html! { <HostedButton test_id="dictionary-offer" /> }
    } else {
        let label = if state.problem.is_some() { "The dictionary has a problem" } else { "Add a Chinese dictionary" };
        html! { <Button {label} icon="books" test_id="dictionary-offer" on_press={|()| dom::focus(".dictionary")} /> }
    }
}

#[component]
pub fn DictionaryProgress(Props { state }: &Props) -> Html {
    let on_switch = Callback::from(|()| keeper::cancel());
    let progress = Progress { share: None, seconds: 0.0, is_running: true, on_switch };
    html! {
        <ProgressBar
            label="Reading the dictionary"
            progress={(state.activity == Activity::Reading).then_some(progress)}
        />
    }
}
