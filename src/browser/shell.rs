//! What `assets/boot.js` offers. It runs outside wasm, so it still works after a crash.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = commonPrograms)]
extern "C" {
    /// Replaces the page with the crash screen.
    pub fn crash(message: &str, link: &str);

    /// Fetches the worker's files, once, and gives a function that starts a `Worker`.
    #[wasm_bindgen(catch, js_name = workerStarter)]
    pub async fn worker_starter() -> Result<JsValue, JsValue>;

    /// The whole app as one HTML file.
    #[wasm_bindgen(catch, js_name = offlineCopy)]
    pub async fn offline_copy() -> Result<JsValue, JsValue>;
}
