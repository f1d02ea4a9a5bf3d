//! Whole documents: samples, new ones, copies, and deleting.

use super::change::Change;

use super::document::{COPY, Document, Id, View};
use super::linked::LinkedDocument;
use super::session::{Notice, Session};
use super::whole::{Part, WholeDocument};

impl Session {
    /// Opens the sample with this index.
    pub fn open_sample(&mut self, index: usize) {
        let Some(work) = self.work().filter(|work| self.is_kept() || work.sample() != Some(index)) else { return };
        let left = self.open.clone();
        // A lesson that has set an order goes on with it in the other sample.
        let view = if self.is_kept() { View::default() } else { work.document.view };
        self.open_link(&LinkedDocument { view, ..LinkedDocument::of_sample(index) });
        self.note_move(left, Vec::new());
    }

    /// An empty text for the same class. It shares the open document's glossary, if that is the user's own.
    pub fn start_new(&mut self) {
        let Some(work) = self.work() else { return };
        let mut empty = WholeDocument::new("", "");
        if self.is_kept() {
            empty.document = work.document.for_same_class(&work.document.view);
        }
        let shared = (self.is_kept() && work.has_own_glossary()).then(|| work.document.glossary.clone());
        self.branch(empty, shared.clone());
        self.taken_over = shared.and(Some(Part::Glossary));
    }

    /// Opens the link as its sender made it, beside the edited copy.
    pub fn open_as_sent(&mut self) {
        if let Some(Notice::EditedCopy(sent)) = self.notice.take() {
            let left = self.open.clone();
            self.open_link(&sent);
            self.note_move(left, Vec::new());
        }
    }

    /// The copy has a glossary of its own, so that nothing done to it reaches the original.
    pub fn copy(&mut self) {
        if let Some(work) = self.work() {
            let document = Document { title: format!("{}{COPY}", work.document.name()), ..work.document.settings() };
            self.branch(WholeDocument { document, ..work }, None);
        }
    }

    /// Deletes the open document. It can be restored until the library is purged.
    pub fn delete(&mut self) {
        let Some(work) = self.work().filter(|_| self.is_kept()) else { return };
        let left = self.open.clone();
        let way_back = self.record(vec![Change::deleting(&left, true)]);
        self.open_latest();
        self.note_move(left, way_back);
        self.notice = Some(Notice::Deleted(work.document.name().into()));
    }

    /// Brings a deleted document back, and opens it.
    pub fn restore(&mut self, id: &str) {
        self.record(vec![Change::deleting(id, false)]);
        self.open(id);
    }

    /// Removes the deleted documents for good.
    pub fn purge(&mut self) {
        let deleted = self.shown.documents.iter().filter(|(_, document)| document.is_deleted);
        let ids: Vec<Id> = deleted.map(|(id, _)| id.clone()).collect();
        for id in &ids {
            self.history.forget(id);
            self.drafts.documents.remove(id);
        }
        let was_open = ids.contains(&self.open);
        self.record(ids.into_iter().map(|id| Change::Purge { id }).collect());
        self.notice = None;
        if was_open {
            self.open_latest();
        }
    }
}
