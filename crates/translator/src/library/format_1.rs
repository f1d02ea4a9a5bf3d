//! Format 1, which had one record for the user's own work and one for a link's. Each becomes a document.

use super::change::Change;
use super::document::Document;
use super::linked::{LinkedDocument, fingerprint};
use super::whole::WholeDocument;
use base::address::AddressReader;
use base::version::{Unopened, Version};

/// The records' keys. The user's own work comes last, so that it is what opens.
pub const SLOTS: [&str; 2] = ["translator-link", "translator"];

/// A text or glossary that the record lacks is in the database, under `SLOT/text` or `SLOT/glossary`.
pub fn read(record: &str) -> Result<LinkedDocument, Unopened> {
    Ok(LinkedDocument::read(&mut AddressReader::of(Version(1).open_record(record)?)))
}

/// The id follows from the record, so two tabs that both migrate it make one document.
fn id_of(slot: &str, record: &str) -> String {
    format!("{slot}-{}", fingerprint(record))
}

/// The changes that make a document of a record.
pub fn migration(slot: &str, record: &str, linked: &LinkedDocument, time: u64) -> Vec<Change> {
    let id = id_of(slot, record);
    let mut work = linked.work();
    work.document =
        Document { lacks_text: false, origin: slot.into(), glossary: id.clone(), created: time, ..work.document };
    let mut changes = Change::adding(&id, &work);
    changes.push(Change::Touch { id, time });
    changes
}

/// A damaged record is kept as it is, as the text of a deleted document.
pub fn salvage(slot: &str, record: &str) -> Vec<Change> {
    let id = id_of(slot, record);
    let document =
        Document { title: "Damaged record".into(), glossary: id.clone(), is_deleted: true, ..Document::default() };
    Change::adding(&id, &WholeDocument { document, ..WholeDocument::new(record, "") })
}
