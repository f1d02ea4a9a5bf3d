//! The list of documents, and what can be done with the open one.

use super::overview::Row;
use crate::hooks::latest::use_latest;
use crate::hooks::store::use_store;
use crate::widgets::{Button, Dialog, Disclosure, FileInput, Note};
use base::text::counted;
use translator::library::document::Id;
use web_sys::File;
use yew::prelude::*;

const MAY_BE_CLEARED: &str = "The library is kept in this browser only. Closing a private window or clearing the \
    site’s data deletes it, and so does Safari after seven days of use without a visit here.";

/// What the user asks of the library.
#[derive(Clone)]
pub enum Command {
    Open(Id),
    New,
    Import(Vec<File>),
    DownloadAll,

    Copy,
    Download,
    Delete,
    StopSharing,
    ShareGlossaryOf(Id),
    Restore(Id),
    Purge,
}

fn button(label: &'static str, test_id: &'static str, on_command: &Callback<Command>, command: Command) -> Html {
    html! { <Button {label} {test_id} on_press={on_command.reform(move |()| command.clone())} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub listed: Vec<Row>,
    pub deleted: Vec<Row>,
    pub open: Id,
    pub is_persistent: bool,
    pub on_command: Callback<Command>,
    /// The open document's controls.
    pub children: Html,
}

#[component]
pub fn LibraryCard(Props { listed, deleted, open, is_persistent, on_command, children }: &Props) -> Html {
    let latest = use_latest(on_command.clone());
    // The same callback every time, so that a long list is not drawn again for each key press.
    let on_open = Callback::clone(&use_memo((), |()| latest.reform(Command::Open)));
    let when_short = if *is_persistent { "" } else { " So may a disk that is nearly full." };
    html! {
        <section class="card flow library" tabindex="-1" aria-label="Library" data-testid="library">
            <header class="row">
                <h2>{ "Library" }</h2>
                { button("Download all", "download-library", on_command, Command::DownloadAll) }
                <FileInput
                    purpose="Saved documents"
                    test_id="library-file"
                    multiple=true
                    on_files={on_command.reform(Command::Import)}
                />
            </header>
            if listed.is_empty() { <Note text="What you type, load or edit is kept here, each text as a document." /> }
            <Documents rows={listed.clone()} test_id="document" open={open.clone()} on_pick={on_open} />
            { children.clone() }
            if !deleted.is_empty() {
                <Disclosure summary="Deleted documents">
                    <Note text="Click one to bring it back." />
                    <Documents rows={deleted.clone()} test_id="deleted" on_pick={on_command.reform(Command::Restore)} />
                    { button("Remove these for good", "purge", on_command, Command::Purge) }
                </Disclosure>
            }
            <Note
                text={format!("{MAY_BE_CLEARED}{when_short} Download it now and then.")}
            />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct DocumentsProps {
    rows: Vec<Row>,
    test_id: &'static str,
    #[prop_or_default]
    open: Id,
    on_pick: Callback<Id>,
}

#[component]
fn Documents(DocumentsProps { rows, test_id, open, on_pick }: &DocumentsProps) -> Html {
    let row = |Row { id, title }: &Row| {
        let picked = id.clone();
        html! {
            <button
                key={id.as_str()}
                type="button"
                dir="auto"
                data-testid={*test_id}
                aria-current={(id == open).then_some("true")}
                onclick={on_pick.reform(move |_| picked.clone())}
            >
                { title }
            </button>
        }
    };
    html! { <div class="documents">{ for rows.iter().map(row) }</div> }
}

#[derive(PartialEq, Properties)]
pub struct OpenProps {
    pub is_kept: bool,
    pub sharers: usize,
    /// The other documents.
    pub others: Vec<Row>,
    pub on_command: Callback<Command>,
}

#[component]
pub fn OpenDocument(OpenProps { is_kept, sharers, others, on_command }: &OpenProps) -> Html {
    let is_picking = use_store(|| false);
    let sharing_with = counted(*sharers as u64, "other document");
    let on_begin = is_picking.on(|is_picking, ()| *is_picking = true);
    let sharing = on_command.clone();
    let on_pick = is_picking.on(move |is_picking, id| {
        *is_picking = false;
        sharing.emit(Command::ShareGlossaryOf(id));
    });
    html! {
        <>
            <div class="row">
                { button("Make a copy", "copy-document", on_command, Command::Copy) }
                { button("Download", "download-document", on_command, Command::Download) }
                if *is_kept { { button("Delete", "delete-document", on_command, Command::Delete) } }
            </div>
            <div class="row" hidden={others.is_empty()}>
                if *sharers > 0 {
                    <span>{ format!("It shares its glossary with {sharing_with}.") }</span>
                    { button("Stop sharing", "stop-sharing", on_command, Command::StopSharing) }
                }
                <Button
                    label="Share another’s glossary"
                    on_press={on_begin}
                />
            </div>
            if *is_picking.get() {
                <Dialog title="Share the glossary of" on_close={is_picking.on(|is_picking, ()| *is_picking = false)}>
                    <Documents rows={others.clone()} test_id="lender" {on_pick} />
                </Dialog>
            }
        </>
    }
}
