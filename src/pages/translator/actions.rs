//! What the user's presses and files do to the session.

use super::glossed::boundaries::Correction;
use super::glossed::word::{Choosing, NewEntry};
use super::library_card::Command;
use super::storage::keeper;
use super::transfer;
use crate::browser::dom;
use base::InputError;
use base::edit::Edit;
use base::shared::Shared;
use translator::library::file;
use translator::library::history::{Direction, Joining};
use translator::library::session::Session;
use translator::library::whole::Part;
use translator::{Choices, Column, Kind, Layout, Translation};
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub fn edit(part: Part, edit: Edit) {
    match (part, edit.caret) {
        (_, Some(_)) => keeper::change(|session| session.type_in(part, edit)),
        _ if file::is_library(&edit.new) => transfer::open_text(edit.new),
        (Part::Text, None) => keeper::change(|session| session.load_text(edit.new)),
        (_, None) => keeper::change(|session| session.load_glossary(edit.new)),
    }
}

/// The glossary's text and layout, if this gloss can go into it. `layout` is `None` while a new glossary is being read.
fn glossary_for<'a>(
    session: &Session,
    layout: Option<&'a Layout>,
    gloss: &str,
) -> Result<(Shared<str>, &'a Layout), InputError> {
    if gloss.trim().is_empty() {
        return Err(InputError::new("Type the English first."));
    }
    let source = session.work().map(|work| work.glossary);
    source.zip(layout).ok_or_else(|| InputError::new("Wait until the glossary is read."))
}

pub fn add_entry(session: &mut Session, layout: Option<&Layout>, entry: &NewEntry) -> Result<(), InputError> {
    let (source, layout) = glossary_for(session, layout, &entry.sense)?;
    let grown = layout.with_entry(&source, &entry.head, &entry.sense)?;
    session.rewrite(Part::Glossary, grown.as_str().into(), None);
    Ok(())
}

/// Adds a gloss for the column's word, and has the column show it.
pub fn add_gloss(
    session: &mut Session,
    layout: Option<&Layout>,
    translation: &Translation,
    column: &Column,
    gloss: &str,
) -> Result<(), InputError> {
    let (source, layout) = glossary_for(session, layout, gloss)?;
    let mut grown = source.to_string();
    for sense in translation.senses_to_add(column, gloss) {
        grown = layout.with_sense(&grown, &translation.head(column), &sense)?;
    }
    session.rewrite(Part::Glossary, grown.as_str().into(), None);
    if let Some(work) = session.work().filter(|_| column.kind == Kind::Known) {
        let mut choices = Choices::read(&work.choices);
        choices.choose_here(column.words.start, &translation.text[column.words.clone()], gloss.trim());
        session.change_choices(&choices, Joining::Mending);
    }
    Ok(())
}

pub fn choose(session: &mut Session, translation: &Translation, column: &Column, choosing: &Choosing) {
    let Some(work) = session.work() else { return };
    let words = &translation.text[column.words.clone()];
    let mut choices = Choices::read(&work.choices);
    match choosing {
        Choosing::Here(sense) => choices.choose_here(column.words.start, words, sense),
        Choosing::Everywhere(sense) => choices.choose_everywhere(words, sense),
        Choosing::Boundary(Correction::Split(seam, scope)) => {
            choices.boundaries.split(&translation.text, column.words.clone(), *seam, *scope);
        }
        Choosing::Boundary(Correction::Join(words, scope)) => {
            choices.boundaries.join(&translation.text, words.clone(), *scope);
        }
        Choosing::Forget => choices.forget(words),
    }
    session.set_choices(&choices);
}

pub fn run(command: Command) {
    use Command::{
        Copy, Delete, Download, DownloadAll, Import, New, Open, Purge, Rename, Restore, ShareGlossaryOf, StopSharing,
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
        Rename(title) => keeper::change(|session| session.rename(&title)),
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
