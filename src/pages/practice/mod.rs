//! Practice: questions without end, and papers to print.

mod answer;
mod figure;
mod paper;
mod paper_settings;
mod printing;
mod progress;
mod question;
mod scoreboard;
mod solution;
mod state;
#[cfg(test)]
mod state_tests;

use crate::browser::storage::{Record, Storage};
use crate::browser::{dom, random_seed};
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::keys::use_keys;
use crate::hooks::store::{Store, use_store};
use crate::widgets::{Button, Choice, Disclosure, KeyHelp, Note, Page, PageInfo, Tabs};
use answer::AnswerForm;
use gloo::events::EventListener;
use gloo::utils::window;
use paper::PaperView;
use printing::PrintButtons;
use progress::Progress;
use question::QuestionCard;
use scoreboard::Scoreboard;
use solution::Feedback;
use state::{Disclosed, State, View};
use teaching::practice::{Level, Topic};
use yew::prelude::*;

const PROGRESS: Record = Record { storage: Storage::Lasting, key: "practice", version: progress::VERSION };
/// Short seeds are easy to read out to a class.
const NEW_SEEDS: u32 = 100_000;

pub const INFO: PageInfo = PageInfo {
    route: "practice",
    title: "Practice",
    about: "Questions without end.",
    rules: &[
        "Each question is made from its number, and answered by the programs of the other pages. Its address gives \
         everyone the same question.",
        "Type your answer as you would write it. If it cannot be read, you are told so, and it is not marked.",
        "Only the first attempt at a question counts. After three right answers at one level, the next question is \
         harder. Progress stays in this browser.",
        "“Print a paper” makes several versions that ask the same kinds of question, each with its key.",
    ],
    keys: &[
        KeyHelp { key: "Enter", action: "Go to the answer, check it, and then take the next question" },
        KeyHelp { key: "Page Down", action: "Show the solution, and then take the next question" },
        KeyHelp { key: "Page Up", action: "Hide the solution, and then go back a question" },
    ],
    textbook: None,
    view: || html! { <PracticePage /> },
};

fn new_seed() -> u32 {
    random_seed() % NEW_SEEDS
}

/// Another tab may have saved since this one last looked, so each change starts from what is stored.
fn saving_progress(state: &mut State, change: impl FnOnce(&mut State)) {
    state.progress.follow(PROGRESS.read());
    change(state);
    state.progress.save(|record| PROGRESS.write(record));
}

/// Says whether the key was used.
fn press(state: &mut State, key: &str) -> bool {
    let is_solved = state.solution == Disclosed::Shown;
    match key {
        _ if state.view == View::Paper => return false,
        "Enter" | "PageDown" | "ArrowRight" if is_solved => state.next(new_seed()),
        "PageDown" | "ArrowRight" => saving_progress(state, State::show_solution),
        "PageUp" | "ArrowLeft" => state.back(),
        _ => return false,
    }
    true
}

#[component]
fn PracticePage() -> Html {
    let store = use_store(|| State::open(opened_address(), Progress::of(PROGRESS.read()), new_seed()));
    let on_storage = store.on(|state, ()| state.progress.follow(PROGRESS.read()));
    use_memo((), |()| EventListener::new(&window(), "storage", move |_| on_storage.emit(())));
    let on_key = store.on(|state, key: String| press(state, &key));
    use_keys(Callback::from(move |key: String| on_key.emit(key.clone()) || (key == "Enter" && answer::take_focus())));

    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    // A screen reader then reads what is new, and a phone scrolls to it.
    use_effect_with(state.news, |news| {
        if *news > 0 {
            dom::focus(if dom::find(".feedback").is_some() { ".feedback" } else { ".prompt h2" });
        }
    });
    match state.view {
        View::Question => question_page(&store, problems),
        View::Paper => paper_page(&store, problems),
    }
}

fn question_page(store: &Store<State>, problems: Vec<String>) -> Html {
    let state = store.get();
    let question = &state.question;
    let on_topic = store.on(|state, topic| state.choose_topic(topic, new_seed()));
    let on_show = store.on(|state, ()| saving_progress(state, State::show_solution));
    let topics = Choice::variants(Topic::title);
    let tabs = html! { <Tabs<Topic> label="Topic" choices={topics} chosen={question.topic()} on_choose={on_topic} /> };
    let start_afresh = html! {
        <Disclosure summary="Start afresh">
            <Note text="This forgets the progress of every topic in this browser." />
            <Button label="Forget my progress" on_press={store.on(|state, ()| saving_progress(state, State::forget))} />
            if state.can_remember() {
                <Button
                    label="Bring it back"
                    icon="undo"
                    on_press={store.on(|state, ()| saving_progress(state, State::remember))}
                />
            }
        </Disclosure>
    };
    html! {
        <Page info={&INFO} {problems} {tabs} controls={question_controls(store, &on_show)}>
            <div class="stage practice">
                <QuestionCard
                    question={question.clone()}
                    draft={state.draft.clone()}
                    on_choose={store.on(State::edit)}
                />
                <div class="side">
                    <AnswerForm
                        form={question.form()}
                        draft={state.draft.clone()}
                        refusal={state.refusal.clone()}
                        on_edit={store.on(State::edit)}
                        on_submit={store.on(|state, ()| saving_progress(state, State::submit))}
                    />
                    <Feedback question={question.clone()} mark={state.mark()} solution={state.solution} {on_show} />
                    if state.solution != Disclosed::Shown {
                        <Scoreboard progress={state.progress.clone()} topic={question.topic()}>
                            { start_afresh }
                        </Scoreboard>
                    }
                </div>
            </div>
        </Page>
    }
}

fn question_controls(store: &Store<State>, on_show: &Callback<()>) -> Html {
    let state = store.get();
    let is_solved = state.solution == Disclosed::Shown;
    html! {
        <>
            <Button label="Solution" icon="eye" test_id="reveal" disabled={is_solved} on_press={on_show} />
            <Button
                label="Next question"
                icon="right"
                class={classes!("move", is_solved.then_some("primary"))}
                test_id="next-question"
                on_press={store.on(|state, ()| state.next(new_seed()))}
            />
            <Tabs<Level>
                label="Level"
                choices={Choice::variants(Level::title)}
                chosen={state.question.level()}
                on_choose={store.on(|state, level| state.choose_level(level, new_seed()))}
            />
            <Button label="Print a paper" icon="print" on_press={store.on(|state, ()| state.view = View::Paper)} />
        </>
    }
}

fn paper_page(store: &Store<State>, problems: Vec<String>) -> Html {
    let controls = html! {
        <>
            <PrintButtons has_keys={store.get().paper.has_keys} />
            <Button label="Another paper" on_press={store.on(|state, ()| state.paper.seed = new_seed().into())} />
            <Button label="Back to practice" on_press={store.on(|state, ()| state.view = View::Question)} />
        </>
    };
    html! {
        <Page info={&INFO} {problems} {controls}>
            <PaperView settings={store.get().paper.clone()} on_change={store.on(|state, paper| state.paper = paper)} />
        </Page>
    }
}
