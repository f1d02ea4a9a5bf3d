//! Loading a text or a glossary. It takes a part's place only where that loses nothing, and else makes a new document.

use super::change::Change;
use super::choice_lines::lines_beyond;
use super::document::{Document, Id, NEW_GLOSSARY, View};
use super::history::Joining;
use super::marked::{is_newer_list, merged_list};
use super::merging::loaded_lines;
use super::session::{Notice, Session};
use super::whole::{Part, WholeDocument, glossary_key};
use crate::Options;
use base::shared::Shared;

/// A glossary for the open document.
enum NewGlossary {
    Loaded(Shared<str>),
    /// One that is in the library, by its id.
    Shared(Id),
}

impl Session {
    /// Takes a text's file.
    pub fn load_text(&mut self, text: Shared<str>) {
        let Some(work) = self.work() else { return };
        if work.text.is_empty() {
            // A link's choices have been waiting for this text.
            let changes = if work.has_sample_glossary() { self.changes_for_empty_glossary(&work) } else { Vec::new() };
            self.replace_whole(changes, Part::Text, text, Joining::Alone);
        } else if self.taken_over == Some(Part::Text) {
            let dropped = lines_beyond(&work.choices, "", &work.text);
            let mut changes = vec![Change::Choose { id: self.open.clone(), dropped, made: Vec::new() }];
            changes.extend(self.changes_for(|document| {
                document.title.clear();
                document.origin.clear();
                document.view = self.asked_for.clone();
            }));
            self.replace_whole(changes, Part::Text, text, Joining::Alone);
        } else {
            let document = work.document.for_same_class(&self.asked_for);
            let shared = (self.is_kept() && work.has_own_glossary()).then(|| work.document.glossary.clone());
            let glossary = if work.has_own_glossary() { work.glossary } else { "".into() };
            self.branch(WholeDocument { document, text, choices: "".into(), glossary }, shared);
            self.taken_over = Some(Part::Glossary);
        }
    }

    /// Takes a glossary's file.
    pub fn load_glossary(&mut self, glossary: Shared<str>) {
        self.take_list(glossary, Self::take_other_list);
    }

    /// Takes a list that was pasted over the whole glossary. A newer one is treated as its file would be.
    pub(super) fn paste_glossary(&mut self, glossary: Shared<str>) {
        self.take_list(glossary, |session, _, list| session.rewrite(Part::Glossary, list.clone(), Some(list.len())));
    }

    fn take_list(&mut self, glossary: Shared<str>, take_other: fn(&mut Self, WholeDocument, Shared<str>)) {
        let Some(work) = self.work() else { return };
        let loaded = loaded_lines([&work.document].into_iter().chain(self.shown.sharers(&self.open)));
        if self.is_kept() && work.has_own_glossary() && is_newer_list(&glossary, &work.glossary, &loaded) {
            self.take_newer_list(work, glossary.clone(), loaded);
        } else {
            take_other(self, work, glossary.clone());
        }
        if let Some(kept) = self.shown.documents.get(&self.open) {
            self.record(Change::setting(&self.open, kept, |kept| kept.see_loaded(&glossary)));
        }
    }

    fn take_other_list(&mut self, work: WholeDocument, glossary: Shared<str>) {
        let options = work.document.options.clone();
        // A link's options have been waiting for this glossary.
        let is_awaited = work.glossary.is_empty() && !work.document.origin.is_empty();
        let options = if is_awaited { options } else { options.for_another_glossary() };
        self.change_glossary(work, NewGlossary::Loaded(glossary), &options);
    }

    /// What the teacher has added, corrected and deleted since the old list was loaded still holds.
    fn take_newer_list(&mut self, work: WholeDocument, list: Shared<str>, loaded: String) {
        let has_its_own = self.taken_over != Some(Part::Glossary);
        let list = if has_its_own { merged_list(&list, &work.glossary, &loaded).as_str().into() } else { list };
        if *list != *work.glossary {
            let changes = self.changes_for_own_glossary(list);
            self.edit(changes, Joining::Alone);
            self.notice = Some(Notice::NewerList { shared: work.document.glossary, text: work.glossary, loaded });
        }
    }

    /// Gives the open document the glossary of another, to share from now on.
    pub fn share_glossary_of(&mut self, other: &str) {
        if let (Some(work), Some(other)) = (self.work(), self.shown.documents.get(other).cloned()) {
            self.change_glossary(work, NewGlossary::Shared(other.glossary.clone()), &other.options);
        }
    }

    fn change_glossary(&mut self, work: WholeDocument, glossary: NewGlossary, options: &Options) {
        self.notice = None;
        let was_kept = self.is_kept();
        let is_shared = !self.shown.sharers(&self.open).is_empty();
        // A file may be meant for the next text, so it leaves a document with a glossary of the user's as it is.
        let is_swap = is_shared && matches!(glossary, NewGlossary::Shared(_));
        if !work.has_own_glossary() || self.taken_over == Some(Part::Glossary) || is_swap {
            let mut changes = match glossary {
                NewGlossary::Loaded(text) => self.changes_for_own_glossary(text),
                NewGlossary::Shared(id) => vec![self.guard_glossary(), Change::using_glossary(&self.open, &id)],
            };
            if work.has_own_glossary() && is_shared {
                changes.insert(0, Change::Guard { id: self.open.clone(), bytes: None, spare: self.new_id() });
            }
            changes.extend(self.changes_for_options(options));
            self.edit(changes, Joining::Alone);
            self.taken_over = (!was_kept && work.has_sample_text()).then_some(Part::Text);
            return;
        }
        let title = work.document.name().to_owned();
        let branched = format!("{}{NEW_GLOSSARY}", title.trim_end_matches(NEW_GLOSSARY));
        let document = Document { title: branched, options: options.clone(), ..work.document.settings() };
        match glossary {
            NewGlossary::Loaded(glossary) => self.branch(WholeDocument { document, glossary, ..work }, None),
            NewGlossary::Shared(id) => self.branch(WholeDocument { document, ..work }, Some(id)),
        }
        self.taken_over = Some(Part::Text);
        self.notice = was_kept.then_some(Notice::Branched(title));
    }

    /// Adds a document and opens it. It has the glossary with the id `shared`, or else the work's as its own.
    pub(super) fn branch(&mut self, mut work: WholeDocument, shared: Option<Id>) {
        let id = self.new_id();
        work.document.glossary = shared.as_ref().unwrap_or(&id).clone();
        work.document.created = self.time;
        let mut changes = Change::adding(&id, &work);
        if let Some(shared) = shared {
            changes.retain(|change| !matches!(change, Change::Put { key, .. } if *key == glossary_key(&shared)));
        }
        let left = std::mem::replace(&mut self.open, id);
        self.record(changes);
        self.unsaved_view = View::default();
        self.taken_over = None;
        self.notice = None;
        self.note_move(left, Vec::new());
    }
}
