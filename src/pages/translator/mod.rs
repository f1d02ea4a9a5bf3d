//! The interlinear translator.

mod assumptions;
mod coverage;
mod exports;
mod glossary;
mod interlinear;
mod keeper;
mod line;
mod link;
mod saving;
mod selection;
mod shown;
mod state;
mod word;
mod work;
mod writer;

use crate::browser::dom;
use crate::browser::params::Params;
use crate::hooks::address::{Link, use_address};
use crate::hooks::file_reads::use_file_reads;
use crate::hooks::job::use_job;
use crate::hooks::keys::use_keys;
use crate::hooks::latest::use_last_some;
use crate::hooks::shared::Shared;
use crate::hooks::store::use_store;
use crate::widgets::{Button, Choice, Edit, Field, KeyHelp, Page, PageInfo, ProgressBar, Tabs, TextSource};
use assumptions::Assumptions;
use common_programs::model::text::whole_number;
use common_programs::model::translator::{Glossary, Loader, SAMPLES};
use coverage::CoverageCard;
use exports::{Exports, Inputs};
use glossary::{GlossaryLayout, GlossarySearch, GlossarySummary};
use interlinear::Interlinear;
use keeper::Slot;
use saving::Saving;
use state::{MAX_WIDTH, State, Status};
use word::WordCard;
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
    let empty = use_memo((), |()| Glossary::parse(""));
    let glossary = Shared(use_last_some(loader.work().glossary()).unwrap_or_else(|| (*empty).clone()));
    let reads = use_file_reads();

    let state = store.get();
    let shown = state.shown(glossary.0.clone());
    let column = state.selection.column(&shown.0);
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let (pressed_on, chosen_in, added_to) = (shown.clone(), shown.clone(), glossary.clone());
    let press = store.on(move |state, key: String| state.press(&pressed_on.0, &key));
    let has_word = column.is_some();
    use_keys(Callback::from(move |key: String| {
        let enters_word = key == "Enter" && has_word;
        if enters_word {
            dom::focus(".word li button, .word input");
        }
        enters_word || press.emit(key)
    }));
    let inputs = match reads.are_under_way() || state.status == Status::Restoring || loader.is_running() {
        true => Inputs::Coming,
        false if loader.is_done() => Inputs::Ready,
        false => Inputs::Stalled,
    };
    let on_add = store.on(move |state, entry| state.add_entry(&added_to, entry));
    let on_options = store.on(|state, options| state.change_work(|work| work.options = options));
    let on_order = store.on(|state, text: String| text.parse().map(|order| state.order = order));
    let on_width = store.on(|state, text: String| {
        whole_number(&text, "The width", 0..=MAX_WIDTH).map(|width| state.width = width as usize)
    });
    let on_replace = store.on(|state, ()| {
        state.slot = Slot::Own;
        state.is_edited = true;
    });
    let controls = html! {
        <>
            <Field label="Sense order" value={state.order.to_string()} characters=7 on_edit={on_order} />
            <Field label="Width" value={state.width.to_string()} characters=4 on_edit={on_width} />
            <Exports shown={&shown} width={state.width} {inputs} />
            if !state.replaced.is_empty() {
                <Button label="Undo loading" icon="undo" test_id="undo" on_press={store.on(|state, ()| state.undo_loading())} />
            }
            <Saving status={state.status} slot={state.slot} {on_replace} />
        </>
    };
    let sample = |(index, sample): (usize, &common_programs::model::translator::Sample)| {
        Choice::titled(index, format!("{} sample", sample.title))
    };
    let tabs = html! {
        <Tabs<usize>
            label="Samples"
            choices={SAMPLES.iter().enumerate().map(sample).collect::<Vec<_>>()}
            chosen={work.sample().unwrap_or(usize::MAX)}
            on_choose={store.on(|state, index| state.load(Work::of_sample(index)))}
        />
    };
    let more = html! {
        <GlossaryLayout glossary={&glossary} source={&work.glossary} options={work.options.clone()} on_change={&on_options} />
    };
    let on_clear = store.on(|state, ()| state.edit_glossary(Edit { text: "".into(), caret: None }));
    let search = html! { <GlossarySearch glossary={&glossary} {on_clear} /> };
    let check = Link::of(Params::default().with("program", &INFO.route).unless("order", &state.order, "1"))
        .with_text("input", &work.text, "")
        .with_text("glossary", &work.glossary, "")
        .params;
    html! {
        <Page info={&INFO} {problems} {tabs} {controls} {more} {check}>
            <div class="stage translator">
                <div class="card column reading">
                    <Assumptions shown={&shown} on_change={&on_options} />
                    <Interlinear
                        shown={&shown}
                        selected={state.selection.place}
                        turned_to={state.selection.turned_to}
                        is_busy={inputs == Inputs::Coming}
                        on_select={store.on(|state, place| state.selection.place = Some(place))}
                    />
                    <ProgressBar label="Reading the glossary" progress={loader.progress()} />
                </div>
                <div class="side">
                    if let Some(column) = column {
                        <WordCard
                            shown={&shown}
                            {column}
                            on_choose={store.on(move |state, choosing| state.choose(&chosen_in.0, choosing))}
                            on_add={&on_add}
                            on_close={store.on(|state, ()| state.selection.place = None)}
                        />
                    }
                    <CoverageCard {shown} is_ready={inputs == Inputs::Ready} is_hidden={has_word} {on_add} />
                </div>
                <div class="desk">
                    <TextSource
                        label="Text"
                        test_id="text"
                        placeholder="Type, paste or drop a text."
                        text={&work.text}
                        has_own_undo=true
                        takes_stray_drops=true
                        on_edit={store.on(State::edit_text)}
                        reads={reads.clone()}
                        on_turn={store.on(|state, place| state.selection.turned_to = Some(place))}
                    />
                    <TextSource
                        label="Glossary"
                        test_id="glossary"
                        placeholder="word,sense,another sense"
                        text={&work.glossary}
                        has_own_undo=true
                        on_edit={store.on(State::edit_glossary)}
                        {reads}
                        when_large={Some(search)}
                    >
                        <GlossarySummary {glossary} options={work.options.clone()} on_change={on_options} />
                    </TextSource>
                </div>
            </div>
        </Page>
    }
}
