//! Small values in `localStorage`, which may be blocked or full.

use web_sys::Storage;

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

pub fn is_blocked() -> bool {
    storage().is_none()
}
