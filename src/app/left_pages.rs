//! Each page as it was left in this tab, so that the menu and a reload bring it back.

use crate::browser::address::{self, Address, HeldText};
use crate::browser::storage::{Record, Storage};
use crate::browser::was_reloaded;
use base::params::Params;
use base::version::Version;
use std::cell::RefCell;
use std::collections::HashMap;

/// Holds a route whose address bar was behind when the app was closed.
const BEHIND_KEY: &str = "behind";
/// The texts that the history had no room for, as they were when the app was closed.
const HELD: Record = Record { storage: Storage::Tab, key: "held-texts", version: Version(1) };
/// A tab's storage holds about 5 MB, which it shares with the markings.
const MOST_HELD_BYTES: usize = 2 * 1024 * 1024;

thread_local! {
    /// The tab's storage outlasts a reload, but may be blocked, and has no room for the largest texts.
    static LEFT: RefCell<HashMap<String, Address>> = RefCell::default();
}

fn with_record<Answer>(route: &str, action: impl FnOnce(Record) -> Answer) -> Answer {
    action(Record { storage: Storage::Tab, key: &format!("left/{route}"), version: Version(1) })
}

/// Notes the page that is on screen.
pub fn leave() {
    let address = address::current();
    let values = Params::default().with("params", &address.params).with("private", &address.private);
    with_record(&address.route, |record| record.write(&values));
    LEFT.with_borrow_mut(|left| left.insert(address.route.clone(), address));
}

pub fn as_left(route: &str) -> Option<Address> {
    LEFT.with_borrow(|left| left.get(route).cloned()).or_else(|| {
        let record = with_record(route, |record| record.read());
        let (params, private) = (Params::parse(record.get("params")?), Params::parse(record.get("private")?));
        Some(Address { route: route.into(), params, private, ..Address::default() })
    })
}

/// Goes to a page as it was left. Asking for the one that is on screen does nothing.
pub fn return_to(route: &str) {
    if route == address::current().route {
        return;
    }
    // Back has to find this page as it is now.
    if address::is_behind() {
        address::write();
    }
    let left = as_left(route);
    let params = left.as_ref().map(|left| left.params.clone()).unwrap_or_default();
    if let Some(left) = left {
        address::expect(left);
    }
    address::go(route, params);
}

/// Called when the app is closed or reloaded.
pub fn close() {
    leave();
    let Address { route, held, .. } = address::current();
    let has_room = held.iter().map(|held| held.text.len()).sum::<usize>() <= MOST_HELD_BYTES;
    let keeps_texts = !held.is_empty()
        && has_room
        && HELD.write(&held.iter().fold(Params::default(), |texts, held| texts.with(&held.name, &held.text)));
    Storage::Tab.set(BEHIND_KEY, if keeps_texts || address::may_reload_behind() { &route } else { "" });
}

/// Called at the start. After a reload, what was on screen outranks an address bar that lacks some of it.
pub fn reopen() {
    let behind = Storage::Tab.get(BEHIND_KEY).filter(|route| !route.is_empty() && was_reloaded());
    if let Some(left) = behind.and_then(|route| as_left(&route)) {
        let texts = HELD.read();
        let held = texts
            .iter()
            .filter(|(name, _)| *name != "v")
            .map(|(name, text)| HeldText { name: name.into(), text: text.into() })
            .collect();
        address::expect(Address { held, ..left });
    }
    Storage::Tab.set(BEHIND_KEY, "");
    Storage::Tab.remove(HELD.key);
}
