//! Check my program.

mod desk;
mod entered;
mod excerpt;
mod invitation;
mod judging;
mod marked;
mod marking;
mod single;
mod state;

use crate::browser::address;
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::assignment::linked;
use crate::hooks::file_reads::use_file_reads;
use crate::hooks::store::{Store, use_store};
use crate::widgets::{
    Button, Choice, Field, Icon, KeyHelp, Page, PageInfo, ProgressBar, Select, Tabs, WhileValid, language_title,
    program_title,
};
use base::shared::Shared;
use desk::Desk;
use homework::check::{Language, Program};
use invitation::Invitation;
use marking::{ClassButtons, ClassTable, MarkingList, NoticeBar, use_arrivals, use_markings};
pub use marking::{has_markings, resume_markings};
use single::SingleCheck;
use state::State;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "check",
    title: "Check my program",
    about: "Paste what it printed, and learn why it differs.",
    rules: &[
        "Write the exercise in any language, run it, and paste what it printed. Nothing is uploaded.",
        "The output is read first. Each line is sorted into prompt, input, result, trace or noise, and what was taken \
         is marked. If that is not what you meant, choose what a click marks, and click the line or the number.",
        "Every choice that the exercise leaves open counts as right, and the verdict says which one you made. Prompts, \
         line ends, and spaces or empty lines at the end do not matter.",
        "For a wrong output, the usual mistakes are tried by running the real program with each one built in. A cause \
         is named only if it gives all of your output.",
        "Teachers can open or drop a whole class: its output files, a folder, the zip from Moodle, Canvas, Blackboard \
         or GitHub Classroom, or the results of common-check. Each class and assignment is a marking of its own, which \
         lasts as long as this tab unless you keep it or save it. Python programs can be run here.",
        "What cannot be read needs a look, and has no points until you have settled it. Click a student to see their \
         work, correct a reading, or type points and a comment.",
    ],
    keys: &[
        KeyHelp { key: "N", action: "The next student who needs a look" },
        KeyHelp { key: "← →", action: "In a student’s report: the previous or the next student" },
    ],
    textbook: None,
    view: || html! { <CheckPage info={&INFO} /> },
};

/// The same page, as a teacher comes to it.
pub const CLASS_INFO: PageInfo = PageInfo {
    route: "mark",
    title: "Mark a class",
    about: "Open the hand-ins, and get marks and feedback.",
    view: || html! { <CheckPage info={&CLASS_INFO} /> },
    ..INFO
};

#[derive(PartialEq, Properties)]
struct Props {
    info: &'static PageInfo,
}

#[component]
fn CheckPage(&Props { info }: &Props) -> Html {
    let store = use_store(|| State::open(opened_address()));
    let state = store.get();
    let mut problems = use_address(info.route, state.link(), &state.problems);
    let reads = use_file_reads();
    let (program, entered) = (state.program, &state.entered);

    let kept = use_markings();
    let marking = kept.likeliest(|marking| state.fits(&marking.head.terms)).filter(|_| state.wants_class);
    let shown = marking.as_ref().map(|marking| marking.head.id.clone());
    let marked_by = marking.as_ref().and_then(|marking| marking.head.terms.assignment().cloned());
    let under = state.assignment().or(marked_by.map(Shared::new));
    let in_force = under.clone();
    let terms = store.reader(move |state| state.terms(in_force.as_deref()));
    let on_show = store.on(State::show_class);
    let arrivals = use_arrivals(terms.clone(), shown.clone(), on_show.clone());
    problems.extend(kept.problems().chain(arrivals.problem));

    let tabs = html! {
        <Tabs<Program>
            label="Program"
            choices={Choice::variants(program_title)}
            chosen={program}
            on_choose={store.on(State::choose)}
        />
    };
    let controls = html! {
        <>
            { settings(&store, &state, shown.is_some() || *info == CLASS_INFO) }
            <ClassButtons {program} assignment={under.clone()} on_files={&arrivals.on_files} />
        </>
    };
    html! {
        <Page {info} {problems} {tabs} {controls}>
            if let Some(notice) = &kept.notice { <NoticeBar {notice} /> }
            <ProgressBar label="Opening" progress={arrivals.progress.clone()} />
            <div class="stage check">
                <Desk
                    {program}
                    entered={entered.clone()}
                    reads={reads.clone()}
                    on_input={store.on(|state, text| state.entered.input = text)}
                    on_glossary={store.on(|state, text| state.entered.glossary = text)}
                    on_output={store.on(State::edit_output)}
                    on_class={&arrivals.on_files}
                    has_class={shown.is_some()}
                    assignment={under}
                    on_leave={store.on(|state, ()| (state.assignment, state.wants_class) = (None, false))}
                >
                    if !kept.markings.all.is_empty() {
                        <MarkingList markings={Vec::from_iter(kept.markings.all.values().cloned())} {shown} {on_show} />
                    }
                </Desk>
                <WhileValid>
                    if let Some(marking) = &marking {
                        <ClassTable
                            key={marking.head.id.clone()}
                            {marking}
                            other_terms={Some(terms.emit(())).filter(|terms| !marking.head.terms.marks_as(terms))}
                            is_busy={arrivals.progress.is_some() || kept.is_saving}
                            on_terms={store.on(State::show_class)}
                            on_close={store.on(|state, ()| state.wants_class = false)}
                        />
                    } else if *info == CLASS_INFO && entered.output.is_empty() {
                        <Invitation {program} on_files={&arrivals.on_files} />
                    } else {
                        <SingleCheck
                            key={program_title(program)}
                            {program}
                            language={state.language}
                            assignment={state.assignment()}
                            entered={entered.clone()}
                            is_reading={reads.are_under_way()}
                            arrivals={state.arrivals}
                            on_correct={store.on(|state, correction| state.entered.corrections.toggle(correction))}
                            on_clear={store.on(|state, ()| state.entered.corrections = Default::default())}
                            on_verdict={store.on(State::note_verdict)}
                        />
                    }
                </WhileValid>
            </div>
        </Page>
    }
}

/// An assignment fixes what the fields would ask.
fn settings(store: &Store<State>, state: &State, is_marking: bool) -> Html {
    let is_open = state.assignment().is_none();
    let is_writable = state.program != Program::Crime && !is_marking;
    let type_order = store.on(|state, text: String| text.parse().map(|order| state.entered.order = order));
    html! {
        <>
            if state.program.task().glossary.is_some() && is_open {
                <Field label="Sense order" value={state.entered.order.to_string()} characters=8 on_edit={type_order} />
            }
            if state.program.task().heeds_language && is_open {
                <Select<Language>
                    label="Written in"
                    choices={Choice::variants(language_title)}
                    chosen={state.language}
                    on_choose={store.on(|state, language| state.language = language)}
                />
            }
            <Button
                label="Show a wrong example"
                test_id="example"
                on_press={store.on(|state, ()| state.show_example())}
            />
            if let Some(params) = state.assignment().filter(|_| is_writable).and_then(|assignment| linked(&assignment)) {
                <a class="button" href={address::href("write", params)}><Icon name="code" />{ "Write it in Python" }</a>
            }
            if state.replaced.is_some() {
                <Button label="Back to my own" icon="undo" on_press={store.on(|state, ()| state.undo_example())} />
            }
        </>
    }
}
