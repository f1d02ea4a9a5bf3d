//! One transaction with the database: read what other tabs have stored, make this tab's changes on top, and write.

use super::change::{Action, Change};
use super::contents::Contents;
use super::document::Id;
use super::opening::{Request, opening};
use super::records::{self, Head, Refused, Transaction, VERSION};
use std::collections::{BTreeMap, BTreeSet};

/// So many of the tabs that wrote last are remembered.
const MOST_TABS: usize = 200;

/// The database, as far as a tab has read it.
#[derive(Clone, Default)]
pub struct Stored {
    pub head: Head,
    pub contents: Contents,
    /// The stamp that each loaded text was written with.
    pub stamps: BTreeMap<String, String>,
}

/// All that a tab brings to an exchange. The user goes on editing meanwhile.
pub struct Errand {
    /// For what it writes.
    pub stamp: String,
    pub tab: Id,
    pub known: Stored,
    pub actions: Vec<Action>,
    /// What the tab shows: `known`, and then its own actions.
    pub shown: Contents,
    pub open: Id,
    pub request: Option<Request>,
    pub loads_everything: bool,
    /// Whether the browser is known to have held a library.
    pub expects_library: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Blocked,
    Full,
    /// A later release has stored it.
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Cleared,
    Damaged,
}

pub struct Outcome {
    /// What is stored, and then the errand's actions. `None` if nobody else has written and nothing was loaded.
    pub merged: Option<Contents>,
    /// What is stored now.
    pub stored: Result<Stored, Failure>,
    pub loss: Option<Loss>,
    /// The head as it was found. Another tab may have stored actions that this one made during the exchange.
    pub found: Head,
}

impl Errand {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.actions.iter().flat_map(|action| &action.changes)
    }

    /// The texts that the actions and the screen need, given these documents.
    fn needed_keys(&self, contents: &Contents) -> BTreeSet<String> {
        let mut outline = Contents { documents: contents.documents.clone(), texts: BTreeMap::new() };
        let mut keys = BTreeSet::new();
        for change in self.changes() {
            match change {
                Change::Put { key, .. } => _ = keys.insert(key.clone()),
                Change::Edit { id, .. } | Change::Choose { id, .. } => keys.extend(outline.keys(id)),
                Change::Touch { id, .. } | Change::Guard { id, .. } => keys.extend(outline.keys(id)),
                _ => {}
            }
            outline.apply_all([change]);
        }
        let requested = self.request.as_ref().and_then(|request| opening(request, &outline).source());
        keys.extend(outline.keys(requested.as_ref().unwrap_or(&self.open)));
        if self.loads_everything {
            keys.extend(outline.keys_in_use());
        }
        keys
    }

    /// Whether what the tab shows can be written as it is. That spares a large text a copy for each key press.
    fn is_up_to_date(&self, head: &Head) -> bool {
        let is_loaded =
            |key: &String| self.known.contents.texts.contains_key(key) && self.shown.texts.contains_key(key);
        head.stamp == self.known.head.stamp
            && self.request.is_none()
            && self.actions.iter().all(|action| action.tab == self.tab)
            && self.needed_keys(&self.known.contents).iter().all(is_loaded)
    }
}

pub async fn exchange(database: Result<impl Transaction, Refused>, errand: &Errand) -> Outcome {
    let failed = |failure| Outcome { merged: None, stored: Err(failure), loss: None, found: Head::default() };
    let Ok(database) = database else { return failed(Failure::Blocked) };
    let reading = match Reading::of(&database, errand).await {
        Ok(reading) => reading,
        Err(failure) => return failed(failure),
    };
    let Reading { found, merged, loss } = reading;
    let head = found.head.clone();
    let stored = write(database, found, merged.as_ref().unwrap_or(&errand.shown), errand).await;
    Outcome { merged, stored: stored.map_err(|Refused| Failure::Full), loss, found: head }
}

struct Reading {
    /// Without what is damaged, so that the mended form is written.
    found: Stored,
    merged: Option<Contents>,
    loss: Option<Loss>,
}

impl Reading {
    async fn of(database: &impl Transaction, errand: &Errand) -> Result<Self, Failure> {
        let head = records::read_head(database).await.map_err(|Refused| Failure::Blocked)?;
        let loss = match &head {
            Some(head) if head.value.version > VERSION => return Err(Failure::Newer),
            Some(head) if head.is_whole && errand.is_up_to_date(&head.value) => {
                return Ok(Self { found: errand.known.clone(), merged: None, loss: None });
            }
            Some(head) => (!head.is_whole).then_some(Loss::Damaged),
            None => errand.expects_library.then_some(Loss::Cleared),
        };
        let found = Stored { head: head.map(|head| head.value).unwrap_or_default(), ..Stored::default() };
        let mut reading = Self { found, merged: None, loss };
        reading.merge(database, errand).await.map_err(|Refused| Failure::Blocked)?;
        Ok(reading)
    }

    async fn merge(&mut self, database: &impl Transaction, errand: &Errand) -> Result<(), Refused> {
        let mut merged = Contents::default();
        let known = &errand.known.contents;
        for (id, read) in records::read_documents(database).await? {
            if read.is_whole {
                self.found.contents.documents.insert(id.clone(), read.value.clone());
                merged.documents.insert(id, read.value);
            } else {
                self.loss.get_or_insert(Loss::Damaged);
                merged.documents.insert(id.clone(), known.documents.get(&id).cloned().unwrap_or(read.value));
            }
        }
        let is_new = |action: &&Action| !action.is_in(&self.found.head);
        let changes: Vec<&Change> = errand.actions.iter().filter(is_new).flat_map(|action| &action.changes).collect();

        // What is gone from the database comes back from memory, if it was edited here or if all was cleared.
        let edited: BTreeSet<&Id> = changes.iter().filter_map(|change| change.subject()).collect();
        for (id, document) in &known.documents {
            if (edited.contains(id) || self.loss == Some(Loss::Cleared)) && known.work(id).is_some() {
                merged.documents.entry(id.clone()).or_insert_with(|| document.clone());
            }
        }
        let mut keys = errand.needed_keys(&merged);
        let unwritten = merged.documents.keys().filter(|id| !self.found.contents.documents.contains_key(*id));
        keys.extend(unwritten.flat_map(|id| merged.keys(id)));
        for key in keys {
            let is_brought = changes.iter().any(|change| matches!(change, Change::Put { key: put, .. } if *put == key));
            self.load(database, &errand.known, &key, is_brought, &mut merged).await?;
        }
        merged.apply_all(changes);
        self.merged = Some(merged);
        Ok(())
    }

    async fn load(
        &mut self,
        database: &impl Transaction,
        known: &Stored,
        key: &str,
        is_brought: bool,
        merged: &mut Contents,
    ) -> Result<(), Refused> {
        let head = records::read_text_head(database, key).await?;
        let in_memory = known.contents.texts.get(key);
        let read = match (&head, in_memory) {
            (None, _) if is_brought => return Ok(()),
            (Some(head), Some(text)) if known.stamps.get(key) == Some(&head.stamp) => {
                records::Read { value: text.clone(), is_whole: true }
            }
            _ => records::read_text(database, key, head.as_ref()).await?,
        };
        let text = match (head.filter(|_| read.is_whole), in_memory) {
            (Some(head), _) => {
                self.found.stamps.insert(key.into(), head.stamp);
                self.found.contents.texts.insert(key.into(), read.value.clone());
                read.value
            }
            (None, Some(text)) => text.clone(),
            (None, None) => {
                self.loss.get_or_insert(Loss::Damaged);
                read.value
            }
        };
        merged.texts.insert(key.into(), text);
        Ok(())
    }
}

/// Writes what differs between `found` and `merged`, and deletes the texts that no document needs any more.
async fn write(
    database: impl Transaction,
    found: Stored,
    merged: &Contents,
    errand: &Errand,
) -> Result<Stored, Refused> {
    let Stored { mut head, contents: old, mut stamps } = found;
    let mut contents = merged.clone();
    let in_use = contents.keys_in_use();
    contents.texts.retain(|key, _| in_use.contains(key));

    let mut has_written = !errand.actions.is_empty();
    for key in old.keys_in_use().difference(&in_use) {
        records::delete_text(&database, key).await?;
    }
    for id in old.documents.keys().filter(|id| !contents.documents.contains_key(*id)) {
        records::delete_document(&database, id).await?;
    }
    for (key, text) in contents.texts.iter().filter(|(key, text)| old.texts.get(*key) != Some(text)) {
        records::write_text(&database, key, text, &errand.stamp).await?;
        stamps.insert(key.clone(), errand.stamp.clone());
        has_written = true;
    }
    for (id, document) in contents.documents.iter().filter(|(id, document)| old.documents.get(*id) != Some(document)) {
        records::write_document(&database, id, document).await?;
        has_written = true;
    }
    if has_written || (errand.expects_library && head.stamp.is_empty()) {
        note_actions(&mut head, errand);
        records::write_head(&database, &head).await?;
    }
    database.commit().await?;
    Ok(Stored { head, contents, stamps })
}

fn note_actions(head: &mut Head, errand: &Errand) {
    head.version = VERSION;
    head.stamp.clone_from(&errand.stamp);
    for action in &errand.actions {
        let stored = head.tabs.entry(action.tab.clone()).or_default();
        *stored = action.time.max(*stored);
    }
    let mut times: Vec<u64> = head.tabs.values().copied().collect();
    times.sort_unstable();
    let earliest = times.iter().rev().nth(MOST_TABS - 1).copied().unwrap_or(0);
    head.tabs.retain(|_, time| *time >= earliest);
}
