//! A session's side of an exchange with the database: what it sends, and what it makes of the outcome.

use super::change::{Action, Change};
use super::contents::Contents;
use super::document::Id;
use super::exchange::{Exchange, Outcome};
use super::linked::LinkedDocument;
use super::records::Head;
use super::session::{Notice, Session};
use super::whole::Part;
use base::names::NamedVariant;

impl Session {
    /// The id of this tab.
    pub fn tab(&self) -> &Id {
        &self.tab
    }

    /// That of the last write that this tab knows of.
    pub fn stamp(&self) -> &str {
        &self.stored.head.stamp
    }

    /// Whether it shows an edit that the database does not have.
    pub fn has_unsaved_edits(&self) -> bool {
        self.pending.iter().flat_map(|action| &action.changes).any(|change| !matches!(change, Change::Touch { .. }))
    }

    /// Takes on the actions that other tabs, or this one before a reload, may not have stored.
    pub fn adopt(&mut self, mut actions: Vec<Action>) {
        let is_known =
            |action: &Action| self.pending.iter().any(|own| own.tab == action.tab && own.time == action.time);
        actions.retain(|action| action.tab != self.tab && !is_known(action));
        actions.sort_by_key(|action| action.time);
        // What this tab does next may build on them, so it has to come later, whatever the clock says.
        self.set_time(actions.last().map_or(0, |last| last.time));
        self.pending.extend(actions);
    }

    /// Takes on documents that do not come from the user's hand.
    pub fn bring_in(&mut self, changes: Vec<Change>) {
        self.shown.apply_all(&changes);
        let time = self.next_time();
        self.pending.push(Action { tab: self.tab.clone(), time, changes });
    }

    /// All that the next exchange needs.
    pub fn exchange(&mut self, expects_library: bool, loads_everything: bool) -> Exchange {
        Exchange {
            stamp: self.new_id(),
            tab: self.tab.clone(),
            known: self.stored.clone(),
            actions: self.pending.clone(),
            shown: self.shown.clone(),
            open: self.open.clone(),
            request: self.request.clone(),
            loads_everything,
            expects_library: expects_library || !self.stamp().is_empty(),
        }
    }

    /// Gives the library with every text that is at hand. The session itself keeps only those that it needs.
    pub fn finish(&mut self, exchange: &Exchange, Outcome { merged, stored, loss, found }: Outcome) -> Contents {
        let title = self.shown.documents.get(&self.open).map(|document| document.name().to_owned());
        self.loss = loss.or(self.loss);
        self.failure = stored.as_ref().err().copied();
        // While the database cannot be read, the actions that were adopted are all that there is.
        let is_unread = stored.is_err() && merged.is_none();
        let merged = merged.or_else(|| (is_unread && exchange.request.is_some()).then(|| self.replayed(exchange)));
        if let Some(merged) = merged {
            self.show(merged, exchange, &found);
        }
        if let Ok(stored) = stored {
            self.stored = stored;
            self.stored.contents.take_equal_texts(&self.shown);
            self.pending.drain(..exchange.actions.len());
        }
        if exchange.request.is_some()
            && let Some(request) = self.request.take()
        {
            self.answer(&request);
        }
        if self.request.is_none() && self.work().is_none() {
            if is_unread && exchange.open == self.open {
                self.open_link(&LinkedDocument::of_sample(0));
            } else if !self.is_kept() {
                self.open_latest();
                self.notice = title.map(Notice::Gone);
            }
        }
        let at_hand = self.shown.clone();
        self.unload();
        at_hand
    }

    fn replayed(&self, exchange: &Exchange) -> Contents {
        let mut contents = exchange.known.contents.clone();
        contents.apply_all(exchange.actions.iter().flat_map(|action| &action.changes));
        contents
    }

    fn show(&mut self, mut merged: Contents, exchange: &Exchange, found: &Head) {
        let later = self.pending[exchange.actions.len()..].iter().filter(|action| !action.is_in(found));
        merged.apply_all(later.flat_map(|action| &action.changes));
        merged.take_equal_texts(&self.shown);
        let is_edited_elsewhere =
            Part::all().any(|part| merged.text(&self.open, part) != self.shown.text(&self.open, part));
        self.taken_over = self.taken_over.filter(|_| !is_edited_elsewhere);
        self.shown = merged;
    }

    /// Lets go of the texts of documents that are neither open nor unsaved.
    fn unload(&mut self) {
        if self.has_unsaved_edits() || self.request.is_some() {
            return;
        }
        let needed = self.shown.keys(&self.open);
        self.stored.contents.texts.retain(|key, _| needed.contains(key));
        self.stored.stamps.retain(|key, _| needed.contains(key));
        self.shown.texts.retain(|key, _| needed.contains(key));
        let kept = &self.shown.documents;
        self.drafts.documents.retain(|id, _| !kept.contains_key(id));
        let in_use = self.drafts.keys_in_use();
        self.drafts.texts.retain(|key, _| in_use.contains(key));
    }
}
