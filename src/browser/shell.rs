//! What `assets/boot.js` offers. It runs outside wasm, so it still works after a crash.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = commonPrograms)]
extern "C" {
    /// Replaces the page with the crash screen.
    pub fn crash(message: &str, link: &str);

    /// A new `Worker`. Its files are fetched for the first one.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub async fn start_worker() -> Result<JsValue, JsValue>;

    /// The whole app as one HTML file.
    #[wasm_bindgen(catch, js_name = offlineCopy)]
    pub async fn offline_copy() -> Result<JsValue, JsValue>;
}
