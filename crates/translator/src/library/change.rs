//! The changes that can be made to a library. Making one gives the changes that take it back.

use super::choice_lines::{self, ChoiceLine, lines_beyond};
use super::contents::Contents;
use super::document::{Document, FROM_ANOTHER_TAB, Id, first_words};
use super::fields;
use super::linked::LinkedDocument;
use super::records::Head;
use super::splice::Splice;
use super::whole::{Part, WholeDocument};
use crate::Choices;
use base::edit::Edit;
use base::names::NamedVariant;
use base::shared::Shared;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// One change, as the journal stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "`id` is always the document, and the other fields are named after what they hold")]
pub enum Change {
    /// Neither this nor `Put` replaces what is there already.
    Add {
        id: Id,
        document: Box<Document>,
    },
    Put {
        key: String,
        text: Shared<str>,
    },
    /// One of `fields.rs`. An empty value removes it.
    Set {
        id: Id,
        name: String,
        value: String,
    },
    Edit {
        id: Id,
        part: Part,
        splice: Splice,
    },
    Choose {
        id: Id,
        dropped: Vec<ChoiceLine>,
        made: Vec<ChoiceLine>,
    },
    /// Goes before a change that replaces a glossary, which had this many bytes when the user saw it. If another tab
    /// has edited it since, and no other document has it, the document is kept as it is under the id `spare`.
    /// With no `bytes`, the change counts on another document having it.
    Guard {
        id: Id,
        bytes: Option<usize>,
        spare: Id,
    },
    /// Notes that the document was used, and renews the fields that follow from its texts.
    Touch {
        id: Id,
        time: u64,
    },
    /// Removes a document for good, if it is still a deleted one.
    Purge {
        id: Id,
    },
}

/// The changes of one action in one tab.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Action {
    /// The tab that made it.
    pub tab: Id,
    /// No two actions of a tab have the same, so it also says which of them are stored.
    pub time: u64,
    /// In the order in which they are made.
    pub changes: Vec<Change>,
}

impl Action {
    /// Whether the database with this head has it.
    pub fn is_in(&self, head: &Head) -> bool {
        head.tabs.get(&self.tab).is_some_and(|&stored| self.time <= stored)
    }
}

impl Change {
    fn set(id: &str, name: &str, value: &str) -> Self {
        Self::Set { id: id.into(), name: name.into(), value: value.into() }
    }

    /// What `change` does to this document. Only what differs is set, so that another tab's change to the rest stays.
    pub(super) fn setting(id: &str, document: &Document, change: impl FnOnce(&mut Document)) -> Vec<Self> {
        let mut changed = document.clone();
        change(&mut changed);
        let (old, new) = (document.fields(), changed.fields());
        let removed = old.keys().filter(|name| !new.contains_key(*name)).map(|name| Self::set(id, name, ""));
        let differing = new.iter().filter(|(name, value)| old.get(*name) != Some(value));
        removed.chain(differing.map(|(name, value)| Self::set(id, name, value))).collect()
    }

    pub(super) fn using_glossary(id: &str, glossary: &str) -> Self {
        Self::set(id, fields::GLOSSARY, glossary)
    }

    pub(super) fn deleting(id: &str, is_deleted: bool) -> Self {
        Self::set(id, fields::DELETED, if is_deleted { "1" } else { "" })
    }

    /// The changes that add a document with all its texts.
    pub fn adding(id: &str, work: &WholeDocument) -> Vec<Self> {
        let put = |part: Part| Self::Put { key: part.key(id, &work.document), text: work.part(part).clone() };
        let document = Document { first_words: first_words(&work.text), ..work.document.clone() };
        Part::all().map(put).chain([Self::Add { id: id.into(), document: document.into() }]).collect()
    }

    /// The document that it changes, which must be there already.
    pub fn subject(&self) -> Option<&Id> {
        match self {
            Self::Set { id, .. } | Self::Edit { id, .. } | Self::Choose { id, .. } | Self::Touch { id, .. } => Some(id),
            Self::Guard { id, .. } => Some(id),
            Self::Add { .. } | Self::Put { .. } | Self::Purge { .. } => None,
        }
    }

    /// How much text it holds.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Put { text, .. } => text.len(),
            Self::Edit { splice, .. } => splice.bytes(),
            _ => 0,
        }
    }
}

impl Contents {
    /// Gives the changes that take these back, in the order in which they must be made.
    pub fn apply_all<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) -> Vec<Change> {
        let ways_back: Vec<Vec<Change>> = changes.into_iter().filter_map(|change| self.apply(change)).collect();
        ways_back.into_iter().rev().flatten().collect()
    }

    /// A change to a text that is not loaded does nothing here. It is made when the library is saved.
    fn apply(&mut self, change: &Change) -> Option<Vec<Change>> {
        match change {
            Change::Add { id, document } => {
                self.documents.entry(id.clone()).or_insert_with(|| Rc::new(Document::clone(document)));
            }
            Change::Put { key, text } => {
                self.texts.entry(key.clone()).or_insert_with(|| text.clone());
            }
            Change::Set { id, name, value } => return self.set(id, name, value),
            Change::Edit { id, part, splice } => return self.replace(id, *part, &splice.apply(self.text(id, *part)?)),
            Change::Choose { id, dropped, made } => return self.choose(id, dropped, made),
            Change::Guard { id, bytes, spare } if Some(self.text(id, Part::Glossary)?.len()) != *bytes => {
                self.spare(id, spare)?
            }
            Change::Guard { .. } => {}
            Change::Touch { id, time } => self.touch(id, *time)?,
            Change::Purge { id } if self.documents.get(id)?.is_deleted => drop(self.documents.remove(id)),
            Change::Purge { .. } => {}
        }
        None
    }

    fn set(&mut self, id: &str, name: &str, value: &str) -> Option<Vec<Change>> {
        let mut fields = self.documents.get(id)?.fields();
        let old = Some(fields.insert(name.into(), value.into()).unwrap_or_default()).filter(|old| old != value)?;
        let mut way_back = vec![Change::set(id, name, &old)];
        // A glossary that no document has is not kept, so the way back has to bring it along.
        if name == fields::GLOSSARY
            && let Some(text) = self.text(id, Part::Glossary)
        {
            way_back.insert(0, Change::Put { key: self.key(id, Part::Glossary)?, text: text.clone() });
        }
        self.documents.insert(id.into(), Rc::new(fields.into()));
        if name == fields::GLOSSARY
            && let Some(text) = self.text(id, Part::Glossary)
        {
            way_back
                .insert(0, Change::Guard { id: id.into(), bytes: Some(text.len()), spare: format!("{id}-{value}") });
        }
        Some(way_back)
    }

    /// Makes an edit to the text that is there. The choices move with their words.
    pub(super) fn replace(&mut self, id: &str, part: Part, edit: &Edit) -> Option<Vec<Change>> {
        let (choices, back) = (self.work(id)?.choices, edit.reversed());
        let mut way_back = vec![Change::Edit { id: id.into(), part, splice: Splice::of(&back) }];
        if part == Part::Text && !choices.is_empty() {
            let moved = moved(&choices, edit);
            let moved_back = self::moved(&moved, &back);
            let (dropped, made) =
                (lines_beyond(&moved_back, &choices, &edit.old), lines_beyond(&choices, &moved_back, &edit.old));
            way_back.push(Change::Choose { id: id.into(), dropped, made });
            self.texts.insert(self.key(id, Part::Choices)?, moved.as_str().into());
        }
        self.texts.insert(self.key(id, part)?, edit.new.clone());
        Some(way_back)
    }

    fn choose(&mut self, id: &str, dropped: &[ChoiceLine], made: &[ChoiceLine]) -> Option<Vec<Change>> {
        let WholeDocument { text, choices: old, .. } = self.work(id)?;
        let new = choice_lines::changed(&old, dropped, made, &text);
        self.texts.insert(self.key(id, Part::Choices)?, new.as_str().into());
        let (dropped, made) = (lines_beyond(&new, &old, &text), lines_beyond(&old, &new, &text));
        Some(vec![Change::Choose { id: id.into(), dropped, made }])
    }

    fn spare(&mut self, id: &str, spare: &str) -> Option<()> {
        let mut work = self.work(id).filter(|_| self.sharers(id).is_empty())?;
        let title = format!("{}{FROM_ANOTHER_TAB}", work.document.name());
        work.document = Document { title, origin: String::new(), link: String::new(), ..work.document };
        self.apply_all(&Change::adding(spare, &work));
        Some(())
    }

    fn touch(&mut self, id: &str, time: u64) -> Option<()> {
        let work = self.work(id);
        let document = Rc::make_mut(self.documents.get_mut(id)?);
        document.used = time;
        let mut work = work?;
        document.first_words = first_words(&work.text);
        work.document = document.clone();
        document.link = LinkedDocument::of(&work).fingerprint();
        Some(())
    }
}

/// Choices that came without their text wait for it.
fn moved(choices: &str, edit: &Edit) -> String {
    if edit.old.is_empty() { choices.into() } else { Choices::read(choices).after_edit(edit).to_string() }
}
