//! One tab's library: what it shows, which document is open, and what is not stored yet.
//!
//! Its other methods are in `editing.rs`, `loading.rs`, `managing.rs` and `saving.rs`.

use super::change::{Action, Change};
use super::contents::Contents;
use super::cutting::Cut;
use super::document::{Document, Id, View};
use super::exchange::{Failure, Loss, Stored};
use super::history::{Direction, History, Joining, Step};
use super::importing::Imported;
use super::linked::LinkedDocument;
use super::opening::{Opening, Request, opening};
use super::whole::{Part, WholeDocument, glossary_key};
use base::shared::Shared;
use base::text::quoted;
use std::rc::Rc;

/// What the user is told of their last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A text came alone in a link, and got a copy of the glossary of this.
    Borrowed(String),
    /// The work is now a new document, and the one with this title is as it was.
    Branched(String),
    /// A sweeping edit was kept from the shared glossary with this id, which had this text.
    Detached {
        /// The glossary.
        shared: Id,
        /// Its text before the edit.
        text: Shared<str>,
    },
    /// The document with this title is deleted.
    Deleted(String),
    /// A file's documents have come in.
    Imported(Imported),
    /// A newer version of the glossary with this id and this text was loaded, for this document alone.
    NewerList {
        /// The glossary.
        shared: Id,
        /// Its text, which the others still have.
        text: Shared<str>,
        /// The marks of the lines that it was loaded with.
        loaded: String,
    },
    /// This link has opened the copy that the user made of it earlier.
    EditedCopy(Box<LinkedDocument>),
    /// The document with this title was to be shown, but has been deleted.
    Gone(String),
    /// What is wrong with a file.
    Refused(String),
}

/// One tab's library.
#[derive(Default)]
pub struct Session {
    pub(super) tab: Id,
    /// In milliseconds. It never stands still or goes back.
    pub(super) time: u64,
    pub(super) stored: Stored,
    /// The actions that are not stored yet, the earliest first.
    pub pending: Vec<Action>,
    /// What is stored, and then those actions.
    pub shown: Contents,
    /// Samples and links that have not been edited.
    pub(super) drafts: Contents,
    /// The document on screen.
    pub open: Id,
    /// An address that waits for the library to be read.
    pub(super) request: Option<Request>,
    /// The order and the width that a loaded text starts with: those that were asked for since the page opened.
    pub(super) asked_for: View,
    /// What the address has set for the open document. It is stored only with an edit.
    pub(super) unsaved_view: View,
    /// Set while the open document is one loaded file, beside a part that it merely took over from another.
    pub(super) taken_over: Option<Part>,
    pub(super) history: History,
    /// The last text with choices in it that was cut, from any document.
    pub(super) cut: Option<Cut>,
    /// What the user is told of their last action.
    pub notice: Option<Notice>,
    /// Why the last exchange stored nothing.
    pub failure: Option<Failure>,
    /// What was found to be lost.
    pub loss: Option<Loss>,
}

impl Session {
    /// The library of the tab with this id, before anything is read.
    pub fn new(tab: Id) -> Self {
        Self { tab, ..Self::default() }
    }

    /// Tells it the time, in milliseconds since 1970.
    pub fn set_time(&mut self, now_ms: u64) {
        self.time = self.time.max(now_ms);
    }

    pub(super) fn next_time(&mut self) -> u64 {
        self.time += 1;
        self.time
    }

    pub(super) fn new_id(&mut self) -> Id {
        let time = self.next_time();
        format!("{}-{time:x}", self.tab)
    }

    /// Whether the open document is in the library, and is no sample or link that is still unedited.
    pub fn is_kept(&self) -> bool {
        self.shown.documents.contains_key(&self.open)
    }

    pub(super) fn document(&self) -> Option<&Document> {
        self.shown.documents.get(&self.open).or(self.drafts.documents.get(&self.open)).map(Rc::as_ref)
    }

    /// The open document. `None` while it is being read.
    pub fn work(&self) -> Option<WholeDocument> {
        let contents = if self.is_kept() { &self.shown } else { &self.drafts };
        let mut work = contents.work(&self.open).filter(|_| self.request.is_none())?;
        work.document.view = self.unsaved_view.or(&work.document.view);
        Some(work)
    }

    /// Takes an address, which is answered after the next exchange.
    pub fn arrive(&mut self, request: Request) {
        self.request = Some(request);
    }

    /// Opens what the address asks for, now that the library has been read.
    pub(super) fn answer(&mut self, request: &Request) {
        let linked = &request.linked;
        // A sample or link that is still in memory comes back with its way to undo.
        let draft = request.shown.clone().filter(|id| self.drafts.documents.contains_key(id));
        match (draft, opening(request, &self.shown)) {
            (_, Opening::Kept(id)) if request.shown.as_ref() == Some(&id) => self.open_as(&id, &linked.view),
            (_, Opening::Kept(id)) => {
                self.open(&id);
                let is_edited = self.document().is_some_and(|document| document.link != linked.fingerprint());
                self.notice = is_edited.then(|| Notice::EditedCopy(linked.clone().into()));
            }
            (Some(id), _) => self.open(&id),
            (_, Opening::InHand(id)) => {
                self.open_as(&id, &linked.view);
                self.asked_for = linked.view.or(&View { dictionary: self.asked_for.dictionary, ..View::default() });
            }
            (_, Opening::FirstVisit) => {
                self.open_link(&LinkedDocument { view: linked.view.clone(), ..LinkedDocument::of_sample(0) })
            }
            (_, Opening::Link) => self.open_link(linked),
            (_, Opening::TextAlone(lender)) => self.open_text_alone(linked, lender),
        }
        if let Some(gone) =
            request.shown.as_ref().and_then(|id| self.shown.documents.get(id)).filter(|shown| shown.is_deleted)
        {
            self.notice = Some(Notice::Gone(gone.name().into()));
        }
    }

    fn open_as(&mut self, id: &str, view: &View) {
        self.open(id);
        self.unsaved_view = self.document().map(|document| view.beyond(document)).unwrap_or_default();
        self.asked_for = self.unsaved_view.or(&self.asked_for);
    }

    pub(super) fn open_link(&mut self, linked: &LinkedDocument) {
        // Two tabs that edit the same link edit one document. Each visit to a sample is a fresh start.
        let id = if linked.sample().is_some() { self.new_id() } else { linked.fingerprint() };
        self.open_draft(id, linked.work());
    }

    fn open_text_alone(&mut self, linked: &LinkedDocument, lender: Option<Id>) {
        let lender = lender.and_then(|id| self.shown.work(&id));
        let title = lender.as_ref().map_or("the first sample".into(), |lender| quoted(lender.document.name()));
        let lender = lender.unwrap_or_else(|| LinkedDocument::of_sample(0).work());
        let mut work = WholeDocument { glossary: lender.glossary, ..linked.work() };
        work.document.options = work.document.options.or(&lender.document.options);
        self.open_draft(linked.fingerprint(), work);
        self.taken_over = Some(Part::Glossary);
        self.notice = Some(Notice::Borrowed(title));
    }

    pub(super) fn open_draft(&mut self, id: Id, mut work: WholeDocument) {
        let is_taken = |document: &Rc<Document>| document.glossary == id;
        let is_free = !self.shown.documents.contains_key(&id) && !self.shown.documents.values().any(is_taken);
        let id = if is_free { id } else { self.new_id() };
        work.document.glossary = id.clone();
        // The link may have been open before, and been given another order then.
        self.drafts.documents.remove(&id);
        self.drafts.texts.remove(&glossary_key(&id));
        self.drafts.apply_all(&Change::adding(&id, &work));
        self.open(&id);
    }

    /// Shows this document.
    pub fn open(&mut self, id: &str) {
        self.open = id.into();
        self.unsaved_view = View::default();
        self.taken_over = None;
        self.notice = None;
        self.asked_for = self.document().map(|document| document.view.clone()).unwrap_or_default();
        if self.is_kept() {
            self.record(Vec::new());
        }
    }

    /// Opens the work that was in hand last, or else the first sample.
    pub(super) fn open_latest(&mut self) {
        match self.shown.latest(|_| true) {
            Some(id) => self.open(&id),
            None => self.open_link(&LinkedDocument::of_sample(0)),
        }
    }

    /// Queues changes for saving that `shown` has already.
    pub(super) fn queue(&mut self, mut changes: Vec<Change>) {
        let latest_use = self.shown.documents.values().map(|document| document.used).max();
        let time = self.next_time();
        let touch = Change::Touch { id: self.open.clone(), time: time.max(latest_use.unwrap_or(0).saturating_add(1)) };
        self.shown.apply_all([&touch]);
        changes.push(touch);
        self.pending.push(Action { tab: self.tab.clone(), time, changes });
    }

    /// Makes changes and queues them. Gives the way back.
    pub(super) fn record(&mut self, changes: Vec<Change>) -> Vec<Change> {
        let way_back = self.shown.apply_all(&changes);
        self.queue(changes);
        way_back
    }

    /// Makes sure that the open document is in the list, since it is about to be edited.
    pub(super) fn keep(&mut self) {
        let Some(mut work) = self.work() else { return };
        if !self.is_kept() {
            work.document.created = self.time;
            self.record(Change::adding(&self.open, &work));
        } else if work.document.is_deleted {
            self.record(vec![Change::deleting(&self.open, false)]);
        }
        let view = std::mem::take(&mut self.unsaved_view);
        if view != View::default() {
            self.record(self.changes_for(|document| document.view = view.or(&document.view)));
        }
    }

    /// Changes the open document in a way that can be undone.
    pub(super) fn edit(&mut self, changes: Vec<Change>, joining: Joining) {
        self.keep();
        let way_back = self.record(changes);
        self.note_edit(way_back, joining);
    }

    pub(super) fn note_edit(&mut self, way_back: Vec<Change>, joining: Joining) {
        if !way_back.is_empty() {
            self.taken_over = self.taken_over.filter(|_| joining == Joining::Mending);
            // This one has to outlast the rest of the typing.
            self.notice.take_if(|notice| !matches!(notice, Notice::Detached { .. } | Notice::NewerList { .. }));
            let step = Step { from: self.open.clone(), changes: way_back, to: self.open.clone() };
            self.history.note(step, joining, self.time);
        }
    }

    /// Notes that Undo leads back to the document that was open before this one.
    pub(super) fn note_move(&mut self, left: Id, way_back: Vec<Change>) {
        self.history.note(Step { from: self.open.clone(), changes: way_back, to: left }, Joining::Alone, self.time);
    }

    /// Whether there is a step to undo, or to redo.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.history.has(direction, &self.open)
    }

    /// Undoes or redoes one step.
    pub fn step(&mut self, direction: Direction) {
        let Some(Step { from, changes, to }) = self.work().and_then(|_| self.history.take(direction, &self.open))
        else {
            return;
        };
        let is_about_draft = !self.is_kept() && from == to;
        let way_back = if is_about_draft { self.drafts.apply_all(&changes) } else { self.record(changes) };
        self.open(&to);
        self.history.note_taken(direction, Step { from: to, changes: way_back, to: from });
    }
}
