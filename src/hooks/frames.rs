//! Time, which passes only while something is moving.

use super::latest::use_latest;
use gloo::timers::callback::Interval;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

/// A hidden tab gets no frames. When it returns, the gap counts as no more than this.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

/// Asks for frames until `running` is dropped.
fn request_next(running: Weak<()>, last_ms: Option<f64>, on_frame: Callback<f64>) {
    let callback = Closure::once_into_js(move |now_ms: f64| {
        if running.strong_count() > 0 {
            let seconds = last_ms.map_or(0.0, |last_ms| (now_ms - last_ms) / 1000.0);
            on_frame.emit(seconds.clamp(0.0, LONGEST_FRAME_SECONDS));
            request_next(running, Some(now_ms), on_frame);
        }
    });
    let _ = gloo::utils::window().request_animation_frame(callback.unchecked_ref());
}

/// Calls back with the seconds since the last frame, for as long as `is_moving`.
#[hook]
pub fn use_frames(is_moving: bool, on_frame: Callback<f64>) {
    let on_frame = use_latest(on_frame);
    use_effect_with(is_moving, |&is_moving| {
        let running = Rc::new(());
        if is_moving {
            request_next(Rc::downgrade(&running), None, on_frame);
        }
        move || drop(running)
    });
}

/// Calls back every so many milliseconds, unless that is `None`.
#[hook]
pub fn use_interval(period_ms: Option<u32>, on_tick: Callback<()>) {
    let on_tick = use_latest(on_tick);
    use_effect_with(period_ms, |period_ms| {
        let interval = period_ms.map(|period_ms| Interval::new(period_ms, move || on_tick.emit(())));
        move || drop(interval)
    });
}
