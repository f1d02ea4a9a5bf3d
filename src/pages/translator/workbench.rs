//! The page with a document open.

use super::desk::Desk;
use super::dictionary::card::{DictionaryCard, DictionaryOffer, DictionaryProgress};
use super::dictionary::keeper::use_dictionary;
use super::dictionary::state::{Activity, State as DictionaryState};
use super::examples::{ExamplesPanel, ExamplesReader, are_read_as_examples};
use super::exports::{Exports, Inputs};
use super::glossary::GlossaryLayout;
use super::glossed::picking::{Picking, use_picking};
use super::glossed::reader::Reader;
use super::glossed::word::{Choosing, NewEntry};
use super::handout::{HandoutPage, View, use_view};
use super::library_card::{LibraryCard, OpenDocument};
use super::look_up::use_look_up;
use super::overview::{Overview, Row};
use super::remarks::Remarks;
use super::saving::Saving;
use super::shown::Shown;
use super::storage::keeper;
use super::{actions, link, transfer};
use crate::browser::dom;
use crate::hooks::address::use_address;
use crate::hooks::file_reads::{FileReads, use_file_reads};
use crate::hooks::job::use_job;
use crate::hooks::latest::use_last_some;
use crate::hooks::progress::Progress;
use crate::hooks::store::use_store;
use crate::widgets::{Button, Choice, Field, Keyboard, Page, PageInfo, ProgressBar, Tabs, Toggle};
use base::InputError;
use base::shared::Shared;
use base::text::whole_number;
use translator::library::document::{Id, MAX_WIDTH};
use translator::library::history::{Direction, Field as Typed};
use translator::library::whole::WholeDocument;
use translator::{Choices, Column, Glossary, Loader, SAMPLES, SenseOrder, Translation};
use yew::prelude::*;

/// The work with its glossary read, as far as that has got.
struct Glossed {
    shown: Shown,
    /// While a glossary is read, the view goes on with the one before it, which may be another list altogether.
    is_same_list: bool,
    progress: Option<Progress>,
}

#[hook]
fn use_glossed(work: &WholeDocument, dictionary: &DictionaryState) -> Glossed {
    let loader = use_job((work.glossary.clone(), work.document.options.clone()), |(source, options)| {
        Loader::reading(source.0.clone(), options)
    });
    let id = &work.document.glossary;
    let last_read = use_last_some(loader.work().glossary().map(|glossary| (id.to_owned(), glossary)));
    let empty = use_memo((), |()| Glossary::parse(""));
    let (read_id, glossary) = last_read.unwrap_or_else(|| (Id::new(), (*empty).clone()));
    let mut translation = Translation::new(work.text.0.clone(), glossary);
    translation.dictionary = dictionary.loaded.as_ref().map(|loaded| loaded.dictionary.0.clone());
    translation.order = work.document.order();
    translation.choices = use_memo(work.choices.clone(), |choices| Choices::read(choices));
    Glossed { shown: Shown(translation), is_same_list: read_id == *id, progress: loader.progress() }
}

/// What the readers do to a word.
struct Glossing {
    on_choose: Callback<(Column, Choosing)>,
    on_add: Callback<NewEntry, Result<(), InputError>>,
    on_gloss: Callback<(Column, String), Result<(), InputError>>,
}

impl Glossing {
    fn of(Shown(translation): &Shown, is_same_list: bool) -> Self {
        let (chosen_in, added_to, glossed_in) =
            (translation.clone(), translation.glossary.clone(), translation.clone());
        Self {
            on_choose: keeper::on(move |session, (column, choosing)| {
                actions::choose(session, &chosen_in, &column, &choosing)
            }),
            on_add: keeper::on(move |session, entry| {
                actions::add_entry(session, is_same_list.then(|| added_to.layout()), &entry)
            }),
            on_gloss: keeper::on(move |session, (column, gloss): (_, String)| {
                let layout = is_same_list.then(|| glossed_in.glossary.layout());
                actions::add_gloss(session, layout, &glossed_in, &column, &gloss)
            }),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub info: &'static PageInfo,
    pub overview: Overview,
    /// What is wrong with the address.
    pub problems: Vec<String>,
}

#[component]
pub fn Workbench(Props { info, overview, problems }: &Props) -> Html {
    let Overview { id, work, .. } = overview;
    let dictionary = use_dictionary();
    let Glossed { shown, is_same_list, progress } = use_glossed(work, &dictionary);
    let reads = use_file_reads();
    let inputs = state_of_inputs(&reads, &dictionary, progress.as_ref());
    let is_exporting = use_store(|| false);
    let Picking { selection, selection_now, on_select, on_turn } = use_picking(id);
    let look_up = use_look_up(id, &shown, selection.place);
    let (view, on_view) = use_view();
    let link = view.in_link(link::link(id, work, overview.is_kept), work).at(look_up.params, false);
    let problems = use_address(info.route, link, &[problems.clone(), look_up.problems].concat());
    let deselect = on_select.clone();
    let on_edit = Callback::from(move |(part, edit)| {
        deselect.emit(None);
        actions::edit(part, edit);
    });

    let glossary = Shared(shown.0.glossary.clone());
    let Glossing { on_choose, on_add, on_gloss } = Glossing::of(&shown, is_same_list);
    let on_options = keeper::on(|session, options| session.set_options(&options));
    let on_reread = keeper::on(|session, (part, text)| session.mend(part, text));

    if let View::Sheet(sheet) = view {
        let (work, history, more) = (work.clone(), history(overview), library(overview));
        return html! {
            <HandoutPage info={*info} {problems} {history} {more} {work} {shown} {inputs} {sheet} {on_view} />
        };
    }
    let on_exporting = is_exporting.on(|is_exporting, is_now| *is_exporting = is_now);
    let (tabs, controls) = (tabs(overview), controls(overview, &shown, inputs, &on_view, on_exporting));
    let options = work.document.options.clone();
    let more = html! {
        <>
            { library(overview) }
            <DictionaryCard state={dictionary.clone()}>{ reading_toggle(work) }</DictionaryCard>
            <ExamplesPanel work={work.clone()} />
            <GlossaryLayout glossary={&glossary} source={&work.glossary} {options} on_change={&on_options} />
        </>
    };
    let is_shared = overview.sharers > 0;
    html! {
        <Page info={*info} {problems} code={look_up.switch} {tabs} {controls} {more} check={link::check_params(work)}>
            <div class="stage translator">
                if let Some(view) = look_up.view {
                    { view }
                } else if are_read_as_examples(work) {
                    for key in [id.as_str()] {
                        <ExamplesReader {key} shown={&shown} {inputs} on_add={&on_add} on_options={&on_options}>
                            <ProgressBar label="Reading the glossary" progress={progress.clone()} />
                            { remarks(overview) }
                        </ExamplesReader>
                    }
                } else {
                    for key in [id.as_str()] {
                        <Reader
                            {key}
                            shown={&shown}
                            {selection}
                            selection_now={&selection_now}
                            is_sample={work.has_sample_text()}
                            {inputs}
                            is_exporting={*is_exporting.get()}
                            on_select={&on_select}
                            on_choose={&on_choose}
                            on_add={&on_add}
                            on_gloss={&on_gloss}
                            on_options={&on_options}
                            offer={html! { <DictionaryOffer state={dictionary.clone()} /> }}
                        >
                            <ProgressBar label="Reading the glossary" progress={progress.clone()} />
                            <DictionaryProgress state={dictionary.clone()} />
                            { remarks(overview) }
                        </Reader>
                    }
                }
                <Desk work={work.clone()} {glossary} {is_shared} {reads} {on_edit} {on_reread} {on_options} {on_turn} />
            </div>
        </Page>
    }
}

fn state_of_inputs(reads: &FileReads, dictionary: &DictionaryState, glossary: Option<&Progress>) -> Inputs {
    match glossary {
        _ if reads.are_under_way() || dictionary.activity != Activity::Idle => Inputs::Coming,
        Some(progress) if progress.is_running => Inputs::Coming,
        Some(_) => Inputs::Stalled,
        None => Inputs::Ready,
    }
}

fn reading_toggle(work: &WholeDocument) -> Html {
    let on_change = keeper::on(|session, is_on: bool| {
        session.set_view(Typed::Reading, |view| view.reading = is_on.then_some(true))
    });
    let is_on = work.document.has_reading_in_text_file();
    html! { <Toggle label="Put the reading line into the text file" {is_on} {on_change} /> }
}

fn remarks(overview: &Overview) -> Html {
    let on_undo = keeper::on(|session, ()| session.step(Direction::Undo));
    let on_share_edit = keeper::on(|session, ()| session.share_edits());
    html! { <Remarks work={overview.work.clone()} notice={overview.notice.clone()} {on_undo} {on_share_edit} /> }
}

fn tabs(overview: &Overview) -> Html {
    let titles = SAMPLES.iter().map(|sample| format!("{} sample", sample.title));
    let choices: Vec<_> = titles.enumerate().map(|(index, title)| Choice::titled(Some(index), title)).collect();
    let chosen = overview.work.sample().filter(|_| !overview.is_kept);
    let on_choose = keeper::on(|session, index: Option<usize>| session.open_sample(index.unwrap_or(0)));
    html! {
        <>
            <Button label="Library" icon="books" class="to-library" on_press={|()| dom::focus(".library")} />
            <Tabs<Option<usize>> label="Samples" {choices} {chosen} {on_choose} />
        </>
    }
}

fn controls(
    overview: &Overview,
    shown: &Shown,
    inputs: Inputs,
    on_view: &Callback<View>,
    on_busy: Callback<bool>,
) -> Html {
    let document = &overview.work.document;
    let on_order = keeper::on(|session, typed: String| {
        typed.parse::<SenseOrder>().map(|order| session.set_view(Typed::Order, |view| view.order = Some(order.clone())))
    });
    let on_width = keeper::on(|session, typed: String| {
        whole_number(&typed, "The width", 0..=MAX_WIDTH)
            .map(|width| session.set_view(Typed::Width, |view| view.width = Some(width as usize)))
    });
    let width = document.width();
    let keyboard = Keyboard::Digits;
    html! {
        <>
            <Field label="Sense order" value={document.order().to_string()} characters=7 on_edit={on_order} />
            <Field label="Width" value={width.to_string()} characters=4 {keyboard} on_edit={on_width} />
            <Exports {shown} work={overview.work.clone()} {inputs} {on_busy} />
            { View::Text.switch(on_view) }
            { history(overview) }
        </>
    }
}

fn history(overview: &Overview) -> Html {
    let step = |label: &'static str, name: &'static str, direction: Direction, is_possible: bool| {
        let on_press = keeper::on(move |session, ()| session.step(direction));
        html! { <Button {label} icon={name} icon_only=true test_id={name} disabled={!is_possible} {on_press} /> }
    };
    html! {
        <>
            <div class="playback">
                { step("Undo", "undo", Direction::Undo, overview.can_undo) }
                { step("Redo", "redo", Direction::Redo, overview.can_redo) }
            </div>
            <Saving
                status={overview.status}
                on_download={|()| transfer::download_library()}
                on_dismiss={|()| keeper::dismiss_warnings()}
            />
        </>
    }
}

fn library(overview: &Overview) -> Html {
    let Overview { id, work, is_kept, sharers, is_persistent, listed, deleted, .. } = overview.clone();
    let others: Vec<Row> = listed.iter().filter(|row| row.id != id).cloned().collect();
    let title = work.document.name().to_owned();
    html! {
        <LibraryCard {listed} {deleted} open={id} {is_persistent} on_command={actions::run}>
            <OpenDocument {title} {is_kept} {sharers} {others} on_command={actions::run} />
        </LibraryCard>
    }
}
