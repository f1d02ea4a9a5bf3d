//! Remembering a value from one render to the next.

use yew::prelude::*;

/// A callback that may be kept for good, and always calls the one from the latest render.
#[hook]
pub fn use_latest<Input, Answer>(callback: Callback<Input, Answer>) -> Callback<Input, Answer>
where
    Input: 'static,
    Answer: 'static,
{
    let latest = use_mut_ref(|| callback.clone());
    // Not in an effect: on a busy page, Yew lets events in before it runs those.
    latest.replace(callback);
    Callback::from(move |input| {
        let callback = latest.borrow().clone();
        callback.emit(input)
    })
}

/// The value, or else the last one that there was. A view can go on with it while the next is being worked out.
#[hook]
pub fn use_last_some<T>(value: Option<T>) -> Option<T>
where
    T: Clone + 'static,
{
    let last = use_mut_ref(|| None);
    let shown = value.or_else(|| last.borrow().clone());
    let remembered = shown.clone();
    use_effect(move || *last.borrow_mut() = remembered);
    shown
}
