//! One transaction with the database: read what other tabs have stored, make this tab's changes on top, and write.

use super::change::{Action, Change};
use super::contents::Contents;
use super::document::Id;
use super::opening::{Request, opening};
use super::records::{self, Head, VERSION};
use base::database::{Refused, Transaction};
use base::version::Unopened;
use std::collections::{BTreeMap, BTreeSet};

/// So many of the tabs that wrote last are remembered.
const MOST_TABS: usize = 200;

/// The database, as far as a tab has read it.
#[derive(Clone, Default)]
pub struct Stored {
    pub(super) head: Head,
    pub(super) contents: Contents,
    /// The stamp that each loaded text was written with.
    pub stamps: BTreeMap<String, String>,
}

/// All that a tab brings to an exchange. The user goes on editing meanwhile.
pub struct Exchange {
    /// For what it writes.
    pub stamp: String,
    pub(super) tab: Id,
    pub(super) known: Stored,
    /// The actions that it is to store.
    pub actions: Vec<Action>,
    /// What the tab shows: `known`, and then its own actions.
    pub shown: Contents,
    pub(super) open: Id,
    pub(super) request: Option<Request>,
    pub(super) loads_everything: bool,
    /// Whether the browser is known to have held a library.
    pub expects_library: bool,
}

/// Why nothing was stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The browser lets nothing be read.
    Blocked,
    /// It lets nothing more be written.
    Full,
    /// A later release has stored it.
    Newer,
}

/// What has happened to what was stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// The browser has removed it.
    Cleared,
    /// Some of it cannot be read.
    Damaged,
}

/// What an exchange has found and stored.
pub struct Outcome {
    /// What is stored, and then the exchange's actions. `None` if nobody else has written and nothing was loaded.
    pub merged: Option<Contents>,
    /// What is stored now.
    pub stored: Result<Stored, Failure>,
    pub(super) loss: Option<Loss>,
    /// The head as it was found. Another tab may have stored actions that this one made during the exchange.
    pub found: Head,
}

impl Exchange {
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

/// Makes the exchange, all in one transaction.
pub async fn carry_out(database: Result<impl Transaction, Refused>, exchange: &Exchange) -> Outcome {
    let failed = |failure| Outcome { merged: None, stored: Err(failure), loss: None, found: Head::default() };
    let Ok(database) = database else { return failed(Failure::Blocked) };
    let merge = match Merge::of(&database, exchange).await {
        Ok(merge) => merge,
        Err(failure) => return failed(failure),
    };
    let Merge { found, merged, loss } = merge;
    let head = found.head.clone();
    let stored = write(database, found, merged.as_ref().unwrap_or(&exchange.shown), exchange).await;
    Outcome { merged, stored: stored.map_err(|Refused| Failure::Full), loss, found: head }
}

struct Merge {
    /// Without what is damaged, so that the mended form is written.
    found: Stored,
    merged: Option<Contents>,
    loss: Option<Loss>,
}

impl Merge {
    async fn of(database: &impl Transaction, exchange: &Exchange) -> Result<Self, Failure> {
        let head = records::read_head(database).await.map_err(|Refused| Failure::Blocked)?;
        let loss = match &head {
            Some(Err(Unopened::Later(_))) => return Err(Failure::Newer),
            Some(Ok(head)) if exchange.is_up_to_date(head) => {
                return Ok(Self { found: exchange.known.clone(), merged: None, loss: None });
            }
            Some(Ok(_)) => None,
            Some(Err(Unopened::Damaged(_))) => Some(Loss::Damaged),
            None => exchange.expects_library.then_some(Loss::Cleared),
        };
        let found = Stored { head: head.and_then(Result::ok).unwrap_or_default(), ..Stored::default() };
        let mut merge = Self { found, merged: None, loss };
        merge.make(database, exchange).await.map_err(|Refused| Failure::Blocked)?;
        Ok(merge)
    }

    async fn make(&mut self, database: &impl Transaction, exchange: &Exchange) -> Result<(), Refused> {
        let mut merged = Contents::default();
        let known = &exchange.known.contents;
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
        let changes: Vec<&Change> = exchange.actions.iter().filter(is_new).flat_map(|action| &action.changes).collect();

        // What is gone from the database comes back from memory, if it was edited here or if all was cleared.
        let edited: BTreeSet<&Id> = changes.iter().filter_map(|change| change.subject()).collect();
        for (id, document) in &known.documents {
            if (edited.contains(id) || self.loss == Some(Loss::Cleared)) && known.work(id).is_some() {
                merged.documents.entry(id.clone()).or_insert_with(|| document.clone());
            }
        }
        let mut keys = exchange.needed_keys(&merged);
        let unwritten = merged.documents.keys().filter(|id| !self.found.contents.documents.contains_key(*id));
        keys.extend(unwritten.flat_map(|id| merged.keys(id)));
        for key in keys {
            let is_brought = changes.iter().any(|change| matches!(change, Change::Put { key: put, .. } if *put == key));
            self.load(database, &exchange.known, &key, is_brought, &mut merged).await?;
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
    exchange: &Exchange,
) -> Result<Stored, Refused> {
    let Stored { mut head, contents: old, mut stamps } = found;
    let mut contents = merged.clone();
    let in_use = contents.keys_in_use();
    contents.texts.retain(|key, _| in_use.contains(key));

    let mut has_written = !exchange.actions.is_empty();
    for key in old.keys_in_use().difference(&in_use) {
        records::delete_text(&database, key).await?;
    }
    for id in old.documents.keys().filter(|id| !contents.documents.contains_key(*id)) {
        records::delete_document(&database, id).await?;
    }
    for (key, text) in contents.texts.iter().filter(|(key, text)| old.texts.get(*key) != Some(text)) {
        records::write_text(&database, key, text, &exchange.stamp).await?;
        stamps.insert(key.clone(), exchange.stamp.clone());
        has_written = true;
    }
    for (id, document) in contents.documents.iter().filter(|(id, document)| old.documents.get(*id) != Some(document)) {
        records::write_document(&database, id, document).await?;
        has_written = true;
    }
    if has_written || (exchange.expects_library && head.stamp.is_empty()) {
        note_actions(&mut head, exchange);
        records::write_head(&database, &head).await?;
    }
    database.commit().await?;
    Ok(Stored { head, contents, stamps })
}

fn note_actions(head: &mut Head, exchange: &Exchange) {
    head.version = VERSION.0;
    head.stamp.clone_from(&exchange.stamp);
    for action in &exchange.actions {
        let stored = head.tabs.entry(action.tab.clone()).or_default();
        *stored = action.time.max(*stored);
    }
    let mut times: Vec<u64> = head.tabs.values().copied().collect();
    times.sort_unstable();
    let earliest = times.iter().rev().nth(MOST_TABS - 1).copied().unwrap_or(0);
    head.tabs.retain(|_, time| *time >= earliest);
}
