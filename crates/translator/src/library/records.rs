//! Format 2: how a library is laid out in a database of keys and bytes.

use super::document::{Document, Id};
use base::database::{Refused, Transaction};
use base::shared::Shared;
use base::text::floor_boundary;
use base::version::{Unopened, Version};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// That of the database, the journal and the files.
pub const VERSION: Version = Version(2);
const HEAD_KEY: &str = "library/head";
const DOCUMENT_PREFIX: &str = "library/document/";
/// A text is stored in slices, since a copy of the whole would hold up the page.
const SLICE_BYTES: usize = 512 * 1024;

/// What was read, and whether that is all that there should have been.
pub struct Read<Value> {
    /// As much as there is.
    pub value: Value,
    /// Whether that is all.
    pub is_whole: bool,
}

/// The record that says what state the library is in.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Head {
    pub(super) version: u32,
    /// New with every write, so that a tab notices another's.
    pub stamp: String,
    /// The time of each tab's last stored action, so that none is made twice.
    pub tabs: BTreeMap<Id, u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TextHead {
    pub(super) stamp: String,
    slices: usize,
    bytes: usize,
}

async fn put_json(database: &impl Transaction, key: &str, value: &impl Serialize) -> Result<(), Refused> {
    database.put(key, &serde_json::to_vec(value).map_err(|_| Refused)?).await
}

pub(super) async fn read_head(database: &impl Transaction) -> Result<Option<Result<Head, Unopened>>, Refused> {
    Ok(database.get(HEAD_KEY).await?.map(|bytes| VERSION.open_json(&bytes)))
}

pub(super) async fn write_head(database: &impl Transaction, head: &Head) -> Result<(), Refused> {
    put_json(database, HEAD_KEY, head).await
}

/// A damaged record gives a document too, since its texts may well be there.
pub async fn read_documents(database: &impl Transaction) -> Result<Vec<(Id, Read<Rc<Document>>)>, Refused> {
    let read = |(key, bytes): (String, Vec<u8>)| {
        let id = key[DOCUMENT_PREFIX.len()..].to_owned();
        let document = serde_json::from_slice::<Document>(&bytes).ok().filter(|document| !document.glossary.is_empty());
        let is_whole = document.is_some();
        let recovered = || Document { glossary: id.clone(), first_words: "Recovered".into(), ..Document::default() };
        let value = Rc::new(document.unwrap_or_else(recovered));
        (id, Read { value, is_whole })
    };
    Ok(database.get_all(DOCUMENT_PREFIX).await?.into_iter().map(read).collect())
}

pub(super) async fn write_document(database: &impl Transaction, id: &str, document: &Document) -> Result<(), Refused> {
    put_json(database, &format!("{DOCUMENT_PREFIX}{id}"), document).await
}

pub(super) async fn delete_document(database: &impl Transaction, id: &str) -> Result<(), Refused> {
    database.delete(&format!("{DOCUMENT_PREFIX}{id}")).await
}

fn text_prefix(key: &str) -> String {
    format!("library/{key}/")
}

pub(super) async fn read_text_head(database: &impl Transaction, key: &str) -> Result<Option<TextHead>, Refused> {
    let bytes = database.get(&format!("{}head", text_prefix(key))).await?;
    Ok(bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()))
}

/// As much of a text as there is, even if its head is lost.
pub(super) async fn read_text(
    database: &impl Transaction,
    key: &str,
    head: Option<&TextHead>,
) -> Result<Read<Shared<str>>, Refused> {
    const MOST_RESERVED_BYTES: usize = 64 * 1024 * 1024;
    let mut text = String::with_capacity(head.map_or(0, |head| head.bytes.min(MOST_RESERVED_BYTES)));
    for index in 0..head.map_or(usize::MAX, |head| head.slices) {
        let Some(slice) = database.get(&format!("{}{index}", text_prefix(key))).await? else { break };
        match str::from_utf8(&slice) {
            Ok(slice) => text.push_str(slice),
            Err(_) => text.push_str(&String::from_utf8_lossy(&slice)),
        }
    }
    Ok(Read { is_whole: head.is_some_and(|head| head.bytes == text.len()), value: text.as_str().into() })
}

/// The text in slices of whole characters.
pub fn slices(text: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let end_of = move |start: usize| floor_boundary(text, start + SLICE_BYTES);
    std::iter::successors(Some(0..end_of(0)), move |last| Some(last.end..end_of(last.end)))
        .take_while(|slice| !slice.is_empty())
}

pub(super) async fn write_text(database: &impl Transaction, key: &str, text: &str, stamp: &str) -> Result<(), Refused> {
    delete_text(database, key).await?;
    let prefix = text_prefix(key);
    for (index, slice) in slices(text).enumerate() {
        database.put(&format!("{prefix}{index}"), text[slice].as_bytes()).await?;
    }
    let head = TextHead { stamp: stamp.into(), slices: slices(text).count(), bytes: text.len() };
    put_json(database, &format!("{prefix}head"), &head).await
}

pub(super) async fn delete_text(database: &impl Transaction, key: &str) -> Result<(), Refused> {
    database.delete_all(&text_prefix(key)).await
}
