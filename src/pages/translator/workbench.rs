//! The page with a document open.

use super::advice::Advice;
use super::desk::Desk;
use super::dictionary::card::{DictionaryCard, DictionaryProgress};
use super::dictionary::keeper::use_dictionaries;
use super::dictionary::state::State as Dictionaries;
use super::examples::{ExamplesPanel, ExamplesReader, are_read_as_examples};
use super::exports::{Exports, Inputs};
use super::glossary::GlossaryLayout;
use super::glossed::corrector::Corrector;
use super::glossed::picking::{Picking, use_picking};
use super::glossed::reader::Reader;
use super::handout::{HandoutPage, View, use_view};
use super::library_card::{Command, LibraryCard, OpenDocument};
use super::look_up::use_look_up;
use super::overview::{Overview, Row, Status};
use super::remarks::Remarks;
use super::saving::Saving;
use super::settings::SettingsCard;
use super::sharing::ShareWithPupils;
use super::shown::Shown;
use super::storage::keeper;
use super::{actions, link, transfer};
use crate::browser::dom;
use crate::hooks::address::use_address;
use crate::hooks::file_reads::use_file_reads;
use crate::hooks::job::use_job;
use crate::hooks::latest::use_last_some;
use crate::hooks::progress::Progress;
use crate::hooks::store::use_store;
use crate::widgets::{Button, Choice, Field, Page, PageInfo, ProgressBar, Select};
use base::shared::Shared;
use translator::handout::Sheet;
use translator::library::document::Id;
use translator::library::history::Direction;
use translator::library::whole::WholeDocument;
use translator::{Choices, Glossary, Loader, SAMPLES, Translation};
use yew::prelude::*;

/// The work with its glossary read, and how far that has got while it goes on.
#[hook]
fn use_glossed(work: &WholeDocument, dictionaries: &Dictionaries) -> (Corrector, Option<Progress>) {
    let loader = use_job((work.glossary.clone(), work.document.options.clone()), |(source, options)| {
        Loader::reading(source.0.clone(), options)
    });
    let id = &work.document.glossary;
    let last_read = use_last_some(loader.work().glossary().map(|glossary| (id.to_owned(), glossary)));
    let empty = use_memo((), |()| Glossary::parse(""));
    let (read_id, glossary) = last_read.unwrap_or_else(|| (Id::new(), (*empty).clone()));
    let mut translation = Translation::new(work.text.0.clone(), glossary);
    translation.dictionary = dictionaries.behind(work).map(|loaded| loaded.dictionary.0.clone());
    translation.order = work.document.order();
    translation.choices = use_memo(work.choices.clone(), |choices| Choices::read(choices));
    let has_cedict = dictionaries.needs_cedict(work);
    (Corrector { shown: Shown(translation), is_same_list: read_id == *id, has_cedict }, loader.progress())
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
    let dictionaries = use_dictionaries(work);
    let (corrector, progress) = use_glossed(work, &dictionaries);
    let Corrector { shown, has_cedict, .. } = corrector.clone();
    let reads = use_file_reads();
    let inputs = state_of_inputs(reads.are_under_way() || dictionaries.is_coming(work), progress.as_ref());
    let exporting = use_store(|| false);
    let Picking { selection, selection_now, on_select, on_turn } = use_picking(id);
    let look_up = use_look_up(id, &shown, selection.place);
    let (view, on_view) = use_view();
    let link = link::link(id, work, overview.is_kept, shown.0.dictionary.is_some() && !has_cedict);
    let problems = use_address(
        info.route,
        view.in_link(link).at(look_up.params, false),
        &[problems.clone(), look_up.problems].concat(),
    );

    let remarks = html! { <Remarks overview={overview.clone()} /> };
    // The pupils' link has every gloss, and so a worksheet's answers.
    let may_share = view != View::Sheet(Sheet::Worksheet);
    let share = html! { if may_share { <ShareWithPupils shown={&shown} work={work.clone()} {inputs} /> } };
    if let View::Sheet(sheet) = view {
        let (work, history, more) = (work.clone(), html! { <>{ share }{ history(overview) }</> }, library(overview));
        return html! {
            <HandoutPage info={*info} {problems} {history} {remarks} {more} {work} {shown} {inputs} {sheet} {on_view} />
        };
    }

    let deselect = on_select.clone();
    let on_edit = Callback::from(move |(part, edit)| {
        deselect.emit(None);
        actions::edit(part, edit, has_cedict);
    });
    let on_options = keeper::on(|session, options| session.set_options(&options));
    let on_reread = keeper::on(|session, (part, text)| session.mend(part, text));
    let (glossary, is_exporting) = (Shared(shown.0.glossary.clone()), *exporting.get());
    let controls = html! {
        <>
            { View::Text.switch(&on_view) }
            { share }
            <Exports
                shown={&shown}
                work={work.clone()}
                {inputs}
                on_busy={exporting.on(|exporting, is_now| *exporting = is_now)}
            />
            { history(overview) }
        </>
    };
    let more = html! {
        <>
            <GlossaryLayout
                glossary={&glossary}
                source={&work.glossary}
                options={work.document.options.clone()}
                on_change={&on_options}
            />
            { library(overview) }
            <DictionaryCard state={dictionaries.clone()} work={work.clone()} />
            <SettingsCard document={work.document.clone()} />
            <ExamplesPanel work={work.clone()} />
        </>
    };
    let offers_cedict = dictionaries.could_use_cedict(work);
    let above =
        html! { <>{ remarks }<Advice shown={&shown} work={work.clone()} {inputs} {is_exporting} {offers_cedict} /></> };
    let below = html! {
        <>
            <ProgressBar label="Reading the glossary" {progress} />
            <DictionaryProgress state={dictionaries} work={work.clone()} />
        </>
    };
    let is_shared = overview.sharers > 0;
    html! {
        <Page
            info={*info}
            {problems}
            code={look_up.switch}
            tabs={heading(overview)}
            {controls}
            {more}
            more_title="the library, settings"
            check={link::check_params(work)}
        >
            <div class="stage translator">
                if let Some(view) = look_up.view {
                    { view }
                } else if are_read_as_examples(work) {
                    for key in [id.as_str()] {
                        <ExamplesReader
                            {key}
                            shown={&shown}
                            {inputs}
                            on_add={corrector.on(Corrector::add_entry)}
                            above={above.clone()}
                        >
                            { below.clone() }
                        </ExamplesReader>
                    }
                } else {
                    for key in [id.as_str()] {
                        <Reader
                            {key}
                            corrector={&corrector}
                            {selection}
                            selection_now={&selection_now}
                            is_sample={work.has_sample_text()}
                            {inputs}
                            {is_exporting}
                            on_select={&on_select}
                            above={above.clone()}
                        >
                            { below.clone() }
                        </Reader>
                    }
                }
                <Desk work={work.clone()} {glossary} {is_shared} {reads} {on_edit} {on_reread} {on_options} {on_turn} />
            </div>
        </Page>
    }
}

fn state_of_inputs(is_more_coming: bool, glossary: Option<&Progress>) -> Inputs {
    match glossary {
        _ if is_more_coming => Inputs::Coming,
        Some(progress) if progress.is_running => Inputs::Coming,
        Some(_) => Inputs::Stalled,
        None => Inputs::Ready,
    }
}

/// Which document this is, and the ways to another.
fn heading(overview: &Overview) -> Html {
    let samples = SAMPLES.iter().enumerate().map(|(index, sample)| Choice::titled(Some(index), sample.title));
    let choices: Vec<_> = [Choice::titled(None, "Choose…")].into_iter().chain(samples).collect();
    let chosen = overview.work.sample().filter(|_| !overview.is_kept);
    let on_choose =
        keeper::on(|session, index: Option<usize>| index.into_iter().for_each(|index| session.open_sample(index)));
    let on_title = keeper::on(|session, title: String| {
        session.rename(&title);
        Ok(())
    });
    html! {
        <div class="row document-bar">
            <Field
                label="Title"
                value={overview.work.document.title.clone()}
                placeholder={overview.work.document.name().to_owned()}
                characters=16
                on_edit={on_title}
            />
            <Button label="New" test_id="new-document" on_press={|()| actions::run(Command::New)} />
            <Button label="Library" icon="books" class="to-library" on_press={|()| dom::focus(".library")} />
            <Select<Option<usize>> label="Sample" {choices} {chosen} {on_choose} />
        </div>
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
            // The browser has said that it may clear the library.
            if overview.is_persistent == Some(false) && matches!(overview.status, Status::Saving | Status::Saved) {
                <Button label="Download a backup" class="quiet backup" on_press={|()| transfer::download_library()} />
            }
        </>
    }
}

fn library(overview: &Overview) -> Html {
    let Overview { id, is_kept, sharers, is_persistent, listed, deleted, .. } = overview.clone();
    let others: Vec<Row> = listed.iter().filter(|row| row.id != id).cloned().collect();

    html! {
        <LibraryCard
            {listed}
            {deleted}
            open={id}
            is_persistent={is_persistent == Some(true)}
            on_command={actions::run}
        >
            <OpenDocument {is_kept} {sharers} {others} on_command={actions::run} />
        </LibraryCard>
    }
}
