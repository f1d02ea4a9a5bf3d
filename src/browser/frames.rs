//! Time, which passes only while something is moving.

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Interval;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// A hidden tab gets no frames. When it returns, the gap counts as no more than this.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

type Request = Rc<RefCell<Option<AnimationFrame>>>;

fn request_next(request: &Request, last_ms: Option<f64>, on_frame: Callback<f64>) {
    let pending = Rc::downgrade(request);
    *request.borrow_mut() = Some(request_animation_frame(move |now_ms| {
        on_frame.emit(last_ms.map_or(0.0, |last_ms| ((now_ms - last_ms) / 1000.0).clamp(0.0, LONGEST_FRAME_SECONDS)));
        if let Some(request) = pending.upgrade() {
            request_next(&request, Some(now_ms), on_frame);
        }
    }));
}

/// Calls back with the seconds since the last frame, for as long as `is_moving`.
#[hook]
pub fn use_frames(is_moving: bool, on_frame: Callback<f64>) {
    use_effect_with(is_moving, |&is_moving| {
        let request = Request::default();
        if is_moving {
            request_next(&request, None, on_frame);
        }
        move || drop(request)
    });
}

/// Calls back every so many milliseconds, unless that is `None`.
#[hook]
pub fn use_interval(period_ms: Option<u32>, on_tick: Callback<()>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_tick);
    use_effect_with(period_ms, |period_ms| {
        let interval =
            period_ms.map(|period_ms| Interval::new(period_ms, move || Callback::clone(&latest.borrow()).emit(())));
        move || drop(interval)
    });
}

pub fn prefers_reduced_motion() -> bool {
    thread_local!(static QUERY: Option<web_sys::MediaQueryList> = super::dom::media("(prefers-reduced-motion: reduce)"));
    QUERY.with(|query| query.as_ref().is_some_and(web_sys::MediaQueryList::matches))
}
