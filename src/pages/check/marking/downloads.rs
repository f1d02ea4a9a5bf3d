//! What the teacher takes away from a marking.

use super::gradebook::Gradebook;
use super::keeper;
use super::notice::tell;
use crate::widgets::{DownloadButton, FileInput, WorkerDownloadButton, one_part};
use base::shared::Shared;
use base::text::counted;
use calls::MakeFile;
use homework::marking::{Marking, feedback_files, grades_csv, reports_csv};
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marking: Shared<Marking>,
    /// Whether every row has its mark.
    pub is_marked: bool,
}

#[component]
pub fn Downloads(Props { marking, is_marked }: &Props) -> Html {
    let sheet = use_state(|| None::<File>);
    let set_sheet = sheet.setter();
    let on_files = Callback::from(move |files: Vec<File>| set_sheet.set(files.into_iter().next()));
    let disabled = !is_marked;
    let text = |write: fn(&Marking) -> String| {
        let marking = marking.clone();
        Callback::from(move |()| one_part(write(taken_away(&marking))))
    };
    let (zipped, saved) = (marking.clone(), marking.clone());
    let save = move |()| {
        keeper::note_in_file(saved.clone());
        one_part(saved.to_file())
    };
    html! {
        <>
            <div class="row downloads">
                <DownloadButton
                    label="Grades"
                    test_id="download-grades"
                    file_name="grades.csv"
                    {disabled}
                    parts={text(grades_csv)}
                />
                <WorkerDownloadButton
                    label="Feedback"
                    test_id="download-feedback"
                    file_name="feedback.zip"
                    {disabled}
                    file={move |()| MakeFile::Zip(feedback_files(taken_away(&zipped)))}
                />
                <DownloadButton
                    label="By file"
                    test_id="download-class"
                    file_name="class.csv"
                    {disabled}
                    parts={text(reports_csv)}
                />
                <DownloadButton label="Save" test_id="download-marking" file_name="marking.json" parts={save} />
                <FileInput
                    label="Gradebook"
                    purpose="The sheet that the platform exported"
                    test_id="gradebook-file"
                    {on_files}
                />
            </div>
            if let Some(file) = (*sheet).clone().filter(|_| *is_marked) {
                <Gradebook
                    key={format!("{} {}", file.name(), file.last_modified())}
                    {marking}
                    file={file.clone()}
                    on_close={move |()| sheet.set(None)}
                />
            }
        </>
    }
}

/// A download says how many rows are open.
fn taken_away(marking: &Marking) -> &Marking {
    let open = marking.open_rows().count() as u64;
    if open > 0 {
        tell(format!("Still open, and so without points in this download: {}.", counted(open, "student")), None);
    }
    marking
}
