//! The interlinear translator.

mod coverage;
mod exports;
mod glossary;
mod interlinear;
mod keeper;
mod line;
mod link;
mod saving;
mod selection;
mod state;
mod word;
mod work;

use crate::hooks::keys::use_keys;
use crate::old_widgets::*;
use common_programs::model::text::whole_number;
use common_programs::model::translator::{Loader, SAMPLES};
use state::{MAX_WIDTH, State};
use work::Work;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "translator",
    title: "Translator",
    short_title: "Translator",
    about: "Each word of a text, with its English beneath it.",
    rules: &[
        "The glossary has one entry a line: a word or phrase, then its senses, with commas between them. Word lists \
         from a spreadsheet and CC-CEDICT files work as they are.",
        "From left to right, the longest phrase in the glossary wins. A word with no entry gets dashes. A sense order \
         such as 3, 2, 1 takes the first of those senses that an entry has.",
        "Click a word to see all its senses and choose one, for that place or everywhere. Type a gloss for an unknown \
         word, and it joins the glossary.",
        "Your work is saved in this browser. The two samples are model-written, and no speaker has checked them.",
    ],
    keys: &[
        KeyHelp { key: "← and →", action: "Go to the previous or next word" },
        KeyHelp { key: "1 to 9", action: "Choose that sense here" },
        KeyHelp { key: "Enter", action: "Go to the word’s senses" },
        KeyHelp { key: "Escape", action: "Let the word go" },
    ],
    textbook: Some(common_programs::model::translator::TEXTBOOK_SOURCE),
    view: || html! { <TranslatorPage /> },
};

#[component]
fn TranslatorPage() -> Html {
    let store = use_store(State::open);
    saving::use_saving(&store);
    let work = store.get().work.clone();
    let loader = use_job((work.glossary.clone(), work.options.clone()), |(source, options)| {
        Loader::reading(source.0.clone(), options)
    });
    // While a glossary loads, the view goes on with the one before it.
    if let Some(glossary) = loader.work().glossary() {
        store.change_quietly(|state| state.glossary = glossary);
    }
    let reads = use_file_reads();

    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    use_keys(store.on(|state, key: String| state.press(&key)));
    let is_waiting = reads.are_under_way() || state.status == saving::Status::Restoring;
    let (is_ready, is_busy) = (!is_waiting && loader.is_done(), is_waiting || loader.is_running());
    let shown = state.shown();
    let on_select = store.on(|state, place| state.selected = Some(place));
    let stage = html! {
        <div class="stage translator">
            <div class="card column reading">
                <interlinear::Interlinear
                    shown={shown.clone()}
                    selected={state.selected}
                    turned_to={state.turned_to}
                    {is_busy}
                    {on_select}
                />
                { loader.progress("Reading the glossary") }
            </div>
            <div class="side">
                { word::view(&store).unwrap_or_default() }
                <coverage::CoverageView store={store.clone()} {shown} {is_ready} />
            </div>
            { desk(&store, reads) }
        </div>
    };
    let controls = html! {
        <>
            {
                field(
                    "Sense order",
                    &state.order,
                    7,
                    store.on(|state, text: String| text.parse().map(|order| state.order = order)),
                )
            }
            {
                field(
                    "Width",
                    &state.width,
                    4,
                    store.on(|state, text: String| {
                        whole_number(&text, "The width", 0..=MAX_WIDTH).map(|width| state.width = width as usize)
                    }),
                )
            }
            <exports::Exports store={store.clone()} {is_ready} is_stalled={!is_ready && !is_busy} />
            if !state.replaced.is_empty() {
                {
                    Button::new("Undo loading")
                        .icon("undo")
                        .test_id("undo")
                        .on(store.on(|state, ()| state.undo_loading()))
                }
            }
            { saving::status(&store) }
        </>
    };
    let titles = SAMPLES.map(|sample| format!("{} sample", sample.title));
    let tabs = tabs(
        "Samples",
        &[&titles[0], &titles[1]],
        work.sample().unwrap_or(usize::MAX),
        store.on(|state, index: usize| state.load(Work::of_sample(index))),
    );
    Page { info: &INFO, problems, tabs, stage, controls, more: glossary::layout(&store) }.view()
}

fn desk(store: &Store<State>, reads: FileReads) -> Html {
    let state = store.get();

    let search = html! {
        <glossary::Search
            glossary={Shared(state.glossary.clone())}
            on_clear={store.on(|state, ()| state.edit_glossary(Edit { text: "".into(), caret: None }))}
        />
    };
    html! {
        <div class="desk">
            <TextSource
                label="Text"
                test_id="text"
                placeholder="Type, paste or drop a text."
                text={state.work.text.clone()}
                has_own_undo=true
                on_edit={store.on(State::edit_text)}
                reads={reads.clone()}
                on_turn={store.on(|state, place| state.turned_to = Some(place))}
            />
            <TextSource
                label="Glossary"
                test_id="glossary"
                placeholder="word,sense,another sense"
                text={state.work.glossary.clone()}
                has_own_undo=true
                on_edit={store.on(State::edit_glossary)}
                {reads}
                when_large={Some(search)}
            >
                { glossary::summary(&state) }
            </TextSource>
        </div>
    }
}
