//! Format 1, which had one record for the user's own work and one for a link's. Each becomes a document.

use super::change::Change;
use super::document::{Work, field};
use super::sent::{Sent, fingerprint};
use crate::browser::params::Params;
use crate::hooks::address::AddressReader;
use crate::hooks::shared::Shared;

/// The records' keys. The user's own work comes last, so that it is what opens.
pub const SLOTS: [&str; 2] = ["translator-link", "translator"];

pub enum Record {
    /// A text or glossary that it lacks is in the database, under `SLOT/text` or `SLOT/glossary`.
    Work(Sent),
    /// It has a version that this release does not know, and is left alone.
    Unknown,
    Damaged,
}

impl Record {
    pub fn read(record: &str) -> Self {
        let params = Params::parse(record);
        match params.get("v").and_then(|version| version.parse::<u32>().ok()) {
            Some(1) => Self::Work(Sent::read(&mut AddressReader::of(params))),
            Some(_) => Self::Unknown,
            None => Self::Damaged,
        }
    }
}

/// The id follows from the record, so two tabs that both migrate it make one document.
fn id_of(slot: &str, record: &str) -> String {
    format!("{slot}-{}", fingerprint(record))
}

pub fn migration(slot: &str, record: &str, sent: &Sent, time: u64) -> Vec<Change> {
    let id = id_of(slot, record);
    let mut work = sent.work();
    work.document = work.document.settings().with(field::LACKS_TEXT, "").with(field::ORIGIN, slot);
    work.document = work.document.with(field::GLOSSARY, &id).with(field::CREATED, &time.to_string());
    let mut changes = Change::adding(&id, &work);
    changes.push(Change::Touch { id, time });
    changes
}

/// A damaged record is kept as it is, as the text of a deleted document.
pub fn salvage(slot: &str, record: &str) -> Vec<Change> {
    let id = id_of(slot, record);
    let mut work = Work { text: Shared::from(record), ..Work::new("", "") };
    work.document = work.document.with(field::TITLE, "Damaged record").with(field::GLOSSARY, &id);
    work.document.set(field::DELETED, "1");
    Change::adding(&id, &work)
}
