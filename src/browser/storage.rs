//! Small values in `localStorage`, which may be blocked or full.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

const PREFIX: &str = "common-programs/";

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok().flatten()
}

/// Says whether the value was stored.
pub fn set(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

pub fn keys_starting_with(start: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = js_sys::Object::keys(&storage).to_vec().into_iter().filter_map(|key| key.as_string());
    all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).filter(|key| key.starts_with(start)).collect()
}

/// Calls back with each key that another tab changes, and with an empty one when it clears them all.
pub fn on_change_elsewhere(callback: impl Fn(&str) + 'static) -> EventListener {
    EventListener::new(&gloo::utils::window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_else(|| PREFIX.into());
        if let Some(key) = key.strip_prefix(PREFIX) {
            callback(key);
        }
    })
}
