//! The second tap of a double tap never makes a second move, nor presses a control that the first one brought under
//! the finger. A button that makes a move says so by the class `move`.

use crate::browser::dom;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

const DOUBLE_TAP_MS: f64 = 450.0;

struct Tap {
    time_ms: f64,
    x: f64,
    y: f64,
    scrolled: f64,
    control: Element,
    /// These two as they were then, since one element may serve as one button after another.
    test_id: Option<String>,
    label: Option<String>,
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        let control = dom::around_target(event, "button, a, summary")?;
        Some(Self {
            time_ms: event.time_stamp(),
            x: event.client_x().into(),
            y: event.client_y().into(),
            scrolled: window().scroll_y().ok()?,
            test_id: control.get_attribute("data-testid"),
            label: control.get_attribute("aria-label").or_else(|| control.text_content()),
            control,
        })
    }

    fn strays_after(&self, first: &Self) -> bool {
        let area = self.control.get_bounding_client_rect();
        let is_under_first_tap = self.scrolled == first.scrolled
            && (area.left()..area.right()).contains(&first.x)
            && (area.top()..area.bottom()).contains(&first.y);
        let is_another = self.test_id != first.test_id || (self.control != first.control && self.label != first.label);
        self.time_ms - first.time_ms < DOUBLE_TAP_MS
            && is_under_first_tap
            && (is_another || dom::is(&self.control, ".move"))
    }
}

/// A browser counts the clicks of a mouse, but not always the taps of a finger.
fn may_be_second_tap(event: &MouseEvent) -> bool {
    event.detail() > 1 || Reflect::get(event, &"pointerType".into()).is_ok_and(|kind| kind != "mouse")
}

/// The rule holds until the listener is dropped.
pub fn ignore_stray_taps() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut last: Option<Tap> = None;
    EventListener::new_with_options(&window(), "click", options, move |event| {
        // A click that a key makes has a count of 0.
        let Some(event) = event.dyn_ref::<MouseEvent>().filter(|event| event.detail() > 0) else { return };
        let tap = Tap::of(event);
        match (&tap, &last) {
            (Some(tap), Some(first)) if may_be_second_tap(event) && tap.strays_after(first) => {
                event.prevent_default();
                event.stop_propagation();
            }
            _ => last = tap,
        }
    })
}
