//! Check my program.

mod badge;
mod class;
mod desk;
mod entered;
mod excerpt;
mod judging;
mod marked;
mod report;
mod single;
mod state;

use crate::hooks::address::{AddressReader, use_address};
use crate::hooks::file_reads::use_file_reads;
use crate::hooks::shared::Shared;
use crate::hooks::store::use_store;
use crate::widgets::{Button, Choice, Field, Page, PageInfo, Select, Tabs, WhileValid};
use class::ClassTable;
use common_programs::model::check::{Language, Program};
use desk::Desk;
use single::SingleCheck;
use state::State;
use web_sys::File;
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
        "Teachers can open or drop a whole class’s output files at once, and get a table with feedback for each.",
    ],
    keys: &[],
    textbook: None,
    view: || html! { <CheckPage /> },
};

fn tab_title(program: Program) -> &'static str {
    match program {
        Program::Clock => "Clock",
        Program::Guesser => "Guesser",
        Program::GuessingGame => "Game",
        Program::Triforce => "Triforce",
        Program::Crime => "Crime",
        _ => "Translator",
    }
}

fn language_title(language: Language) -> &'static str {
    match language {
        Language::C => "C or C++",
        _ => "Any language",
    }
}

#[component]
fn CheckPage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    let reads = use_file_reads();
    let (program, entered) = (state.program, &state.entered);

    let tabs = html! {
        <Tabs<Program>
            label="Program"
            choices={Choice::variants(tab_title)}
            chosen={program}
            on_choose={store.on(State::choose)}
        />
    };
    let type_order = store.on(|state, text: String| text.parse().map(|order| state.entered.order = order));
    let controls = html! {
        <>
            if program == Program::Translator {
                <Field label="Sense order" value={entered.order.to_string()} characters=8 on_edit={type_order} />
            }
            if program == Program::Guesser {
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
                    on_class={store.on(|state, files: Vec<File>| state.class = Some(Shared(files.into())))}
                />
                <WhileValid>
                    if let Some(files) = &state.class {
                        <ClassTable
                            {program}
                            language={state.language}
                            entered={entered.clone()}
                            {files}
                            on_close={store.on(|state, ()| state.class = None)}
                        />
                    } else {
                        <SingleCheck
                            key={tab_title(program)}
                            {program}
                            language={state.language}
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
