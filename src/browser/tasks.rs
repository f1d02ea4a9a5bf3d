//! Giving the browser a turn between steps of long work.

use futures::channel::oneshot;
use futures::future::{AbortHandle, abortable};
use futures::{Stream, StreamExt, stream};
use gloo::events::EventListener;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use web_sys::{MessageChannel, Performance};

/// Half a frame.
pub const SLICE_MS: f64 = 8.0;

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    static PERFORMANCE: Option<Performance> = gloo::utils::window().performance();
    /// A message comes back in 0.05 ms, where `setTimeout(0)` takes 4.
    static CHANNEL: Option<MessageChannel> = MessageChannel::new().ok().inspect(|channel| {
        EventListener::new(&channel.port1(), "message", |_| {
            if let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                task();
            }
        })
        .forget();
        channel.port1().start();
    });
}

pub fn now_ms() -> f64 {
    PERFORMANCE.with(|performance| performance.as_ref().map_or_else(js_sys::Date::now, Performance::now))
}

/// Runs the task after the browser has had a chance to paint and to handle input.
pub fn soon(task: impl FnOnce() + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(task)));
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.port2().post_message(&wasm_bindgen::JsValue::NULL)));
}

/// Waits for the next such turn.
pub async fn yield_to_browser() {
    let (sender, turn) = oneshot::channel();
    soon(move || _ = sender.send(()));
    let _ = turn.await;
}

/// Calls `step` until it says that it is finished, and gives the browser a turn after each slice of time.
pub async fn in_slices(mut step: impl FnMut() -> bool) {
    let mut deadline = now_ms() + SLICE_MS;
    while !step() {
        if now_ms() > deadline {
            yield_to_browser().await;
            deadline = now_ms() + SLICE_MS;
        }
    }
}

/// Does the work for each item, so many at a time, and gives the outcomes as they come.
pub fn in_lanes<Item, Work: Future>(
    lanes: usize,
    items: Vec<Item>,
    work: impl Fn(Item) -> Work + Clone,
) -> impl Stream<Item = Work::Output> {
    let waiting = Rc::new(RefCell::new(items.into_iter()));
    stream::select_all((0..lanes).map(|_| {
        let waiting = waiting.clone();
        Box::pin(stream::iter(std::iter::from_fn(move || waiting.borrow_mut().next())).then(work.clone()))
    }))
}

/// A future that runs by itself, until this is dropped.
#[must_use = "dropping it cancels the future"]
pub struct Spawned(AbortHandle);

impl Drop for Spawned {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub fn spawn(future: impl Future<Output = ()> + 'static) -> Spawned {
    let (future, handle) = abortable(future);
    wasm_bindgen_futures::spawn_local(async { _ = future.await });
    Spawned(handle)
}
