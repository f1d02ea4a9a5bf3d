//! Each page as it was left in this tab, so that the menu and a reload bring it back.

use crate::browser::address::{self, Address};
use crate::browser::storage::{Record, Storage};
use crate::browser::was_reloaded;
use base::params::Params;
use base::version::Version;
use std::cell::RefCell;
use std::collections::HashMap;

/// Holds a route whose address bar was behind when the app was closed.
const BEHIND_KEY: &str = "behind";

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
    Storage::Tab.set(BEHIND_KEY, &if address::may_reload_behind() { address::current().route } else { String::new() });
}

/// Called at the start. After a reload, what was on screen outranks an address bar that had not caught up.
pub fn reopen() {
    let behind = Storage::Tab.get(BEHIND_KEY).filter(|route| !route.is_empty() && was_reloaded());
    if let Some(left) = behind.and_then(|route| as_left(&route)) {
        address::expect(left);
    }
    Storage::Tab.set(BEHIND_KEY, "");
}
