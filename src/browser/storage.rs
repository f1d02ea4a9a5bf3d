//! Small values in the browser's storage, which may be blocked or full.

use base::params::Params;
use base::version::{Unopened, Version};
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

const PREFIX: &str = "common-programs/";

/// How long a value lasts.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// For good, in `localStorage`, which all tabs share.
    Lasting,
    /// As long as this tab, in `sessionStorage`.
    Tab,
}

impl Storage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Lasting => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.area()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    /// Says whether the value was stored.
    pub fn set(self, key: &str, value: &str) -> bool {
        let is_stored = self.area().is_some_and(|area| area.set_item(&format!("{PREFIX}{key}"), value).is_ok());
        // A tab notes what is on screen, and no note is better than an old one.
        if !is_stored && self == Self::Tab {
            self.remove(key);
        }
        is_stored
    }

    pub fn remove(self, key: &str) {
        let _ = self.area().map(|area| area.remove_item(&format!("{PREFIX}{key}")));
    }

    pub fn keys_starting_with(self, start: &str) -> Vec<String> {
        let Some(area) = self.area() else { return Vec::new() };
        let all = js_sys::Object::keys(&area).to_vec().into_iter().filter_map(|key| key.as_string());
        all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).filter(|key| key.starts_with(start)).collect()
    }
}

/// A stored value of the form `v=1&name=value`.
pub struct Record<'a> {
    pub storage: Storage,
    pub key: &'a str,
    pub version: Version,
}

impl Record<'_> {
    /// `None` if nothing is stored.
    pub fn open(&self) -> Option<Result<Params, Unopened>> {
        self.storage.get(self.key).map(|text| self.version.open_record(&text))
    }

    /// What does not open counts as empty.
    pub fn read(&self) -> Params {
        self.open().and_then(Result::ok).unwrap_or_default()
    }

    /// Says whether the values were stored. Those of a later release are never written over.
    pub fn write(&self, values: &Params) -> bool {
        let record = self.version.stamped(Params::default()).and(values);
        !matches!(self.open(), Some(Err(Unopened::Later(_)))) && self.storage.set(self.key, &record.to_string())
    }
}

/// Calls back with each key that another tab changes, and with an empty one when it clears them all.
pub fn on_change_elsewhere(callback: impl Fn(&str) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_else(|| PREFIX.into());
        if let Some(key) = key.strip_prefix(PREFIX) {
            callback(key);
        }
    })
}
