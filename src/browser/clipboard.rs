//! Copying. `navigator.clipboard` is missing on a school's plain-HTTP server, so this uses the copy command.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlDocument};

/// Puts one content on the clipboard in several `(media type, text)` forms, and says whether the browser allowed it.
pub fn copy(forms: Vec<(&'static str, String)>) -> bool {
    let _filler = EventListener::new_with_options(
        &document(),
        "copy",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
                forms.iter().for_each(|(media_type, text)| drop(data.set_data(media_type, text)));
                event.prevent_default();
            }
        },
    );
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
