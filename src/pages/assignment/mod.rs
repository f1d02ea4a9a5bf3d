//! Set homework.

mod credit;
mod downloads;
mod form;
mod preview;
mod state;
mod test_row;

use crate::browser::address;
use crate::browser::files::read_text;
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::assignment::linked;
use crate::hooks::store::use_store;
use crate::hooks::stray_drops::use_stray_drops;
use crate::widgets::{Choice, Page, PageInfo, Tabs, program_title};
use base::shared::Shared;
use downloads::Downloads;
use files::Preference;
use form::Form;
use homework::assignment::Assignment;
use homework::check::Program;
use preview::Preview;
use state::State;
use std::cell::Cell;
use web_sys::File;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "assignment",
    title: "Set homework",
    about: "Choose the tests, and get a handout.",
    rules: &[
        "Pick a program. Its standard tests are there at once, and each usual mistake shows on at least one of them. \
         Change the inputs, their points, and the choices that you allow.",
        "Give the class the handout, the input files, and the link, which opens the checker on this assignment. The \
         app shows the right answer to any input, so pasted outputs are a self-check. Marks that count should come \
         from running the sources.",
        "To mark, open the link yourself, and give the checker the zip from Moodle, Canvas, Blackboard or GitHub \
         Classroom.",
        "To run the programs themselves, give the assignment file to the command-line tool, as in: common-check class \
         assignment.json class.zip --out results.zip. The checker opens its results.",
    ],
    keys: &[],
    textbook: None,
    view: || html! { <AssignmentPage /> },
};

thread_local!(static DRAFTS: Cell<Vec<Assignment>> = Cell::default());

#[component]
fn AssignmentPage() -> Html {
    let store = use_store(|| State::open(opened_address()).with_drafts(DRAFTS.take()));
    let on_read = store.on(State::open_file);
    let on_files = Callback::from(move |files: Vec<File>| {
        let (Some(file), on_read) = (files.into_iter().next(), on_read.clone()) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            on_read.emit(read_text(&file, &Preference::default()).await.map(|read| read.text));
        });
    });
    use_stray_drops(Some(on_files.clone()));

    let state = store.get();
    DRAFTS.set(state.drafts());
    let mut problems = use_address(INFO.route, state.link(), &state.problems);
    problems.extend(state.file_problem.clone());
    let assignment = Shared::new(state.assignment.clone());
    let flaws = assignment.flaws();
    let checker = linked(&assignment).map(|params| address::plain("check", &params));

    let tabs = html! {
        <Tabs<Program>
            label="Program"
            choices={Choice::variants(program_title)}
            chosen={assignment.program}
            on_choose={store.on(State::choose)}
        />
    };
    let controls =
        html! { <Downloads assignment={&assignment} checker={checker.clone()} is_sound={flaws.is_empty()} /> };
    html! {
        <Page info={&INFO} {problems} {tabs} {controls}>
            <div class="stage assignment">
                <Form
                    key={program_title(assignment.program)}
                    assignment={&assignment}
                    on_edit={store.on(State::edit)}
                    on_undo={state.can_undo().then(|| store.on(|state, ()| state.undo()))}
                    {on_files}
                />
                <Preview {assignment} {checker} {flaws} />
            </div>
        </Page>
    }
}
