//! Fetching CC-CEDICT from beside the site, where `scripts/add-dictionary` puts it.

use crate::browser::address;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ReadableStream, ReadableStreamDefaultReader};

pub const ADDRESS: &str = "on-need/cedict/2024-06-07/cedict.txt.gz";
/// For the progress bar alone. Not every host says how long a file is.
const USUAL_BYTES: f64 = 3_850_000.0;
const NOT_FETCHED: &str = "The dictionary could not be fetched. Check the connection and try again.";
const NOT_IN_COPY: &str = "The offline copy has no dictionary. Open CC-CEDICT’s file under “Dictionary”, below.";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn fetch(address: &str) -> Result<JsValue, JsValue>;

    type Response;
    #[wasm_bindgen(method, getter)]
    fn ok(this: &Response) -> bool;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Response) -> ReadableStream;
}

/// `on_share` is told how much has come, from 0 to 1. The error is a message for the user.
pub async fn download(on_share: impl Fn(f64)) -> Result<File, &'static str> {
    if address::is_offline_copy() {
        return Err(NOT_IN_COPY);
    }
    fetched(on_share).await.ok_or(NOT_FETCHED)
}

async fn fetched(on_share: impl Fn(f64)) -> Option<File> {
    let response = Some(fetch(ADDRESS).await.ok()?.unchecked_into::<Response>()).filter(Response::ok)?;
    let reader: ReadableStreamDefaultReader = response.body().get_reader().unchecked_into();
    let (parts, mut bytes) = (Array::new(), 0.0);
    while let Ok(part) =
        Reflect::get(&JsFuture::from(reader.read()).await.ok()?, &"value".into()).ok()?.dyn_into::<Uint8Array>()
    {
        parts.push(&part);
        bytes += f64::from(part.length());
        on_share((bytes / USUAL_BYTES).min(1.0));
    }
    File::new_with_u8_array_sequence(&parts, "CC-CEDICT").ok()
}
