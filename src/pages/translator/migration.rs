//! Fetching what format 1 stored, and removing it once the library has it.

use super::library::change::Change;
use super::library::released::{Record, SLOTS, migration, salvage};
use crate::browser::database::{Transaction, whole_text};
use crate::browser::storage;
use crate::browser::tasks::yield_to_browser;

/// A record, as it was when it was migrated.
pub struct Migrated {
    slot: &'static str,
    record: String,
}

#[derive(Default)]
pub struct Found {
    pub changes: Vec<Change>,
    pub migrated: Vec<Migrated>,
    pub has_damage: bool,
    /// Whether a record is left as it is, since it cannot be read now.
    pub has_unread: bool,
}

pub async fn find(now_ms: u64) -> Found {
    let mut found = Found::default();
    for (slot, time) in SLOTS.into_iter().zip(now_ms..) {
        let Some(record) = storage::get(slot) else { continue };
        match changes_for(slot, &record, time, &mut found.has_damage).await {
            Some(changes) => {
                found.changes.extend(changes);
                found.migrated.push(Migrated { slot, record });
            }
            None => found.has_unread = true,
        }
    }
    found
}

async fn changes_for(slot: &str, record: &str, time: u64, has_damage: &mut bool) -> Option<Vec<Change>> {
    let mut sent = match Record::read(record) {
        Record::Work(sent) => sent,
        Record::Unknown => return None,
        Record::Damaged => {
            *has_damage = true;
            return Some(salvage(slot, record));
        }
    };
    for (name, part) in [("text", &mut sent.text), ("glossary", &mut sent.glossary)] {
        if part.is_none() {
            let text = whole_text(&format!("{slot}/{name}")).await.ok()?;
            // Another tab may have migrated and removed it meanwhile.
            if storage::get(slot).is_none() {
                return Some(Vec::new());
            }
            *has_damage |= text.is_none();
            yield_to_browser().await;
            *part = text.map(|text| text.as_str().into());
        }
    }
    Some(migration(slot, record, &sent, time))
}

/// A record that a tab of the earlier release has written since then stays, and is migrated in its turn.
pub async fn remove(migrated: Vec<Migrated>) {
    for Migrated { slot, record } in migrated {
        if let Ok(database) = Transaction::begin().await
            && storage::get(slot).is_some_and(|stored| stored == record)
        {
            storage::remove(slot);
            let _ = database.remove_all(&format!("{slot}/"));
            let _ = database.finish().await;
        }
    }
}
