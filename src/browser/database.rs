//! Large texts in IndexedDB, as blobs of UTF-8, which the browser stores without holding up the page.

use super::blob::{BlobWriter, PART_BYTES, read_utf8};
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const NAME: &str = "common-programs";
const VERSION: u32 = 1;
const STORE: &str = "texts";

async fn settled(mut listen: impl FnMut(Option<&Function>, Option<&Function>)) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| listen(Some(&resolve), Some(&reject)))).await
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    settled(|resolve, reject| {
        request.set_onsuccess(resolve);
        request.set_onerror(reject);
    })
    .await?;
    request.result()
}

async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let request = gloo::utils::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let _upgrade = gloo::events::EventListener::new(&request, "upgradeneeded", move |_| {
        let _ =
            opening.result().and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    let database: IdbDatabase = result_of(&request).await?.unchecked_into();
    let store = database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE);
    // It stays open until the transaction is over.
    database.close();
    store
}

pub async fn get(key: &str) -> Option<String> {
    let request = open(IdbTransactionMode::Readonly).await.ok()?.get(&key.into()).ok()?;
    let stored = Some(result_of(&request).await.ok()?).filter(JsValue::is_object)?;
    // The format also allows an array of bytes.
    read_utf8(&Blob::new_with_blob_sequence(&Array::of1(&stored)).ok()?).await
}

/// Says whether the text was stored. A full disk shows only when the transaction ends.
pub async fn set(key: &str, text: &str) -> bool {
    let (mut content, mut parts) = (BlobWriter::default(), text.as_bytes().chunks(PART_BYTES));
    super::tasks::in_slices(|| parts.next().map(|part| content.write(part)).is_none()).await;
    let Some(blob) = content.blob("text/plain") else { return false };
    let Ok(store) = open(IdbTransactionMode::Readwrite).await else { return false };
    let transaction = store.transaction();
    let is_put = store.put_with_key(&blob, &key.into()).is_ok();
    let ending = settled(|resolve, reject| {
        transaction.set_oncomplete(resolve);
        transaction.set_onabort(reject);
    });
    is_put && ending.await.is_ok()
}
