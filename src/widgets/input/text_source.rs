//! A text that can be typed, pasted, picked as a file or dropped.

use super::button::Button;
use super::file_input::FileInput;
use super::file_menus::FileMenus;
use super::text_editor::{MAX_WHOLE_BYTES, TextEditor};
use crate::browser::files;
use crate::hooks::file_reads::FileReads;
use crate::hooks::stray_drops::use_stray_drops;
use crate::hooks::text_file::use_text_file;
use crate::widgets::message::Alert;
use crate::widgets::progress_bar::ProgressBar;
use base::edit::Edit;
use base::shared::Shared;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// The text area's test id. The file input's has `-file` after it.
    pub test_id: &'static str,
    #[prop_or_default]
    pub placeholder: &'static str,
    pub text: Shared<str>,
    pub on_edit: Callback<Edit>,
    /// Gets the text of a file that is read again in another way. Without it, `on_edit` does.
    #[prop_or_default]
    pub on_reread: Option<Callback<Shared<str>>>,
    pub reads: FileReads,
    /// Gets the first byte of the section that the user turns to.
    #[prop_or_default]
    pub on_turn: Callback<usize>,
    /// Takes the files where several come at once.
    #[prop_or_default]
    pub on_many: Option<Callback<Vec<File>>>,
    /// Says whether a file that comes alone goes to `on_many` too.
    #[prop_or_default]
    pub counts_as_many: Option<Callback<File, bool>>,
    /// Stands in for the text area while the text is too large for one.
    #[prop_or_default]
    pub when_large: Option<Html>,
    /// Whether the page offers its own way back to the text that a file replaced.
    #[prop_or_default]
    pub has_own_undo: bool,
    /// Whether it also takes files that are dropped on the rest of the page.
    #[prop_or_default]
    pub takes_stray_drops: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TextSource(props: &Props) -> Html {
    let Props { label, test_id, placeholder, .. } = *props;
    let replacing = |caret: Option<usize>| {
        let old = props.text.clone();
        props.on_edit.reform(move |new| Edit::new(old.clone(), new, caret))
    };
    let on_text = replacing(None);
    // Another encoding or sheet is the same file, so it counts as an edit and not as a new one.
    let on_reread = props.on_reread.clone().unwrap_or_else(|| replacing(Some(0)));
    let file = use_text_file(props.text.clone(), props.reads.clone(), on_text.clone(), on_reread);

    let (on_one, on_many) = (file.on_open.clone(), props.on_many.clone());
    let counts_as_many = props.counts_as_many.clone();
    let is_many = move |file: &File| counts_as_many.as_ref().is_some_and(|counts| counts.emit(file.clone()));
    let on_files = Callback::from(move |files: Vec<File>| match &on_many {
        Some(on_many) if files.len() > 1 || files.iter().any(&is_many) => on_many.emit(files),
        _ => on_one.emit(files),
    });
    use_stray_drops(props.takes_stray_drops.then(|| on_files.clone()));
    let ondrop = on_files.reform(|event: DragEvent| files::dropped(&event));

    let undo = file.origin.as_ref().filter(|_| !props.has_own_undo).map(|origin| {
        let replaced = origin.replaced.clone();
        on_text.reform(move |()| replaced.clone())
    });
    let stand_in = props.when_large.clone().filter(|_| props.text.len() > MAX_WHOLE_BYTES);
    html! {
        <section class="source" {ondrop}>
            <header>
                <h2>{ label }</h2>
                if let Some(origin) = file.origin {
                    <FileMenus {origin} has_problem={file.problem.is_some()} on_change={file.on_reread} />
                }
                if let Some(on_press) = undo {
                    <Button label="Undo opening the file" icon="undo" icon_only=true class="quiet" {on_press} />
                }
                <FileInput
                    purpose={label}
                    test_id={format!("{test_id}-file")}
                    multiple={props.on_many.is_some()}
                    {on_files}
                />
            </header>
            if let Some(stand_in) = stand_in {
                { stand_in }
            } else {
                <TextEditor
                    {label}
                    {test_id}
                    {placeholder}
                    text={&props.text}
                    on_edit={&props.on_edit}
                    on_turn={&props.on_turn}
                />
            }
            <ProgressBar
                label="Opening"
                progress={file.progress}
            />
            if let Some(problem) = file.problem { <Alert text={problem} /> }
            { props.children.clone() }
        </section>
    }
}
