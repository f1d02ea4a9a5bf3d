//! The teacher's buttons below the checker.

use crate::browser::address;
use crate::widgets::{FileInput, Icon};
use base::names::NamedVariant;
use base::params::Params;
use base::shared::Shared;
use homework::assignment::Assignment;
use homework::check::Program;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub assignment: Option<Shared<Assignment>>,
    pub on_files: Callback<Vec<File>>,
}

#[component]
pub fn ClassButtons(Props { program, assignment, on_files }: &Props) -> Html {
    let standard = || Params::default().with("program", &program.name());
    let params = assignment.as_deref().map_or_else(standard, Assignment::to_params);
    html! {
        <>
            <FileInput
                label="Class folder"
                purpose="All hand-ins"
                test_id="check-output-folder"
                takes_folder=true
                {on_files}
            />
            <a class="button" href={address::href("assignment", params)}><Icon name="assignment" />{ "Set homework" }</a>
        </>
    }
}
