//! The markings in the browser's database. `docs/developers/formats.md` describes the format.
//!
//! Any page of the same host can read that database. So a marking that is not kept on the computer is sealed with a
//! key that only its tab has, and is noise once that tab is closed.

use super::book::{FORMAT, Head, Keeping, Marking, MarkingId};
use super::change::Change;
use super::row::Row;
use crate::check::{Language, Program, Submission};
use crate::class::{Class, Terms};
use base::database::{Refused, Transaction};
use base::names::NamedVariant;
use base::shared::Shared;
use base::version::Unopened;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce, aead::Aead};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, HashMap};

/// New with every write, so that a tab notices another's.
const STAMP: &str = "markings/stamp";
const KEPT: &str = "markings/kept/";
const SEALED: &str = "markings/sealed/";
/// With a tab's id after it: when that tab was last seen.
const TABS: &str = "markings/tabs/";
/// The browser may bring a closed tab back, with its key. After so long, what it sealed is removed.
const TAB_LIFE_MS: u64 = 30 * 24 * 60 * 60 * 1000;
const NONCE_BYTES: usize = 24;

/// Every marking that a tab can see.
#[derive(Clone, Default)]
pub struct Markings {
    /// By their ids.
    pub all: BTreeMap<MarkingId, Shared<Marking>>,
    /// Why some of what is stored does not open. That is left as it is.
    pub problems: Vec<String>,
    stamp: Option<Vec<u8>>,
}

impl Markings {
    /// Makes a change to the marking with this id.
    pub fn apply(&mut self, id: &str, change: &Change) {
        match (change, self.all.get_mut(id)) {
            (Change::Begin(marking), None) => _ = self.all.insert(id.into(), marking.clone()),
            (Change::Purge, Some(marking)) if marking.head.is_deleted => _ = self.all.remove(id),
            (_, Some(marking)) => marking.to_mut().apply(change),
            (_, None) => {}
        }
    }
}

/// What one tab brings to the database.
pub struct Tab {
    /// It is no secret.
    pub id: String,
    /// It is.
    pub key: [u8; 32],
    /// The time, in milliseconds since 1970.
    pub now: u64,
    /// Fills a buffer with random bytes.
    pub random: fn(&mut [u8]),
}

#[derive(Serialize, Deserialize)]
struct Record<Content> {
    version: u32,
    content: Content,
}

impl Tab {
    fn own_prefix(&self) -> String {
        format!("{SEALED}{}/", self.id)
    }

    fn prefix_of(&self, head: &Head) -> String {
        format!("{}{}/", if head.keeping == Keeping::OnComputer { KEPT.into() } else { self.own_prefix() }, head.id)
    }

    fn nonce(&self) -> [u8; NONCE_BYTES] {
        let mut nonce = [0; NONCE_BYTES];
        (self.random)(&mut nonce);
        nonce
    }

    async fn put(&self, database: &impl Transaction, key: &str, content: &impl Serialize) -> Result<(), Refused> {
        let json = serde_json::to_vec(&Record { version: FORMAT.version.0, content }).map_err(|_| Refused)?;
        if key.starts_with(KEPT) {
            return database.put(key, &json).await;
        }
        let nonce = self.nonce();
        let sealed = XChaCha20Poly1305::new(&self.key.into()).encrypt(&nonce.into(), &*json).map_err(|_| Refused)?;
        database.put(key, &[&nonce, &*sealed].concat()).await
    }

    fn open<Content: DeserializeOwned>(&self, key: &str, bytes: Vec<u8>) -> Result<Content, Unopened> {
        let unsealed = || {
            let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
            XChaCha20Poly1305::new(&self.key.into()).decrypt(&XNonce::from(*nonce), sealed).ok()
        };
        let json = if key.starts_with(KEPT) { Some(bytes) } else { unsealed() };
        let json = json.ok_or_else(|| Unopened::Damaged("its seal is broken".into()))?;
        FORMAT.version.open_json(&json).map(|record: Record<Content>| record.content)
    }

    /// Reads what other tabs have stored since `known`, makes these changes on top, and writes what differs.
    pub async fn exchange(
        &self,
        database: impl Transaction,
        known: &Markings,
        changes: &[(MarkingId, Change)],
    ) -> Result<Markings, Refused> {
        let stamp = database.get(STAMP).await?;
        let is_current = stamp.is_some() && stamp == known.stamp;
        let stored = if is_current { known.clone() } else { Markings { stamp, ..self.read(&database).await? } };
        let mut changed = stored.clone();
        if stored.stamp.is_none() {
            // The browser has cleared the database, and what this tab still holds is all that there is.
            changed.all.extend(known.all.clone());
        }
        if !is_current {
            self.take_over_tables(&database, &mut changed).await?;
            self.forget_closed_tabs(&database).await?;
        }
        changes.iter().for_each(|(id, change)| changed.apply(id, change));
        if changed.all != stored.all {
            self.write(&database, &stored, &changed).await?;
            changed.stamp = Some(self.nonce().into());
            database.put(STAMP, changed.stamp.as_deref().unwrap_or_default()).await?;
        }
        if changed.all.values().any(|marking| marking.head.keeping != Keeping::OnComputer) {
            database.put(&format!("{TABS}{}", self.id), self.now.to_string().as_bytes()).await?;
        }
        database.commit().await?;
        Ok(changed)
    }

    async fn read(&self, database: &impl Transaction) -> Result<Markings, Refused> {
        let mut markings = Markings::default();
        let mut records = database.get_all(KEPT).await?;
        records.extend(database.get_all(&self.own_prefix()).await?);
        // A marking's head sorts before its rows.
        let mut current: Option<(String, MarkingId)> = None;
        for (key, bytes) in records {
            let opened = match (key.strip_suffix("/head"), &current) {
                (Some(prefix), _) => self.open(&key, bytes).map(|head: Head| {
                    current = Some((format!("{prefix}/"), head.id.clone()));
                    markings.all.insert(head.id.clone(), Shared::new(Marking { head, rows: Vec::new() }));
                }),
                (None, Some((prefix, id))) if key.starts_with(prefix) => self.open(&key, bytes).map(|row: Row| {
                    markings.all.entry(id.clone()).and_modify(|marking| marking.to_mut().rows.push(Shared::new(row)));
                }),
                (None, _) => Ok(()),
            };
            markings.problems.extend(opened.err().map(|unopened| match unopened {
                Unopened::Later(_) => {
                    "A later release has stored a marking. Reload the page to get that release.".into()
                }
                Unopened::Damaged(problem) => format!("Part of a stored marking is damaged: {problem}."),
            }));
        }
        markings.problems.dedup();
        markings.all.values_mut().for_each(|marking| marking.to_mut().sort());
        Ok(markings)
    }

    async fn write(&self, database: &impl Transaction, old: &Markings, new: &Markings) -> Result<(), Refused> {
        let in_same_place = |others: &'_ Markings, marking: &Marking| {
            others
                .all
                .get(&marking.head.id)
                .filter(|other| self.prefix_of(&other.head) == self.prefix_of(&marking.head))
                .cloned()
        };
        for gone in old.all.values().filter(|marking| in_same_place(new, marking).is_none()) {
            database.delete_all(&self.prefix_of(&gone.head)).await?;
        }
        for marking in new.all.values().filter(|marking| old.all.get(&marking.head.id) != Some(marking)) {
            let (prefix, earlier) = (self.prefix_of(&marking.head), in_same_place(old, marking));
            self.put(database, &format!("{prefix}head"), &marking.head).await?;
            let mut left: HashMap<_, _> =
                earlier.iter().flat_map(|earlier| &earlier.rows).map(|row| (row.key, row)).collect();
            for row in marking.rows.iter().filter(|row| left.remove(&row.key) != Some(row)) {
                self.put(database, &format!("{prefix}row/{}", row.key), row).await?;
            }
            for key in left.keys() {
                database.delete(&format!("{prefix}row/{key}")).await?;
            }
        }
        Ok(())
    }

    /// Release 14af9af kept one table for each program. Each becomes a marking that is kept as that was.
    async fn take_over_tables(&self, database: &impl Transaction, markings: &mut Markings) -> Result<(), Refused> {
        for program in Program::all() {
            let key = format!("class/{}", program.name());
            let Some(bytes) = database.get(&key).await? else { continue };
            match Class::from_json(&String::from_utf8_lossy(&bytes)) {
                Ok(class) if class.students.is_empty() => {}
                Ok(class) => {
                    let any_input = Terms::Open { program, language: Language::Any, given: Submission::default() };
                    let id = format!("{}-{:x}", program.name(), self.now);
                    let mut marking = Marking::new(id.clone(), class.terms.clone().unwrap_or(any_input), "", self.now);
                    marking.head.keeping = Keeping::OnComputer;
                    marking.apply(&Change::TakeIn { class: Shared::new(class), first_key: 0 });
                    markings.all.insert(id, Shared::new(marking));
                }
                Err(error) => {
                    markings.problems.push(format!("A stored table cannot be opened. {error}"));
                    continue;
                }
            }
            database.delete(&key).await?;
        }
        Ok(())
    }

    async fn forget_closed_tabs(&self, database: &impl Transaction) -> Result<(), Refused> {
        for (key, seen) in database.get_all(TABS).await? {
            let (tab, seen) = (&key[TABS.len()..], String::from_utf8_lossy(&seen).parse::<u64>().unwrap_or(0));
            if tab != self.id && seen.saturating_add(TAB_LIFE_MS) < self.now {
                database.delete_all(&format!("{SEALED}{tab}/")).await?;
                database.delete(&key).await?;
            }
        }
        Ok(())
    }
}
