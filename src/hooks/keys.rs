//! Keys for a whole page, which stay out of the way of whatever has the focus.

use super::latest::use_latest;
use crate::browser::dom;
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

fn belongs_to_focus(key: &str, focus: &Element) -> bool {
    let is = |selector: &str| dom::is(focus, selector);
    is("textarea")
        || match key {
            // A presenter's clicker must still work after the teacher has used a field, a menu or a slider.
            "PageUp" | "PageDown" => false,
            _ if is("input[type=text]") => true,
            // The shell has just taken the focus from a control that was pressed by mouse or finger.
            _ if !dom::has_focus(focus) => false,
            " " | "Enter" => is("button, summary, select, input") || (key == "Enter" && is("a")),
            _ => key.len() > 1 && is("select, input[type=range]"),
        }
}

/// Offers each key to `on_key`, by its `KeyboardEvent.key` and with letters in lower case. It says whether it used it.
#[hook]
pub fn use_keys(on_key: Callback<String, bool>) {
    let on_key = use_latest(on_key);
    // Not an effect, which on a busy page runs only after the page is on screen and may have missed a key.
    use_memo((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let key = event.key();
            let is_taken = event.ctrl_key() || event.alt_key() || event.meta_key() || dom::has_open_dialog();
            if is_taken || event.target_dyn_into::<Element>().is_some_and(|focus| belongs_to_focus(&key, &focus)) {
                return;
            }
            if on_key.emit(if key.len() == 1 { key.to_ascii_lowercase() } else { key }) {
                event.prevent_default();
            }
        })
    });
}
