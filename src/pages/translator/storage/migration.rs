//! Fetching what format 1 stored, and removing it once the library has it.

use crate::browser::database::{begin, whole_text};
use crate::browser::storage::Storage;
use crate::browser::tasks::yield_to_browser;
use base::database::Transaction;
use base::version::Unopened;
use translator::library::change::Change;
use translator::library::format_1::{self, SLOTS, migration, salvage};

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
        let Some(record) = Storage::Lasting.get(slot) else { continue };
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
    let mut linked = match format_1::read(record) {
        Ok(linked) => linked,
        Err(Unopened::Later(_)) => return None,
        Err(Unopened::Damaged(_)) => {
            *has_damage = true;
            return Some(salvage(slot, record));
        }
    };
    for (name, part) in [("text", &mut linked.text), ("glossary", &mut linked.glossary)] {
        if part.is_none() {
            let text = whole_text(&format!("{slot}/{name}")).await.ok()?;
            // Another tab may have migrated and removed it meanwhile.
            if Storage::Lasting.get(slot).is_none() {
                return Some(Vec::new());
            }
            *has_damage |= text.is_none();
            yield_to_browser().await;
            *part = text.map(|text| text.as_str().into());
        }
    }
    Some(migration(slot, record, &linked, time))
}

/// A record that a tab of the earlier release has written since then stays, and is migrated in its turn.
pub async fn remove(migrated: Vec<Migrated>) {
    for Migrated { slot, record } in migrated {
        if let Ok(database) = begin().await
            && Storage::Lasting.get(slot).is_some_and(|stored| stored == record)
        {
            Storage::Lasting.remove(slot);
            let _ = database.delete_all(&format!("{slot}/")).await;
            let _ = database.commit().await;
        }
    }
}
