//! IndexedDB, as one store of keys and bytes. Bytes and not blobs, which a private Safari window refuses.

use super::blob::read_utf8;
use base::database::{Refused, Transaction};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const NAME: &str = "common-programs";
const VERSION: u32 = 1;
const STORE: &str = "texts";
/// A browser may leave a request to open unanswered for good.
const PATIENCE_MS: u32 = 10_000;
/// After so much has been written the browser gets a turn. A record counts as at least the second.
const BYTES_PER_TURN: usize = 256 * 1024;
const LEAST_RECORD_BYTES: usize = 4 * 1024;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = IDBKeyRange, js_name = bound)]
    fn key_range(first: &str, last: &str) -> Result<JsValue, JsValue>;
}

fn starting_with(prefix: &str) -> Result<JsValue, Refused> {
    key_range(prefix, &format!("{prefix}\u{FFFF}")).map_err(refused)
}

async fn result_of(request: Result<IdbRequest, JsValue>) -> Result<JsValue, Refused> {
    let request = request.map_err(refused)?;
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await.map_err(refused)?;
    request.result().map_err(refused)
}

/// Whatever else stands in the place of bytes counts as none.
fn bytes_of(value: JsValue) -> Vec<u8> {
    value.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).unwrap_or_default()
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let request = gloo::utils::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let upgrade = EventListener::once(&request, "upgradeneeded", move |_| {
        let database = opening.result().map(JsCast::unchecked_into::<IdbDatabase>);
        let _ = database.and_then(|database| database.create_object_store(STORE));
    });
    let mut patience = None;
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        patience = Some(Timeout::new(PATIENCE_MS, move || drop(reject.call0(&JsValue::NULL))));
    });
    if let Err(refusal) = JsFuture::from(answered).await {
        // The browser may still get round to it, and must not then make a database with no store.
        upgrade.forget();
        return Err(refusal);
    }
    drop(patience);
    Ok(request.result()?.unchecked_into())
}

/// It ends by itself if anything but its own methods is awaited.
pub struct BrowserTransaction {
    store: IdbObjectStore,
    ending: Promise,
    bytes_since_turn: Cell<usize>,
}

fn refused(_: JsValue) -> Refused {
    Refused
}

pub async fn begin() -> Result<BrowserTransaction, Refused> {
    let database = open().await.map_err(refused)?;
    let transaction = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite);
    // It stays open until the transaction is over.
    database.close();
    let transaction = transaction.map_err(refused)?;
    let ending = Promise::new(&mut |resolve, _| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&resolve));
    });
    let store = transaction.object_store(STORE).map_err(refused)?;
    Ok(BrowserTransaction { store, ending, bytes_since_turn: Cell::new(0) })
}

impl BrowserTransaction {
    async fn value(&self, key: &str) -> Result<Option<JsValue>, Refused> {
        Ok(Some(result_of(self.store.get(&key.into())).await?).filter(|value| !value.is_undefined()))
    }
}

impl Transaction for BrowserTransaction {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Refused> {
        Ok(self.value(key).await?.map(bytes_of))
    }

    async fn get_all(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, Refused> {
        let range = starting_with(prefix)?;
        let keys: Array = result_of(self.store.get_all_keys_with_key(&range)).await?.unchecked_into();
        let values: Array = result_of(self.store.get_all_with_key(&range)).await?.unchecked_into();
        Ok(keys.iter().map(|key| key.as_string().unwrap_or_default()).zip(values.iter().map(bytes_of)).collect())
    }

    async fn put(&self, key: &str, value: &[u8]) -> Result<(), Refused> {
        let request = self.store.put_with_key(&Uint8Array::from(value), &key.into());
        self.bytes_since_turn.update(|bytes| bytes + value.len().max(LEAST_RECORD_BYTES));
        if self.bytes_since_turn.get() < BYTES_PER_TURN {
            return request.map(drop).map_err(refused);
        }
        self.bytes_since_turn.set(0);
        result_of(request).await.map(drop)
    }

    async fn delete(&self, key: &str) -> Result<(), Refused> {
        self.store.delete(&key.into()).map(drop).map_err(refused)
    }

    async fn delete_all(&self, prefix: &str) -> Result<(), Refused> {
        self.store.delete(&starting_with(prefix)?).map(drop).map_err(refused)
    }

    async fn commit(self) -> Result<(), Refused> {
        let event: Event = JsFuture::from(self.ending.clone()).await.map_err(refused)?.unchecked_into();
        if event.type_() == "complete" { Ok(()) } else { Err(Refused) }
    }
}

impl Drop for BrowserTransaction {
    fn drop(&mut self) {
        // One that has ended refuses, which is as it should be.
        let _ = self.store.transaction().abort();
    }
}

/// A text that is stored whole, as a blob or as bytes of UTF-8. `None` if it is not there, or is something else.
pub async fn whole_text(key: &str) -> Result<Option<String>, Refused> {
    let transaction = begin().await?;
    let value = transaction.value(key).await?;
    transaction.commit().await?;
    let Some(value) = value.filter(|value| value.has_type::<Blob>() || value.has_type::<Uint8Array>()) else {
        return Ok(None);
    };
    read_utf8(&Blob::new_with_blob_sequence(&Array::of1(&value)).map_err(refused)?).await.map(Some).ok_or(Refused)
}

/// Asks the browser not to clear this site's storage when it runs short of room. Says whether it has agreed.
pub async fn ask_to_persist() -> bool {
    let Ok(asked) = gloo::utils::window().navigator().storage().persist() else { return false };
    JsFuture::from(asked).await.is_ok_and(|answer| answer.is_truthy())
}
