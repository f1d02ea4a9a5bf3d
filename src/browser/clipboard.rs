//! Copying. `navigator.clipboard` is missing on a school's plain-HTTP server, so this uses the copy command.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlDocument};

/// One form of what is copied.
pub struct Form {
    pub media_type: &'static str,
    pub text: String,
}

/// Puts one content on the clipboard in several forms, and says whether the browser allowed it.
pub fn copy(forms: Vec<Form>) -> bool {
    let _filler = EventListener::new_with_options(
        &document(),
        "copy",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
                for form in &forms {
                    let _ = data.set_data(form.media_type, &form.text);
                }
                event.prevent_default();
            }
        },
    );
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
