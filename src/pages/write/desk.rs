//! Above the editor: the file, the earlier versions, and whose code this is.

use super::state::Origin;
use super::subject::Subject;
use crate::browser::output::download_parts;
use crate::widgets::{Button, Dialog, FileInput, Listing, Note, one_part};
use base::shared::Shared;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub source: Shared<str>,
    pub origin: Origin,
    pub earlier: Vec<String>,
    pub on_files: Callback<Vec<File>>,
    pub on_replace: Callback<String>,
    pub on_show_own: Callback<()>,
    /// The editor.
    pub children: Html,
}

#[component]
pub fn Desk(Props { subject, source, origin, earlier, on_files, on_replace, on_show_own, children }: &Props) -> Html {
    let shows_versions = use_state(|| false);
    let (open, close) = (shows_versions.setter(), shows_versions.setter());
    let close = Callback::from(move |()| close.set(false));
    let (name, saved, linked) = (format!("{}.py", subject.name().replace('-', "_")), source.clone(), source.clone());
    let save = move |()| {
        let (name, text) = (name.clone(), one_part(saved.to_string()));
        wasm_bindgen_futures::spawn_local(async move { download_parts(&name, text).await });
    };
    let version = |label: String, text: &str| {
        let (chosen, on_replace, close) = (text.to_owned(), on_replace.clone(), close.clone());
        let on_press = move |()| {
            on_replace.emit(chosen.clone());
            close.emit(());
        };
        html! { <><Button {label} icon="undo" {on_press} /><Listing text={text.to_owned()} /></> }
    };
    html! {
        <div class="desk">
            <div class="row files">
                <FileInput purpose="A Python program" test_id="source-file" {on_files} />
                <Button label="Save" icon="download" class="quiet" test_id="download-source" on_press={save} />
                <Button label="Versions" icon="undo" class="quiet" on_press={move |()| open.set(true)} />
            </div>
            if *origin != Origin::Own {
                <div class="callout row" data-testid="linked">
                    <span>{ "This code came with a link. Your own is as you left it." }</span>
                    <Button label="Back to my own" class="quiet" on_press={on_show_own} />
                    <Button
                        label="Make this mine"
                        class="quiet"
                        on_press={on_replace.reform(move |()| linked.to_string())}
                    />
                </div>
            }
            { children.clone() }
            if *shows_versions {
                <Dialog title="Versions" on_close={&close}>
                    <div class="flow versions">
                        <Note
                            text="Whatever a file, a link, another tab or one of these replaces is kept here, the newest first."
                        />
                        for (text, number) in earlier.iter().zip(1..) {
                            { version(format!("Go back to version {number}"), text) }
                        }
                        { version("Start again".into(), subject.starter()) }
                    </div>
                </Dialog>
            }
        </div>
    }
}
