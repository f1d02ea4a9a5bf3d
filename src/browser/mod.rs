//! Thin wrappers around the browser. They know nothing of the programs.

pub mod address;
pub mod blob;
pub mod clipboard;
pub mod database;
pub mod dom;
pub mod files;
pub mod folders;
pub mod on_need;
pub mod output;
pub mod picture;
pub mod python;
pub mod shell;
pub mod storage;
pub mod tasks;
pub mod worker;

/// A fresh seed for a case or a secret.
pub fn random_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

/// The whole minutes since midnight, by the user's own clock.
pub fn minute_of_day() -> u64 {
    let now = js_sys::Date::new_0();
    (now.get_hours() * 60 + now.get_minutes()).into()
}

/// Whether the user has reloaded the page, and not come to it in another way.
pub fn was_reloaded() -> bool {
    let performance = gloo::utils::window().performance();
    let navigation = performance.map(|performance| performance.get_entries_by_type("navigation").get(0));
    navigation
        .and_then(|navigation| js_sys::Reflect::get(&navigation, &"type".into()).ok())
        .is_some_and(|kind| kind == "reload")
}
