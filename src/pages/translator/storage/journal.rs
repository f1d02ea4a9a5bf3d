//! The actions that the database does not have yet, in `localStorage`, which is written before a key press ends.
//!
//! Each action has a key of its own, so no two tabs ever write the same one.

use crate::browser::storage::Storage;
use translator::library::change::{Action, Change};
use translator::library::records::Read;

pub const PREFIX: &str = "library/journal-2/";
/// A larger action, such as a loaded book, goes straight to the database.
const MOST_BYTES: usize = 256 * 1024;

#[derive(Default)]
pub struct Journal {
    /// The time of this tab's last action that is noted.
    noted_until: u64,
    pub is_refused: bool,
}

fn key(action: &Action) -> String {
    format!("{PREFIX}{}/{}", action.tab, action.time)
}

impl Journal {
    /// Notes this tab's actions in order, and stops at one that cannot be noted, since the later ones build on it.
    pub fn catch_up(&mut self, tab: &str, pending: &[Action]) {
        let noted_until = self.noted_until;
        for action in pending.iter().filter(|action| action.tab == tab && action.time > noted_until) {
            if action.changes.iter().map(Change::bytes).sum::<usize>() > MOST_BYTES {
                return;
            }
            self.is_refused =
                !serde_json::to_string(action).is_ok_and(|json| Storage::Lasting.set(&key(action), &json));
            if self.is_refused {
                return;
            }
            self.noted_until = action.time;
        }
    }

    pub fn has_all(&self, tab: &str, pending: &[Action]) -> bool {
        pending.iter().all(|action| action.tab != tab || action.time <= self.noted_until)
    }
}

/// The actions of all tabs. One that cannot be read is dropped.
pub fn read() -> Read<Vec<Action>> {
    let mut read = Read { value: Vec::new(), is_whole: true };
    for key in Storage::Lasting.keys_starting_with(PREFIX) {
        match Storage::Lasting.get(&key).map(|json| base::json::read(&json)) {
            Some(Ok(action)) => read.value.push(action),
            Some(Err(_)) => {
                read.is_whole = false;
                Storage::Lasting.remove(&key);
            }
            None => {}
        }
    }
    read
}

pub fn strike_out(stored: &[Action]) {
    for action in stored {
        Storage::Lasting.remove(&key(action));
    }
}
