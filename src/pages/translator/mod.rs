//! The interlinear translator.

mod actions;
mod advice;
mod coverage;
mod desk;
mod dictionary;
mod examples;
mod exports;
mod glossary;
mod glossed;
mod handout;
mod library_card;
mod link;
mod look_up;
mod overview;
mod remarks;
mod resting;
mod saving;
mod settings;
mod sharing;
mod shown;
mod storage;
mod transfer;
mod workbench;
mod writer;

use crate::hooks::address::opened_address;
use crate::hooks::store::use_store;
use crate::widgets::{KeyHelp, PageInfo};
use gloo::events::{EventListener, EventListenerOptions};
use overview::Overview;
use storage::keeper;
use translator::library::document::Id;
use translator::library::opening::Request;
use workbench::Workbench;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "translator",
    title: "Translator",
    about: "Each word of a text, with its English below.",
    rules: &[
        "Paste a text. Chinese is glossed at once from a dictionary. For another language, paste or open your word list \
         as the glossary, as it is. The page proposes other columns or word forms where they would gloss more.",
        "From left to right, the longest phrase in the glossary wins. A word with no entry gets dashes. A sense order \
         such as 3, 2, 1 takes the first of those senses that an entry has.",
        "Click a word to choose its sense, type a gloss or a reading, make it a name, or split or join it.",
        "Handout prints the text for a class, without the glosses of the words that it knows. Share with pupils gives \
         a link that reads well on a phone.",
        "Each text is a document in the library, which is saved in this browser. A sample, a link or a loaded file \
         opens as a document of its own, and every edit can be undone.",
        "A language model (an AI) wrote the samples, and no speaker has checked them.",
    ],
    keys: &[
        KeyHelp { key: "← and →", action: "Go to the previous or next word" },
        KeyHelp { key: "1 to 9", action: "Choose that sense here" },
        KeyHelp { key: "Enter", action: "Go to the word’s senses" },
        KeyHelp { key: "Escape", action: "Let the word go" },
        KeyHelp { key: "Ctrl+Z and Ctrl+Y", action: "Undo and redo" },
    ],
    textbook: Some(translator::TEXTBOOK_SOURCE),
    view: || html! { <TranslatorPage /> },
};

/// What this page has learnt since its address was opened.
#[derive(Default)]
struct Visit {
    has_begun: bool,
    problems: Vec<String>,
    /// The document that the address opened, which is the one that its problems go with.
    opened: Option<Id>,
}

#[component]
fn TranslatorPage() -> Html {
    let visit = use_store(Visit::default);
    let begun = visit.clone();
    use_effect_with((), move |()| {
        let mut address = opened_address();
        let on_change = begun.on(|visit, ()| {
            let open = || keeper::read(|keeper| keeper.session.work().map(|_| keeper.session.open.clone()));
            visit.opened = visit.opened.take().or_else(open);
        });
        // The workbench reads this for itself. A bad value gets its message here.
        handout::View::read(&mut address);
        keeper::arrive(Request::read(&mut address), on_change);
        begun.change(|visit| *visit = Visit { has_begun: true, problems: address.problems, opened: None });
        let may_cancel = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(&gloo::utils::window(), "keydown", may_cancel, actions::undo_by_key);
        move || drop(keys)
    });

    let visit = visit.get();
    // Nothing can be typed or loaded before it is known which document that would go into.
    let Some(overview) = keeper::read(Overview::of).filter(|_| visit.has_begun) else {
        return html! { <p class="message opening" data-testid="saving" aria-busy="true">{ "Opening…" }</p> };
    };
    let problems = if visit.opened.as_ref() == Some(&overview.id) { visit.problems.clone() } else { Vec::new() };
    html! { <Workbench info={&INFO} {overview} {problems} /> }
}
