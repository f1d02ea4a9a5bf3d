//! What the user's presses and files do to the session.

use super::library_card::Command;
use super::storage::keeper;
use super::transfer;
use crate::browser::dom;
use base::edit::Edit;
use translator::library::file;
use translator::library::history::Direction;
use translator::library::session::Session;
use translator::library::whole::Part;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// The most that one key press adds.
const KEY_PRESS_BYTES: usize = 4;

pub fn edit(part: Part, edit: Edit, has_cedict: bool) {
    // Entries that are typed stand beside the dictionary. A list that is pasted or loaded is offered it.
    if has_cedict
        && part == Part::Glossary
        && edit.caret.is_some()
        && edit.new.len() <= edit.old.len() + KEY_PRESS_BYTES
    {
        keeper::change(Session::keep_dictionary);
    }
    match (part, edit.caret) {
        (_, Some(_)) => keeper::change(|session| session.type_in(part, edit)),
        _ if edit.new.trim().is_empty() => transfer::tell("That file is empty, so nothing was opened.".into()),
        _ if file::is_library(&edit.new) => transfer::open_text(edit.new),
        (Part::Text, None) => keeper::change(|session| session.load_text(edit.new)),
        (_, None) => keeper::change(|session| session.load_glossary(edit.new)),
    }
}

pub fn run(command: Command) {
    use Command::{
        Copy, Delete, Download, DownloadAll, Import, New, Open, Purge, Restore, ShareGlossaryOf, StopSharing,
    };
    if matches!(command, Open(_) | New | Import(_) | Delete | ShareGlossaryOf(_) | Restore(_)) {
        dom::focus("main");
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    match command {
        Open(id) => keeper::change(|session| session.open(&id)),
        New => keeper::change(Session::start_new),
        Import(files) => transfer::open_files(files),
        DownloadAll => transfer::download_library(),

        Copy => keeper::change(Session::copy),
        Download => {
            if let Some((id, work)) = keeper::read(|keeper| Some((keeper.session.open.clone(), keeper.session.work()?)))
            {
                transfer::download_document(id, work);
            }
        }
        Delete => keeper::change(Session::delete),
        StopSharing => keeper::change(Session::stop_sharing_glossary),
        ShareGlossaryOf(id) => keeper::change(|session| session.share_glossary_of(&id)),
        Restore(id) => keeper::change(|session| session.restore(&id)),
        Purge => keeper::change(Session::purge),
    }
}

/// Ctrl+Z and its kin. A field that is being typed in has the browser's own.
pub fn undo_by_key(event: &Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| event.ctrl_key() || event.meta_key()) else {
        return;
    };
    let direction = match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Direction::Undo,
        ("z", true) | ("y", false) => Direction::Redo,
        _ => return,
    };
    if dom::around_target(event, "textarea, input[type=text], dialog").is_none() {
        event.prevent_default();
        keeper::change(|session| session.step(direction));
    }
}
