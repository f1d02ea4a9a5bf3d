//! A control that was pressed by mouse or finger does not keep the keys. One that was reached by Tab does.

use crate::browser::dom;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

const TEXT_FIELDS: &str = "textarea, input[type=text]";
const CONTROLS: &str = "button, summary, a, label, select, input";
const KEYS_OF_CONTROLS: [&str; 10] =
    [" ", "Enter", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

/// The rule holds until the listeners are dropped. They run before those of the pages.
pub fn give_keys_back() -> [EventListener; 2] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let pressed: Rc<RefCell<Option<Element>>> = Rc::default();
    let noted = pressed.clone();
    // A dialog gives the focus back to the control that opened it, so what happens inside one changes nothing.
    let on_press = move |event: &Event| {
        if !dom::has_open_dialog() {
            noted.replace(dom::around_target(event, CONTROLS));
        }
    };
    let on_key = move |event: &Event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|_| !dom::has_open_dialog()) {
            if event.key() == "Tab" {
                pressed.take();
            }
            let pressed = pressed.borrow().clone();
            release_focus(event, pressed);
        }
    };
    [
        EventListener::new_with_options(&window(), "pointerdown", options, on_press),
        EventListener::new_with_options(&window(), "keydown", options, on_key),
    ]
}

fn release_focus(event: &KeyboardEvent, pressed: Option<Element>) {
    let Some(focus) = event.target_dyn_into::<HtmlElement>() else { return };
    let key = event.key();
    if event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing() {
        return;
    }
    if dom::is(&focus, TEXT_FIELDS) {
        if key == "Escape" {
            let _ = focus.blur();
        }
        return;
    }
    let was_pressed = pressed.is_some_and(|pressed| pressed.contains(Some(&focus)));
    // A menu takes letters too.
    if was_pressed && (KEYS_OF_CONTROLS.contains(&key.as_str()) || key.chars().count() == 1) {
        event.prevent_default();
        let _ = focus.blur();
    }
}
