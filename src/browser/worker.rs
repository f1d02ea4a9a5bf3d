//! Asking the worker in `src/bin/worker.rs`. Dropping a question that is under way ends its worker.

use super::shell;
use super::tasks::now_ms;
use calls::{AnyCall, Call};
use futures::channel::oneshot;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Function};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Worker};

/// A worker never gives memory back, so one that is no longer needed is ended.
const IDLE_LIFE_MS: u32 = 20_000;
/// A browser is slow to free an ended worker's memory, and refuses more after a hundred or so. In a burst of input, a
/// question therefore waits this long for its worker, and is mostly dropped by then.
const BURST_GAP_MS: u32 = 200;
const CANNOT_START: &str =
    "A part of the app could not be loaded. Check the connection and try again, or reload the page.";
const UNREADABLE: &str = "It could not be read. Is it a folder, or has it been moved?";
const STOPPED: &str = "The work stopped unexpectedly. The input may be damaged, or too large for this device.";

#[wasm_bindgen]
extern "C" {
    /// What `assets/worker-loop.js` sends back.
    type Message;
    #[wasm_bindgen(method, getter)]
    fn answer(this: &Message) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn attachment(this: &Message) -> Blob;
}

pub struct Reply<Answer> {
    pub answer: Answer,
    /// What is too large to go into the answer.
    pub attachment: Blob,
}

struct RunningWorker(Worker);

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

struct IdleWorker {
    worker: RunningWorker,
    _retirement: Timeout,
}

thread_local!(static IDLE: RefCell<Option<IdleWorker>> = RefCell::default());

/// How many things this machine can do at a time.
pub fn cores() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).max(1)
}

/// The error is a message for the user.
pub async fn ask<Asked: Call>(call: Asked, file: Option<&Blob>) -> Result<Reply<Asked::Answer>, String> {
    // In Safari, the offline copy's worker cannot read a Blob, so it is handed the bytes.
    let buffers = Array::new();
    if let Some(file) = file {
        buffers.push(&JsFuture::from(file.array_buffer()).await.map_err(|_| UNREADABLE)?);
    }
    let worker = Reserved::new().await?;
    let reply = worker.ask(call, &buffers).await?;
    worker.release();
    Ok(reply)
}

/// A worker that nobody else gets until it is released, for calls that build on each other.
pub(super) struct Reserved(RunningWorker);

impl Reserved {
    pub(super) async fn new() -> Result<Self, String> {
        Ok(Self(match IDLE.take() {
            Some(idle) => idle.worker,
            None => new_worker().await.map_err(|_| CANNOT_START)?,
        }))
    }

    pub(super) async fn ask<Asked: Call>(&self, call: Asked, buffers: &Array) -> Result<Reply<Asked::Answer>, String> {
        let call = serde_json::to_string::<AnyCall>(&call.into()).map_err(|error| error.to_string())?;
        let call = Array::of1(&call.into()).concat(buffers);
        let message = exchange(&self.0.0, &call, buffers).await.ok_or(CANNOT_START)?;
        let answer = base::json::read(&message.answer().ok_or(STOPPED)?).map_err(|error| error.to_string())?;
        Ok(Reply { answer, attachment: message.attachment() })
    }

    pub(super) fn release(self) {
        IDLE.set(Some(IdleWorker { worker: self.0, _retirement: Timeout::new(IDLE_LIFE_MS, || drop(IDLE.take())) }));
    }
}

async fn new_worker() -> Result<RunningWorker, JsValue> {
    thread_local!(static WANTED_MS: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) });
    if now_ms() - WANTED_MS.replace(now_ms()) < BURST_GAP_MS.into() {
        let (sender, calm) = oneshot::channel();
        let _pause = Timeout::new(BURST_GAP_MS, move || _ = sender.send(()));
        let _ = calm.await;
    }
    let start: Function = shell::worker_starter().await?.unchecked_into();
    Ok(RunningWorker(start.call0(&JsValue::NULL)?.unchecked_into()))
}

/// Sends a message and waits for the next one back. `None` if the browser refuses to run the worker.
async fn exchange(worker: &Worker, call: &JsValue, moved: &Array) -> Option<Message> {
    let (sender, received) = oneshot::channel();
    let sender = Rc::new(Cell::new(Some(sender)));
    let _listeners = ["message", "error"].map(|kind| {
        let sender = sender.clone();
        EventListener::once(worker, kind, move |event| {
            let message = event.dyn_ref::<MessageEvent>().map(|event| event.data().unchecked_into());
            let _ = sender.take().map(|sender| sender.send(message));
        })
    });
    worker.post_message_with_transfer(call, moved).ok()?;
    received.await.ok()?
}
