//! Check my program.

mod class;
mod report;
mod state;

use crate::widgets::*;
use common_programs::model::check::{Program, check};
use state::{State, Text};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "check",
    title: "Check my program",
    short_title: "Check",
    about: "Paste what it printed, and learn why it differs.",
    rules: &[
        "Write the exercise in any language, run it, and paste what it printed. Nothing is executed, and nothing is \
         uploaded.",
        "Every choice that the exercise leaves open counts as right, and the verdict says which one you made. Prompts, \
         line ends, and spaces or empty lines at the end do not matter.",
        "For a wrong output, the usual mistakes are tried by running the real program with each one built in. A cause \
         is named only if it gives all of your output.",
        "Teachers can open or drop a whole class’s output files at once, and get a table with feedback for each.",
    ],
    keys: &[],
    checked_as: None,
    view: || html! { <CheckPage /> },
};

#[component]
fn CheckPage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let report = use_memo((state.program, state.texts.clone(), state.order.clone()), |_| {
        check(state.program, &state.submission())
    });
    let reads = use_file_reads();

    let (label, placeholder) = match state.program {
        Program::Clock => ("Marbles, if not printed", "such as 30"),
        Program::Guesser => ("Experiments", "such as 122 1 100 1000"),
        Program::GuessingGame => ("Range, if not printed", "such as 1 100"),
        Program::Triforce => ("Size", "such as 5"),
        _ => ("Text", ""),
    };
    let source = |text: Text, label: &'static str, test_id: &'static str, placeholder: &'static str| {
        html! {
            <TextSource
                {label}
                {test_id}
                {placeholder}
                text={state.text(text).clone()}
                on_edit={store.on(move |state, edit: Edit| state.edit(text, edit.text))}
                reads={reads.clone()}
                on_many={(text == Text::Output).then(|| class::opener(&store, &reads))}
            />
        }
    };
    let stage = html! {
        <div class="stage check">
            <div class="desk">
                <div class="given">
                    { source(Text::Input, label, "check-input", placeholder) }
                    if state.program == Program::Translator {
                        { source(Text::Glossary, "Glossary", "check-glossary", "") }
                    }
                </div>
                {
                    source(
                        Text::Output,
                        "What it printed",
                        "check-output",
                        "Paste the output here, or drop a whole class’s files.",
                    )
                }
            </div>
            if let Some(files) = state.class.clone() {
                <class::ClassView store={store.clone()} {files} />
            } else {
                { report::view(&state, &report, reads.are_under_way()) }
            }
        </div>
    };
    let titles = ["Clock", "Guesser", "Game", "Triforce", "Translator"];
    let tabs = named_tabs("Program", &titles, state.program, store.on(|state, program| state.program = program));
    let controls = html! {
        <>
            if state.program == Program::Translator {
                {
                    field(
                        "Sense order",
                        &state.order,
                        8,
                        store.on(|state, text: String| text.parse().map(|order| state.order = order)),
                    )
                }
            }
            {
                Button::new("Show a wrong example")
                    .icon("bulb")
                    .test_id("example")
                    .on(store.on(|state, ()| state.show_example()))
            }
            if state.replaced.is_some() {
                { Button::new("Back to my own").icon("undo").on(store.on(|state, ()| state.undo_example())) }
            }
        </>
    };
    Page { info: &INFO, problems, tabs, stage, controls, more: Html::default() }.view()
}
