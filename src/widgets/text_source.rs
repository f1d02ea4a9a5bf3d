use super::file_input::{file_input, read_text};
use super::text_editor::{Edit, MAX_WHOLE_BYTES, TextEditor};
use super::{Button, FileReads, Shared, Store, alert, named_select, use_store};
use crate::browser::{files, tasks};
use common_programs::model::names::NamedVariant;
use common_programs::model::text::{Encoding, quoted};
use web_sys::File;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// The text area's test id. The file input's has `-file` after it.
    pub test_id: &'static str,
    #[prop_or_default]
    pub placeholder: &'static str,
    pub text: Shared<str>,
    pub on_edit: Callback<Edit>,
    pub reads: FileReads,
    /// Gets the first byte of the section that the user turns to.
    #[prop_or_default]
    pub on_turn: Callback<usize>,
    /// Takes the files where several come at once.
    #[prop_or_default]
    pub on_many: Option<Callback<Vec<File>>>,
    /// Stands in for the text area while the text is too large for one.
    #[prop_or_default]
    pub when_large: Option<Html>,
    /// Whether the page offers its own way back to the text that a file replaced.
    #[prop_or_default]
    pub has_own_undo: bool,
    #[prop_or_default]
    pub children: Html,
}

/// The file that the text came from, for as long as the text is unchanged.
struct Origin {
    file: File,
    encoding: Encoding,
    text: Shared<str>,
    replaced: Shared<str>,
}

#[derive(Default)]
struct State {
    origin: Option<Origin>,
    /// With the text at that time, since an edit settles it.
    problem: Option<(String, Shared<str>)>,
    /// Only the last of several overlapping reads counts.
    reads_begun: u32,
}

fn load(store: &Store<State>, props: &Props, file: File, encoding: Option<Encoding>) {
    let (store, props) = (store.clone(), props.clone());
    let read = store.change(|state| {
        state.reads_begun += 1;
        state.reads_begun
    });
    props.reads.clone().spawn(async move {
        let result = read_text(&file, encoding).await;
        // Sharing the text copies it once more, which is enough for one turn.
        tasks::breathe().await;
        let result = result.map(|decoded| (Shared::from(&*decoded.text), decoded.encoding, decoded.damaged_line));
        tasks::breathe().await;
        store.change(|state| match result {
            _ if read != state.reads_begun => {}
            Err(message) => state.problem = Some((message, props.text)),
            Ok((text, read_as, damaged_line)) => {
                state.problem = flaw(&file, &text, read_as, damaged_line).map(|flaw| (flaw, text.clone()));
                let replaced =
                    state.origin.take().filter(|_| encoding.is_some()).map_or(props.text, |origin| origin.replaced);
                state.origin = Some(Origin { file, encoding: read_as, text: text.clone(), replaced });
                props.on_edit.emit(Edit { text, caret: encoding.map(|_| 0) });
            }
        });
    });
}

/// What is wrong with a file whose text is taken all the same.
fn flaw(file: &File, text: &str, encoding: Encoding, damaged_line: Option<usize>) -> Option<String> {
    let name = quoted(&file.name());
    if text.trim().is_empty() {
        return Some(format!("{name} is empty."));
    }
    damaged_line.map(|line| format!("Line {line} of {name} is not valid {}. Try another encoding.", encoding.name()))
}

/// A text that can be typed, pasted, picked as a file or dropped.
#[component]
pub fn TextSource(props: &Props) -> Html {
    let store = use_store(State::default);
    let on_files = Callback::from({
        let (store, props) = (store.clone(), props.clone());
        move |files: Vec<File>| match (&props.on_many, &files[..]) {
            (_, []) => {}
            (_, [file]) => load(&store, &props, file.clone(), None),
            (Some(on_many), _) => on_many.emit(files),
            (None, _) => {
                store.change(|state| state.problem = Some(("Drop one file at a time here.".into(), props.text.clone())))
            }
        }
    });
    let ondrop = on_files.reform(|event: DragEvent| files::list(event.data_transfer().and_then(|data| data.files())));
    let state = store.get();
    let origin = state.origin.as_ref().filter(|origin| origin.text == props.text);
    let problem = state.problem.as_ref().filter(|(_, text)| *text == props.text);
    let Props { label, test_id, placeholder, .. } = *props;
    html! {
        <section class="source" {ondrop}>
            <header>
                <h2>{ label }</h2>
                { origin.map(|origin| origin_controls(&store, props, origin)).unwrap_or_default() }
                { file_input(label, format!("{test_id}-file"), props.on_many.is_some(), on_files) }
            </header>
            if let Some(stand_in) = props.when_large.clone().filter(|_| props.text.len() > MAX_WHOLE_BYTES) {
                { stand_in }
            } else {
                <TextEditor
                    {label}
                    {test_id}
                    {placeholder}
                    text={props.text.clone()}
                    on_edit={&props.on_edit}
                    on_turn={&props.on_turn}
                />
            }
            { problem.map(|(message, _)| alert(message)).unwrap_or_default() }
            { props.children.clone() }
        </section>
    }
}

fn origin_controls(store: &Store<State>, props: &Props, origin: &Origin) -> Html {
    let (store, own_props, file, replaced) =
        (store.clone(), props.clone(), origin.file.clone(), origin.replaced.clone());
    let read_again = Callback::from(move |encoding| load(&store, &own_props, file.clone(), Some(encoding)));
    let undo = props.on_edit.reform(move |()| Edit { text: replaced.clone(), caret: None });
    html! {
        <>
            { named_select("Encoding", Encoding::name, origin.encoding, read_again) }
            if !props.has_own_undo {
                { Button::new("Undo opening the file").icon_only("undo").class("quiet").on(undo) }
            }
        </>
    }
}
