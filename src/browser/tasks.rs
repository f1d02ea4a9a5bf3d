//! Giving the browser a turn between pieces of work.

use gloo::events::EventListener;
use std::cell::RefCell;
use std::collections::VecDeque;
use web_sys::{MessageChannel, MessagePort, Performance};

/// Half a frame.
pub const SLICE_MS: f64 = 8.0;

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    static PERFORMANCE: Option<Performance> = gloo::utils::window().performance();
    /// A message comes back in 0.05 ms, where `setTimeout(0)` takes 4.
    static PORTS: Option<[MessagePort; 2]> = MessageChannel::new().ok().map(|channel| {
        EventListener::new(&channel.port1(), "message", |_| {
            if let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                task();
            }
        })
        .forget();
        channel.port1().start();
        [channel.port1(), channel.port2()]
    });
}

pub fn now_ms() -> f64 {
    PERFORMANCE.with(|performance| performance.as_ref().map_or_else(js_sys::Date::now, Performance::now))
}

/// Runs the task after the browser has had a chance to paint and to handle input.
pub fn soon(task: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(task));
    PORTS.with(|ports| ports.as_ref().map(|[_, sender]| sender.post_message(&wasm_bindgen::JsValue::NULL)));
}

/// Waits for the next such turn.
pub async fn breathe() {
    let turn = js_sys::Promise::new(&mut |resolve, _| soon(Box::new(move || drop(resolve.call0(&resolve)))));
    let _ = wasm_bindgen_futures::JsFuture::from(turn).await;
}

/// Calls `step` until it says that it is finished, and gives the browser a turn after each slice of time.
pub async fn in_slices(step: &mut dyn FnMut() -> bool) {
    let mut deadline = now_ms() + SLICE_MS;
    while !step() {
        if now_ms() > deadline {
            breathe().await;
            deadline = now_ms() + SLICE_MS;
        }
    }
}
