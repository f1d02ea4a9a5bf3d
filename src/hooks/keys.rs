//! Keys for a whole page, which stay out of the way of whatever has the focus.

use super::latest::use_latest;
use crate::browser::dom;
use crate::browser::tasks::soon;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub fn is_clicker(key: &str) -> bool {
    matches!(key, "PageUp" | "PageDown")
}

fn belongs_to_focus(key: &str, focus: &Element) -> bool {
    let is = |selector: &str| dom::is(focus, selector);
    is("textarea")
        || match key {
            // A presenter's clicker must still work after the teacher has used a field, a menu or a slider.
            _ if is_clicker(key) => false,
            _ if is("input[type=text]") => true,
            // The shell has just taken the focus from a control that was pressed by mouse or finger.
            _ if !dom::has_focus(focus) => false,
            " " | "Enter" => is("button, summary, select, input") || (key == "Enter" && is("a")),
            _ => key.len() > 1 && is("select, input[type=range]"),
        }
}

fn is_for_focus(event: &KeyboardEvent) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|focus| belongs_to_focus(&event.key(), &focus))
}

/// Listens for the keys that are no shortcut of the browser's, either while a dialog is open or while none is.
#[hook]
fn use_key_events(phase: EventListenerPhase, in_dialog: bool, on_event: Callback<KeyboardEvent>) {
    let on_event = use_latest(on_event);
    // Not an effect, which on a busy page runs only after the page is on screen and may have missed a key.
    use_memo((), |()| {
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            if !(event.ctrl_key() || event.alt_key() || event.meta_key()) && dom::has_open_dialog() == in_dialog {
                on_event.emit(event.clone());
            }
        })
    });
}

/// Offers each key to `on_key`, by its `KeyboardEvent.key` and with letters in lower case. It says whether it used it.
#[hook]
pub fn use_keys(on_key: Callback<String, bool>) {
    use_key_events(EventListenerPhase::Bubble, false, offering_to(on_key));
}

/// The same for a dialog's own keys.
#[hook]
pub fn use_dialog_keys(on_key: Callback<String, bool>) {
    use_key_events(EventListenerPhase::Bubble, true, offering_to(on_key));
}

fn offering_to(on_key: Callback<String, bool>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let key = event.key();
        if !is_for_focus(&event) && on_key.emit(if key.len() == 1 { key.to_ascii_lowercase() } else { key }) {
            event.prevent_default();
        }
    })
}

/// For what stands around a page. `on_key` is asked first, and gets the clicker even from a text area. A key that it
/// uses never reaches the page, and `on_page_key` tells of one that the page used.
#[hook]
pub fn use_keys_before_page(on_key: Callback<String, bool>, on_page_key: Callback<()>) {
    let on_event = move |event: KeyboardEvent| {
        if (is_clicker(&event.key()) || !is_for_focus(&event)) && on_key.emit(event.key()) {
            event.prevent_default();
            event.stop_propagation();
            return;
        }
        let on_page_key = on_page_key.clone();
        soon(move || {
            if event.default_prevented() && !dom::has_open_dialog() {
                on_page_key.emit(());
            }
        });
    };
    use_key_events(EventListenerPhase::Capture, false, on_event.into());
}
