//! The boxes for what the program was given, and for what it printed.

use super::entered::Entered;
use crate::hooks::file_reads::FileReads;
use crate::widgets::{Button, TextSource};
use base::edit::Edit;
use base::shared::Shared;
use base::text::counted;
use homework::assignment::Assignment;
use homework::check::Program;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub entered: Entered,
    pub reads: FileReads,
    pub on_input: Callback<Shared<str>>,
    pub on_glossary: Callback<Shared<str>>,
    pub on_output: Callback<Shared<str>>,
    pub on_class: Callback<Vec<File>>,
    /// Whether a class’s table is on screen, so that a single file is a late one.
    pub has_class: bool,
    pub assignment: Option<Shared<Assignment>>,
    /// Goes back to checking any input.
    pub on_leave: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Desk(props: &Props) -> Html {
    let task = props.program.task();
    let edited = |on_text: &Callback<Shared<str>>| on_text.reform(|edit: Edit| edit.new);
    let has_class = props.has_class;
    let counts_as_many = Callback::from(move |file: File| {
        has_class || [".zip", ".json"].iter().any(|ending| file.name().to_lowercase().ends_with(ending))
    });
    html! {
        <div class="desk">
            { props.children.clone() }
            if let Some(assignment) = &props.assignment { { banner(assignment, props.on_leave.clone()) } }
            <div class="given">
                <TextSource
                    label={task.input_label}
                    test_id="check-input"
                    placeholder={task.input_hint}
                    text={&props.entered.input}
                    on_edit={edited(&props.on_input)}
                    reads={props.reads.clone()}
                />
                if task.glossary.is_some() && props.assignment.is_none() {
                    <TextSource
                        label="Glossary"
                        test_id="check-glossary"
                        text={&props.entered.glossary}
                        on_edit={edited(&props.on_glossary)}
                        reads={props.reads.clone()}
                    />
                }
            </div>
            <TextSource
                label="What it printed"
                test_id="check-output"
                placeholder="Paste the output here, or drop a whole class’s files."
                text={&props.entered.output}
                on_edit={edited(&props.on_output)}
                reads={props.reads.clone()}
                on_many={props.on_class.clone()}
                {counts_as_many}
                takes_stray_drops=true
            />
        </div>
    }
}

fn banner(assignment: &Assignment, on_press: Callback<()>) -> Html {
    let size =
        format!("{}, {}", counted(assignment.tests.len() as u64, "test"), counted(assignment.total().into(), "point"));
    html! {
        <div class="callout under-assignment" data-testid="assignment">
            <span><b>{ &assignment.title }</b>{ " " }{ size }</span>
            <Button label="Check without the assignment" icon="close" icon_only=true class="quiet" {on_press} />
        </div>
    }
}
