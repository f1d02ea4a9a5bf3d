//! A key, a press or a departure always meets a page that is up to date.
//!
//! After 16 ms of work Yew pauses until a timer fires, and browsers let input go before timers. On a slow machine the
//! page would fall many keys behind, and a reload would lose them.

use crate::browser::dom;
use futures::FutureExt;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;

/// None of these can fire while Yew is at work, as `blur` and `click` can.
const EVENTS: [&str; 4] = ["keydown", "pointerdown", "hashchange", "pagehide"];

/// The rule holds until the listeners are dropped. They have to be the first ones.
pub fn catch_up_before_input() -> [EventListener; EVENTS.len()] {
    let first = EventListenerOptions::run_in_capture_phase();
    EVENTS.map(|event| EventListener::new_with_options(&window(), event, first, |_| catch_up()))
}

fn catch_up() {
    let has_crashed = dom::find("#app[hidden]").is_some();
    if !has_crashed {
        // It does all the waiting work when it is first polled.
        yew::scheduler::flush().now_or_never();
    }
}
