//! What a teacher sees before a class is open.

use crate::widgets::{FileInput, Note};
use homework::check::Program;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub on_files: Callback<Vec<File>>,
}

#[component]
pub fn Invitation(Props { program, on_files }: &Props) -> Html {
    html! {
        <div class="card flow invitation" tabindex="0" role="group" aria-label="How to mark a class">
            <h2>{ program.task().title }</h2>
            <p>
                { "Choose the program above. Then open the students’ Python programs, or what any program printed: a file each, or the zip from Moodle, Canvas, Blackboard or GitHub Classroom." }
            </p>
            <FileInput label="Open hand-ins" purpose="Files or a zip" test_id="hand-ins" multiple=true {on_files} />
            <Note text="To mark by your own tests and points, start from Set homework. Nothing is uploaded." />
        </div>
    }
}
