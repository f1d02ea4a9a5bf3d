//! Whole documents: samples, new ones, copies, deleting, and those that come in a file.

use super::change::Change;
use super::contents::Contents;
use super::document::{Document, Id, Part, Work, field};
use super::sent::Sent;
use super::session::{Notice, Session};
use std::collections::BTreeMap;

impl Session {
    pub fn open_sample(&mut self, index: usize) {
        let Some(work) = self.work().filter(|work| self.is_kept() || work.sample() != Some(index)) else { return };
        let left = self.open.clone();
        // A lesson that has set an order goes on with it in the other sample.
        let settings = if self.is_kept() { Document::default() } else { view_of(&work.document) };
        self.open_link(&Sent { settings, ..Sent::of_sample(index) });
        self.note_move(left, Vec::new());
    }

    /// An empty text that shares the open document's glossary, if that is the user's own.
    pub fn start_new(&mut self) {
        let Some(work) = self.work() else { return };
        if self.is_kept() && work.has_own_glossary() {
            let view = view_of(&work.document);
            let document =
                view.fields().fold(work.document.for_same_class(), |new, (name, value)| new.with(name, value));
            let document = document.with_options(&work.document.options());
            self.branch(Work { document, ..Work::new("", "") }, Some(work.document.get(field::GLOSSARY).into()));
            self.taken_over = Some(Part::Glossary);
        } else {
            self.branch(Work::new("", ""), None);
        }
    }

    /// The copy has a glossary of its own, so that nothing done to it reaches the original.
    pub fn copy(&mut self) {
        if let Some(work) = self.work() {
            let document = work.document.settings().with(field::TITLE, &format!("{} (copy)", work.document.title()));
            self.branch(Work { document, ..work }, None);
        }
    }

    pub fn delete(&mut self) {
        let Some(work) = self.work().filter(|_| self.is_kept()) else { return };
        let left = self.open.clone();
        let way_back = self.record(vec![Change::set(&left, field::DELETED, "1")]);
        self.open_latest();
        self.note_move(left, way_back);
        self.notice = Some(Notice::Deleted(work.document.title().into()));
    }

    pub fn restore(&mut self, id: &str) {
        self.record(vec![Change::set(id, field::DELETED, "")]);
        self.open(id);
    }

    /// Removes the deleted documents for good.
    pub fn purge(&mut self) {
        let deleted = self.shown.documents.iter().filter(|(_, document)| document.has(field::DELETED));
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

    /// Adds a file's documents beside those that are there. `whole` is the library with all its texts.
    pub fn import(&mut self, works: Vec<Work>, whole: &Contents) {
        let own: Vec<(&Id, Work)> = whole.listed().filter_map(|(id, _)| Some((id, whole.work(id)?))).collect();
        let mut glossary_ids: BTreeMap<String, Id> = BTreeMap::new();
        let (mut changes, mut last) = (Vec::new(), None);
        let (mut added, mut known) = (0, 0);
        for mut work in works {
            if let Some((id, _)) = own.iter().find(|(_, own)| own.says_the_same(&work)) {
                known += 1;
                last = Some(Id::clone(id));
                continue;
            }
            let id = self.new_id();
            let glossary = glossary_ids.entry(work.document.get(field::GLOSSARY).into()).or_insert_with(|| id.clone());
            work.document = work.document.settings().with(field::GLOSSARY, glossary);
            work.document.set(field::CREATED, &self.time.to_string());
            changes.extend(Change::adding(&id, &work));
            added += 1;
            last = Some(id);
        }
        self.record(changes);
        if let Some(id) = last {
            self.open(&id);
        }
        self.notice = Some(Notice::Imported { added, known });
    }
}

fn view_of(document: &Document) -> Document {
    field::VIEW.iter().fold(Document::default(), |view, name| view.with(name, document.get(name)))
}
