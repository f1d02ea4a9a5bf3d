//! CC-CEDICT, where the host has put it beside the site.
//!
//! The site comes with an empty file of that name, since asking for a file that is not there puts an error into the
//! browser's console.

use gloo::utils::window;
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File};

const NAME: &str = "cedict.txt.gz";
/// A host may compress even an empty file.
const MOST_BYTES_OF_EMPTY: f64 = 50.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn fetch(address: &str, options: &JsValue) -> Result<JsValue, JsValue>;

    type Response;
    #[wasm_bindgen(method, getter)]
    fn ok(this: &Response) -> bool;
    #[wasm_bindgen(method, getter)]
    fn headers(this: &Response) -> Headers;
    #[wasm_bindgen(method, catch)]
    async fn blob(this: &Response) -> Result<JsValue, JsValue>;

    type Headers;
    #[wasm_bindgen(method)]
    fn get(this: &Headers, name: &str) -> Option<String>;
}

async fn ask(method: &str) -> Option<Response> {
    let options = JSON::parse(&format!(r#"{{"method":"{method}","mode":"same-origin","cache":"no-cache"}}"#)).ok()?;
    let response: Response = fetch(NAME, &options).await.ok()?.unchecked_into();
    // Some hosts answer for a missing file with a page.
    let is_page = response.headers().get("content-type").is_some_and(|kind| kind.contains("html"));
    (response.ok() && !is_page).then_some(response)
}

pub async fn download() -> Option<File> {
    let blob: Blob = ask("GET").await?.blob().await.ok()?.unchecked_into();
    File::new_with_blob_sequence(&Array::of1(&blob), NAME).ok()
}

pub async fn is_there() -> bool {
    let is_served = window().location().protocol().is_ok_and(|protocol| protocol.starts_with("http"));
    if !is_served || !window().navigator().on_line() {
        return false;
    }
    let Some(response) = ask("HEAD").await else { return false };
    let bytes = match response.headers().get("content-length") {
        Some(length) => length.parse().ok(),
        None => download().await.map(|file| file.size()),
    };
    bytes.is_some_and(|bytes| bytes > MOST_BYTES_OF_EMPTY)
}
