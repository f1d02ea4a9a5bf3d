//! All that the teacher chooses.

use super::credit::{by_eye, part_credit};
use super::state::Edit;
use super::test_row::TestRow;
use crate::widgets::{Button, Choice, Field, FileInput, Keyboard, Select, Toggle, language_title, text_area};
use base::InputError;
use base::shared::Shared;
use base::text::counted;
use homework::assignment::{Assignment, MAX_TESTS};
use homework::check::Language;
use homework::exercise;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Shared<Assignment>,
    pub on_edit: Callback<Edit, Result<(), InputError>>,
    pub on_undo: Option<Callback<()>>,
    pub on_files: Callback<Vec<File>>,
}

#[component]
pub fn Form(Props { assignment, on_edit, on_undo, on_files }: &Props) -> Html {
    let edit = on_edit.clone();
    let change = Callback::from(move |change: Edit| drop(edit.emit(change)));
    let allowance = |&exercise::Choice { variant, title, .. }| {
        let is_on = assignment.allows(variant);
        let on_change = change.reform(move |is_allowed| Edit::Allow { variant, is_allowed });
        html! { <Toggle label={title} {is_on} {on_change} /> }
    };
    let reset = change.reform(|()| Edit::Reset);
    let (program, count) = (assignment.program, assignment.tests.len());
    html! {
        <div class="card flow plan">
            <Field label="Title" value={assignment.title.clone()} characters=24 on_edit={on_edit.reform(Edit::Title)} />
            <Field label="Due" value={assignment.due.clone()} characters=24 on_edit={on_edit.reform(Edit::Due)} />
            <h2>{ format!("{}, {}", counted(count as u64, "test"), counted(assignment.points().into(), "point")) }</h2>
            <ol>
                for (index, test) in assignment.tests.iter().enumerate() {
                    <TestRow {program} {index} test={test.clone()} is_only={count == 1} {on_edit} />
                }
            </ol>
            <Button label="Add a test" disabled={count >= MAX_TESTS} on_press={change.reform(|()| Edit::AddTest)} />
            if program.task().glossary.is_some() {
                <h2>{ "Glossary" }</h2>
                { text_area("Glossary".into(), &assignment.glossary, change.reform(Edit::Glossary)) }
            }
            <h2>
                { "What is allowed" }
            </h2>
            { for program.task().choices.iter().map(allowance) }
            <div class="row">
                <Select<Language>
                    label="Written in"
                    choices={Choice::variants(language_title)}
                    chosen={assignment.language}
                    on_choose={change.reform(Edit::Language)}
                />
                <Field
                    label="Seconds a run"
                    value={assignment.seconds.to_string()}
                    characters=3
                    keyboard={Keyboard::Digits}
                    on_edit={on_edit.reform(Edit::Seconds)}
                />
            </div>
            { part_credit(assignment, on_edit) }
            { by_eye(assignment, on_edit, &change) }
            <h2>{ "Your own words" }</h2>
            { text_area("Your own words".into(), &assignment.note, change.reform(Edit::Note)) }
            <div class="row">
                <FileInput purpose="An assignment file" test_id="assignment-file" {on_files} />
                <Button label="Standard tests" icon="restart" class="quiet" on_press={reset} />
                if let Some(on_press) = on_undo { <Button label="Undo" icon="undo" class="quiet" {on_press} /> }
            </div>
        </div>
    }
}
