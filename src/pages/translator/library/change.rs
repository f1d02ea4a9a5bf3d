//! The changes that can be made to a library. Making one gives the changes that take it back.

use super::choice_lines::{self, ChoiceLine, lines_beyond};
use super::contents::Contents;
use super::document::{Document, Id, Part, Work, field, first_words};
use super::records::Head;
use super::sent::Sent;
use super::splice::{Splice, Spliced};
use crate::hooks::shared::Shared;
use common_programs::model::names::NamedVariant;
use common_programs::model::translator::Choices;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Neither this nor `Put` replaces what is there already.
    Add {
        id: Id,
        document: Document,
    },
    Put {
        key: String,
        text: Shared<str>,
    },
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
    pub tab: Id,
    /// No two actions of a tab have the same, so it also says which of them are stored.
    pub time: u64,
    pub changes: Vec<Change>,
}

impl Action {
    /// Whether the database with this head has it.
    pub fn is_in(&self, head: &Head) -> bool {
        head.tabs.get(&self.tab).is_some_and(|&stored| self.time <= stored)
    }
}

impl Change {
    pub fn set(id: &str, name: &str, value: &str) -> Self {
        Self::Set { id: id.into(), name: name.into(), value: value.into() }
    }

    /// The changes that add a document with all its texts.
    pub fn adding(id: &str, work: &Work) -> Vec<Self> {
        let put = |part: Part| Self::Put { key: part.key(id, &work.document), text: work.part(part).clone() };
        let document = work.document.clone().with(field::FIRST_WORDS, &first_words(&work.text));
        Part::all().map(put).chain([Self::Add { id: id.into(), document }]).collect()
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
                self.documents.entry(id.clone()).or_insert_with(|| Rc::new(document.clone()));
            }
            Change::Put { key, text } => {
                self.texts.entry(key.clone()).or_insert_with(|| text.clone());
            }
            Change::Set { id, name, value } => return self.set(id, name, value),
            Change::Edit { id, part, splice } => return self.replace(id, *part, splice.apply(self.text(id, *part)?)),
            Change::Choose { id, dropped, made } => return self.choose(id, dropped, made),
            Change::Guard { id, bytes, spare } if Some(self.text(id, Part::Glossary)?.len()) != *bytes => {
                self.spare(id, spare)?
            }
            Change::Guard { .. } => {}
            Change::Touch { id, time } => self.touch(id, *time)?,
            Change::Purge { id } if self.documents.get(id)?.has(field::DELETED) => drop(self.documents.remove(id)),
            Change::Purge { .. } => {}
        }
        None
    }

    fn set(&mut self, id: &str, name: &str, value: &str) -> Option<Vec<Change>> {
        let old = self.documents.get(id).map(|document| document.get(name)).filter(|old| *old != value)?;
        let mut way_back = vec![Change::set(id, name, old)];
        // A glossary that no document has is not kept, so the way back has to bring it along.
        if name == field::GLOSSARY
            && let Some(text) = self.text(id, Part::Glossary)
        {
            way_back.insert(0, Change::Put { key: self.key(id, Part::Glossary)?, text: text.clone() });
        }
        Rc::make_mut(self.documents.get_mut(id)?).set(name, value);
        if name == field::GLOSSARY
            && let Some(text) = self.text(id, Part::Glossary)
        {
            way_back
                .insert(0, Change::Guard { id: id.into(), bytes: Some(text.len()), spare: format!("{id}-{value}") });
        }
        Some(way_back)
    }

    /// Puts in a text whose splice is already made. The choices move with their words.
    pub fn replace(&mut self, id: &str, part: Part, Spliced { text, caret }: Spliced) -> Option<Vec<Change>> {
        let work = self.work(id)?;
        let old = work.part(part);
        let old_caret = (old.len() + caret).saturating_sub(text.len());
        let splice = Splice::between(&text, old, Some(old_caret));
        let mut way_back = vec![Change::Edit { id: id.into(), part, splice }];
        if part == Part::Text && !work.choices.is_empty() {
            let moved = moved(&work.choices, old, &text, caret);
            let moved_back = self::moved(&moved, &text, old, old_caret);
            let (dropped, made) =
                (lines_beyond(&moved_back, &work.choices, old), lines_beyond(&work.choices, &moved_back, old));
            way_back.push(Change::Choose { id: id.into(), dropped, made });
            self.texts.insert(self.key(id, Part::Choices)?, moved.as_str().into());
        }
        self.texts.insert(self.key(id, part)?, text);
        Some(way_back)
    }

    fn choose(&mut self, id: &str, dropped: &[ChoiceLine], made: &[ChoiceLine]) -> Option<Vec<Change>> {
        let Work { text, choices: old, .. } = self.work(id)?;
        let new = choice_lines::changed(&old, dropped, made, &text);
        self.texts.insert(self.key(id, Part::Choices)?, new.as_str().into());
        let (dropped, made) = (lines_beyond(&new, &old, &text), lines_beyond(&old, &new, &text));
        Some(vec![Change::Choose { id: id.into(), dropped, made }])
    }

    fn spare(&mut self, id: &str, spare: &str) -> Option<()> {
        let mut work = self.work(id).filter(|_| self.sharers(id).is_empty())?;
        let title = format!("{} (from another tab)", work.document.title());
        work.document = work.document.with(field::TITLE, &title).with(field::ORIGIN, "").with(field::LINK, "");
        self.apply_all(&Change::adding(spare, &work));
        Some(())
    }

    fn touch(&mut self, id: &str, time: u64) -> Option<()> {
        let work = self.work(id);
        let document = Rc::make_mut(self.documents.get_mut(id)?);
        document.set(field::USED, &time.to_string());
        let mut work = work?;
        document.set(field::FIRST_WORDS, &first_words(&work.text));
        work.document = document.clone();
        document.set(field::LINK, &Sent::of(&work).fingerprint());
        Some(())
    }
}

/// Choices that came without their text wait for it.
fn moved(choices: &str, old: &str, new: &str, caret: usize) -> String {
    if old.is_empty() { choices.into() } else { Choices::read(choices).after_edit(old, new, Some(caret)).to_string() }
}
