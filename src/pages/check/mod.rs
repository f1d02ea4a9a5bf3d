//! Check my program.

mod badge;
mod desk;
mod entered;
mod excerpt;
mod judging;
mod marked;
mod marking;
mod report;
mod single;
mod state;

use crate::hooks::address::{opened_address, use_address};
use crate::hooks::file_reads::use_file_reads;
use crate::hooks::store::{Store, use_store};
use crate::widgets::{Button, Choice, Field, Page, PageInfo, Select, Tabs, WhileValid, language_title, program_title};
use base::shared::Shared;
use desk::Desk;
use homework::check::{Language, Program};
use homework::class::Terms;
use marking::{ClassButtons, ClassTable, use_class};
use single::SingleCheck;
use state::State;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "check",
    title: "Check my program",
    short_title: "Check",
    about: "Paste what it printed, and learn why it differs.",
    rules: &[
        "Write the exercise in any language, run it, and paste what it printed. Nothing is executed, and nothing is \
         uploaded.",
        "The output is read first. Each line is sorted into prompt, input, result, trace or noise, and what was taken \
         is marked. If that is not what you meant, choose what a click marks, and click the line or the number.",
        "Every choice that the exercise leaves open counts as right, and the verdict says which one you made. Prompts, \
         line ends, and spaces or empty lines at the end do not matter.",
        "For a wrong output, the usual mistakes are tried by running the real program with each one built in. A cause \
         is named only if it gives all of your output.",
        "Teachers can open or drop a whole class: its output files, a folder, the zip from Moodle, Canvas, Blackboard \
         or GitHub Classroom, or the results of common-check. A late file joins the table, which stays in this browser \
         until it is cleared.",
    ],
    keys: &[],
    textbook: None,
    view: || html! { <CheckPage /> },
};

#[component]
fn CheckPage() -> Html {
    let store = use_store(|| State::open(opened_address()));
    let state = store.get();
    let mut problems = use_address(INFO.route, state.link(), &state.problems);
    let reads = use_file_reads();
    let (program, entered) = (state.program, &state.entered);

    let show_class = store.on(|state, ()| state.wants_class = true);
    let kept = use_class(program, store.reader(State::terms), store.on(State::take_assignment), show_class.clone());
    problems.extend(kept.problem.clone());
    let shows_class = state.wants_class && (kept.class.is_some() || kept.opening.is_some());
    let earlier = kept.class.as_ref().and_then(|class| class.terms.as_ref());
    let terms = use_memo(state.terms().or_earlier(earlier), Clone::clone);
    let under = match &*terms {
        Terms::Set(assignment) if shows_class => Some(Shared::new(assignment.clone())),
        _ => state.assignment(),
    };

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
            { settings(&store, &state) }
            <ClassButtons kept={kept.clone()} {shows_class} on_show={show_class} {program} />
        </>
    };
    html! {
        <Page info={&INFO} {problems} {tabs} {controls}>
            <div class="stage check">
                <Desk
                    {program}
                    entered={entered.clone()}
                    reads={reads.clone()}
                    on_input={store.on(|state, text| state.entered.input = text)}
                    on_glossary={store.on(|state, text| state.entered.glossary = text)}
                    on_output={store.on(State::edit_output)}
                    on_class={&kept.on_files}
                    has_class={shows_class}
                    assignment={under}
                    on_leave={state.assignment().map(|_| store.on(|state, ()| state.assignment = None))}
                />
                <WhileValid>
                    if shows_class {
                        <ClassTable kept={kept.clone()} terms={Shared(terms)} />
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
fn settings(store: &Store<State>, state: &State) -> Html {
    let is_open = state.assignment().is_none();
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
                icon="bulb"
                test_id="example"
                on_press={store.on(|state, ()| state.show_example())}
            />
            if state.replaced.is_some() {
                <Button label="Back to my own" icon="undo" on_press={store.on(|state, ()| state.undo_example())} />
            }
        </>
    }
}
