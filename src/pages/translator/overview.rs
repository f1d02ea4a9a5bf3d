//! What the page shows of the session, as plain values.

use super::storage::keeper::Keeper;
use std::cmp::Reverse;
use translator::library::contents::Contents;
use translator::library::document::{Document, Id};
use translator::library::exchange::{Failure, Loss};
use translator::library::history::Direction;
use translator::library::session::Notice;
use translator::library::whole::WholeDocument;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// A sample or link that has not been edited.
    Unedited,
    Saving,
    Saved,
    /// Another tab has deleted it.
    Deleted,
    Failed(Failure),
    Lost(Loss),
    UnreadRecord,
    /// The database works, but the journal does not.
    Unguarded,
}

/// A document in a list.
#[derive(Clone, PartialEq)]
pub struct Row {
    pub id: Id,
    pub title: String,
}

#[derive(Clone, PartialEq)]
pub struct Overview {
    pub id: Id,
    pub work: WholeDocument,
    pub is_kept: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// How many other documents have its glossary.
    pub sharers: usize,
    /// How many still have the glossary that a newer list has replaced in this one.
    pub with_old_list: usize,
    pub notice: Option<Notice>,
    pub status: Status,
    /// `None` until the browser has said.
    pub is_persistent: Option<bool>,
    pub listed: Vec<Row>,
    pub deleted: Vec<Row>,
}

impl Overview {
    /// `None` while the document is being read.
    pub fn of(keeper: &Keeper) -> Option<Self> {
        let session = &keeper.session;
        let is_listed = |document: &Document| !document.is_deleted;
        let has_old_list = |document: &Document| matches!(&session.notice, Some(Notice::NewerList { shared, .. }) if *shared == document.glossary);
        Some(Self {
            work: session.work()?,
            id: session.open.clone(),
            is_kept: session.is_kept(),
            can_undo: session.can_step(Direction::Undo),
            can_redo: session.can_step(Direction::Redo),
            sharers: session.shown.sharers(&session.open).into_iter().filter(|sharer| is_listed(sharer)).count(),
            with_old_list: session.shown.listed().filter(|(_, document)| has_old_list(document)).count(),
            notice: session.notice.clone(),
            status: status(keeper),
            is_persistent: keeper.is_persistent,
            listed: rows(&session.shown, is_listed),
            deleted: rows(&session.shown, |document| !is_listed(document)),
        })
    }
}

fn status(keeper: &Keeper) -> Status {
    let session = &keeper.session;
    match (session.failure, session.loss) {
        (Some(failure), _) => Status::Failed(failure),
        (_, Some(loss)) => Status::Lost(loss),
        _ if keeper.has_unread_record => Status::UnreadRecord,
        _ if keeper.journal.is_refused => Status::Unguarded,
        _ if session.has_unsaved_edits() => Status::Saving,
        _ if session.work().is_some_and(|work| work.document.is_deleted) => Status::Deleted,
        _ if session.is_kept() => Status::Saved,
        _ => Status::Unedited,
    }
}

/// The newest first. Opening or editing one does not move it.
fn rows(library: &Contents, fits: impl Fn(&Document) -> bool) -> Vec<Row> {
    let mut documents: Vec<_> = library.documents.iter().filter(|(_, document)| fits(document)).collect();
    documents.sort_by_cached_key(|(_, document)| Reverse(document.created));
    documents.into_iter().map(|(id, document)| Row { id: id.clone(), title: document.name().into() }).collect()
}
