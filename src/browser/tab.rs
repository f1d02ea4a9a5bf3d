//! What lasts as long as this tab: small values in `sessionStorage`, which may be blocked or full.

use gloo::utils::window;
use js_sys::Reflect;
use web_sys::Storage;

const PREFIX: &str = "common-programs/";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub fn set(key: &str, value: &str) {
    let key = format!("{PREFIX}{key}");
    if let Some(storage) = storage()
        && storage.set_item(&key, value).is_err()
    {
        // No value is better than an old one.
        let _ = storage.remove_item(&key);
    }
}

pub fn was_reloaded() -> bool {
    let navigation = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    navigation
        .and_then(|navigation| Reflect::get(&navigation, &"type".into()).ok())
        .is_some_and(|kind| kind == "reload")
}
