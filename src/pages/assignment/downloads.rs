//! What comes out: the handout, the inputs, the key, the file and the link.

use crate::browser::output;
use crate::hooks::refusals::use_refused_field;
use crate::widgets::{Button, CopyButton, DownloadButton, Icon, Note, WorkerDownloadButton, one_part};
use base::shared::Shared;
use calls::MakeFile;
use homework::assignment::{Assignment, handout};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Shared<Assignment>,
    /// The checker's address for it, unless it is too long for a link.
    pub checker: Option<String>,
    pub is_sound: bool,
}

#[component]
pub fn Downloads(Props { assignment, checker, is_sound }: &Props) -> Html {
    let disabled = use_refused_field().is_some() || !is_sound;
    let (set, address) = (assignment.clone(), checker.clone());
    let html = Callback::from(move |()| handout(&set, address.as_deref()).to_html());
    let printed = html.clone();
    let made = |file: fn(Assignment) -> MakeFile| {
        let set = assignment.clone();
        Callback::from(move |()| file(Assignment::clone(&set)))
    };
    let filed = assignment.clone();
    html! {
        <>
            <Button label="Print" icon="print" {disabled} on_press={move |()| output::print(&printed.emit(()))} />
            <DownloadButton
                label="Handout"
                test_id="download-handout"
                file_name="handout.html"
                {disabled}
                parts={move |()| one_part(html.emit(()))}
            />
            <WorkerDownloadButton
                label="Inputs"
                test_id="download-inputs"
                file_name="inputs.zip"
                file={made(zip_of_inputs)}
                {disabled}
            />
            <WorkerDownloadButton
                label="Teacher’s key"
                test_id="download-key"
                file_name="key.html"
                file={made(MakeFile::Key)}
                {disabled}
            />
            <DownloadButton
                label="Assignment file"
                test_id="download-assignment"
                file_name="assignment.json"
                {disabled}
                parts={move |()| one_part(filed.to_file())}
            />
            if !disabled { { link_to_checker(checker.as_ref()) } }
        </>
    }
}

fn zip_of_inputs(assignment: Assignment) -> MakeFile {
    MakeFile::Zip(assignment.input_files().into_iter().map(|file| (file.name, file.text)).collect())
}

fn link_to_checker(checker: Option<&String>) -> Html {
    let Some(address) = checker else {
        return html! { <Note text="This is too long for a link. Open the assignment file in the checker." /> };
    };
    let copied = address.clone();
    html! {
        <>
            <CopyButton label="Copy link" text={move |()| copied.clone()} />
            <a class="button primary" href={address.clone()} data-testid="assignment-link">
                <Icon name="checker" />
                { "Checker" }
            </a>
        </>
    }
}
