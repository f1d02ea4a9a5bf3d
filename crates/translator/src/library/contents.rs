//! What a library holds: the fields of every document, and the texts of those that are loaded.

use super::document::{Document, Id};
use super::whole::{Part, WholeDocument};
use base::names::NamedVariant;
use base::shared::Shared;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Documents and their texts.
#[derive(Clone, Default)]
pub struct Contents {
    /// By their ids.
    pub documents: BTreeMap<Id, Rc<Document>>,
    /// By `Part::key`.
    pub texts: BTreeMap<String, Shared<str>>,
}

impl Contents {
    pub(super) fn key(&self, id: &str, part: Part) -> Option<String> {
        Some(part.key(id, self.documents.get(id)?))
    }

    pub(super) fn keys(&self, id: &str) -> Vec<String> {
        Part::all().filter_map(|part| self.key(id, part)).collect()
    }

    /// The key of every text that a document needs, loaded or not.
    pub fn keys_in_use(&self) -> BTreeSet<String> {
        self.documents.keys().flat_map(|id| self.keys(id)).collect()
    }

    pub(super) fn text(&self, id: &str, part: Part) -> Option<&Shared<str>> {
        self.texts.get(&self.key(id, part)?)
    }

    /// `None` until all its texts are loaded.
    pub fn work(&self, id: &str) -> Option<WholeDocument> {
        Some(WholeDocument {
            document: Document::clone(self.documents.get(id)?),
            text: self.text(id, Part::Text)?.clone(),
            glossary: self.text(id, Part::Glossary)?.clone(),
            choices: self.text(id, Part::Choices)?.clone(),
        })
    }

    /// Texts are compared by pointer. One that has not changed keeps its own, so that nothing starts afresh.
    pub fn take_equal_texts(&mut self, other: &Self) {
        for (key, text) in &mut self.texts {
            if let Some(equal) = other.texts.get(key).filter(|other| *other != text && ***other == **text) {
                *text = equal.clone();
            }
        }
    }

    /// The documents that are not deleted.
    pub fn listed(&self) -> impl Iterator<Item = (&Id, &Document)> {
        let all = self.documents.iter().map(|(id, document)| (id, &**document));
        all.filter(|(_, document)| !document.is_deleted)
    }

    /// Of the listed documents that fit, the one that was last opened or edited.
    pub fn latest(&self, fits: impl Fn(&Document) -> bool) -> Option<Id> {
        let fitting = self.listed().filter(|(_, document)| fits(document));
        fitting.max_by_key(|(_, document)| document.used).map(|(id, _)| id.clone())
    }

    /// The other documents that have this one's glossary. A deleted one counts, since it may come back.
    pub fn sharers(&self, id: &str) -> Vec<&Document> {
        let Some(own) = self.documents.get(id) else { return Vec::new() };
        let others = self.documents.iter().filter(|(other, _)| *other != id).map(|(_, document)| &**document);
        others.filter(|document| document.glossary == own.glossary).collect()
    }
}
