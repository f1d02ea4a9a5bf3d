//! Write it in Python, and watch it run.

mod desk;
mod drafts;
mod editor;
mod figure;
mod findings;
mod running;
mod runs;
mod state;
#[cfg(test)]
mod state_tests;
mod subject;
mod task;

use crate::browser::dom::{ask_before_leaving, prefers_reduced_motion};
use crate::browser::storage::{self, Record, Storage};
use crate::browser::{files, random_seed};
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::playback::Stepper;
use crate::hooks::store::{Store, use_store};
use crate::widgets::{
    Button, Choice, Disclosure, DownloadButton, KeyHelp, Listing, Page, PageInfo, ProgressBar, Select, Slider,
    StepperPlayback, Tabs, one_part,
};
use base::text::{quoted, unify_line_ends};
use base::version::Version;
use desk::Desk;
use drafts::Drafts;
use editor::Editor;
use findings::Findings;
use homework::python::{COMMON_FILE, COMMON_SOURCE};
use runs::Runs;
use state::{Shelf, State};
use subject::Subject;
use task::Task;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "write",
    title: "Write it in Python",
    about: "Your own code runs the machine.",
    rules: &[
        "Write the exercise in Python, and press Run. Every test is played and judged as common-check does it. Pick a \
         test to watch it, or type the input yourself.",
        "In the clock, the Stack and the Queue from the module common move the marbles. The stage stops at the first \
         operation that no right clock makes, and says what the clock would have done.",
        "Python is fetched at the first need, and then works offline. Your program runs on this computer, with no \
         network and no way to your files. Nothing is uploaded.",
        "Your code is kept in this browser, for each exercise. Save it to a file to hand it in.",
    ],
    keys: &[
        KeyHelp { key: "Ctrl Enter", action: "In the editor: run the program" },
        KeyHelp { key: "Esc", action: "Leave the editor" },
    ],
    textbook: None,
    view: || html! { <WritePage /> },
};

const MOST_SOURCE_BYTES: f64 = 100.0 * 1024.0;
/// Each with the time of a step, in percent of the usual.
const SPEEDS: [(&str, u32); 3] = [("Slow", 300), ("Steady", 100), ("Fast", 15)];
const NOT_STORED: &str = "This code is not kept: the browser’s storage is blocked or full, or holds the work of a newer \
                          release. Save it to a file.";

fn with_record<Answer>(subject: Subject, action: impl FnOnce(Record) -> Answer) -> Answer {
    action(Record { storage: Storage::Lasting, key: &format!("write/{}", subject.name()), version: Version(1) })
}

const SHELF: Shelf = Shelf {
    read: |subject| Drafts::from_record(&with_record(subject, |record| record.read())),
    write: |subject, drafts| with_record(subject, |record| record.write(&drafts.to_record())),
};

#[component]
fn WritePage() -> Html {
    let store = use_store(|| State::open(opened_address(), SHELF));
    let state = store.get();
    let mut problems = use_address(INFO.route, state.link(), &state.problems);
    problems.extend(state.failure.clone().into_iter().chain((!state.is_stored()).then(|| NOT_STORED.into())));
    let follow_other_tab = store.on(|state, ()| state.follow_other_tab());
    use_memo((), |()| storage::on_change_elsewhere(move |_| follow_other_tab.emit(())));
    use_memo(state.has_unstored_code(), |&has_any| has_any.then(|| ask_before_leaving(|| true)));
    let fetching = running::use_python(&store);
    let speed = use_state(|| SPEEDS[1].1);

    let (subject, assignment) = (state.subject, state.assignment());
    let empty_scene = use_memo(subject, |_| task::empty_scene(subject));
    let scene = state.runs.as_ref().map(|runs| &runs.watched().scene).or(Option::as_ref(&empty_scene));
    let stepper = state.runs.as_ref().map(|runs| runs.stepper).unwrap_or_default();
    let step_ms = scene.map_or(0, |scene| figure::step_ms(&scene.figure)) * *speed / 100;
    let fresh = state.runs.as_ref().filter(|_| !state.is_stale());
    let on_run = store.on(|state, ()| state.run_tests(random_seed()));

    let choices = Vec::from_iter(Subject::all().map(|subject| Choice::titled(subject, subject.title())));
    let controls = html! {
        <>
            { run_buttons(&store, &on_run) }
            if let Some(runs) = state.runs.as_ref().filter(|runs| !runs.watched().scene.lines.is_empty()) {
                { playback(&store, runs, step_ms) }
                <Select<u32>
                    label="Speed"
                    choices={Vec::from(SPEEDS.map(|(title, percent)| Choice::titled(percent, title)))}
                    chosen={*speed}
                    on_choose={let speed = speed.setter(); move |percent| speed.set(percent)}
                />
            }
        </>
    };
    let more = html! {
        <>
            <Disclosure summary="The task"><Task assignment={assignment.clone()} /></Disclosure>
            <Disclosure summary="Stack and Queue, for your own computer">
                <DownloadButton
                    label="Save common.py"
                    test_id="download-common"
                    file_name={COMMON_FILE}
                    parts={|()| one_part(COMMON_SOURCE.into())}
                />
                <Listing text={COMMON_SOURCE} />
            </Disclosure>
        </>
    };
    html! {
        <Page
            info={&INFO}
            {problems}
            tabs={html! { <Tabs<Subject> label="Program" {choices} chosen={subject} on_choose={store.on(State::choose)} /> }}
            {controls}
            {more}
            more_title="the task and common.py"
        >
            <div class="stage write" data-subject={subject.name()}>
                <Desk
                    {subject}
                    source={&state.source}
                    origin={state.origin}
                    earlier={state.drafts.earlier.clone()}
                    on_files={open_file(&store)}
                    on_replace={store.on(State::replace)}
                    on_show_own={store.on(|state, ()| state.show_own())}
                >
                    // Undo must not bring another exercise's code, or a link's, into the student's own.
                    for key in [format!("{} {}", subject.name(), state.origin == state::Origin::Own)] {
                        <Editor
                            {key}
                            source={&state.source}
                            lit_line={fresh.map_or(0, |runs| runs.lit_line())}
                            faulty_line={fresh.and_then(|runs| runs.watched().fault.as_ref()).map_or(0, |fault| fault.line)}
                            latest_source={store.reader(|state| state.source.clone())}
                            on_edit={store.on(State::edit)}
                            on_run={&on_run}
                        />
                    }
                </Desk>
                <div class="side">
                    if let Some(scene) = scene {
                        <div class="scene">{ figure::figure(scene, stepper.step, step_ms) }</div>
                    }
                    <ProgressBar
                        label="Fetching Python"
                        progress={fetching}
                    />
                    <Findings
                        assignment={assignment.clone()}
                        runs={state.runs.clone()}
                        is_busy={state.is_busy()}
                        is_stale={state.is_stale()}
                        on_watch={store.on(|state, test| _ = state.runs.as_mut().map(|runs| runs.watch(test, !prefers_reduced_motion())))}
                        on_type={store.on(State::type_line)}
                    >
                        <Task assignment={assignment.clone()} />
                    </Findings>
                </div>
            </div>
        </Page>
    }
}

fn open_file(store: &Store<State>) -> Callback<Vec<File>> {
    let store = store.clone();
    Callback::from(move |picked: Vec<File>| {
        let (Some(file), store) = (picked.into_iter().next(), store.clone()) else { return };
        store.change(|state| state.files_opening += 1);
        spawn_local(async move {
            let read = if file.size() > MOST_SOURCE_BYTES {
                Err(format!("{} has more than 100 KB, which is the limit for a program.", quoted(&file.name())))
            } else {
                files::read_text(&file, &Default::default()).await.map(|read| unify_line_ends(read.text))
            };
            store.change(|state| state.take_file(read));
        });
    })
}

fn run_buttons(store: &Store<State>, on_run: &Callback<()>) -> Html {
    let state = store.get();
    html! {
        <>
            <Button
                label={if state.is_busy() { "Running…" } else { "Run" }}
                icon="run"
                class="primary run"
                test_id="run"
                on_press={on_run}
            />
            if state.is_busy() {
                <Button
                    label="Stop"
                    icon="stop"
                    class="second"
                    test_id="stop"
                    on_press={store.on(|state, ()| state.stop())}
                />
            } else if state.subject != Subject::Art {
                <Button
                    label="Run by hand"
                    icon="keys"
                    class="second"
                    test_id="by-hand"
                    on_press={store.on(|state, ()| state.run_by_hand(random_seed()))}
                />
            }
        </>
    }
}

fn playback(store: &Store<State>, runs: &Runs, step_ms: u32) -> Html {
    let (stepper, steps) = (runs.stepper, runs.watched().scene.lines.len());
    let on_change = store.on(|state, stepper| _ = state.runs.as_mut().map(|runs| runs.step_to(stepper)));
    html! {
        <>
            <StepperPlayback {stepper} last={runs.last_step()} {step_ms} on_change={&on_change} />
            <Slider
                label="Step"
                min=0
                max={steps as i64}
                value={stepper.step as i64}
                on_change={on_change.reform(|step| Stepper::at(step as usize))}
            />
        </>
    }
}
