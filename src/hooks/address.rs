//! A page's state in the address: reading it when the page opens, and writing it back.

use crate::browser::address::{self, Address, HeldText};
use base::address::{AddressReader, fits_link};
use base::params::Params;
use base::shared::Shared;
use yew::prelude::*;

/// The longest text that the history entry keeps for a reload.
const MAX_PRIVATE_BYTES: usize = 100 * 1024;

/// The parameters of the address bar, and those that its history entry keeps. In a lesson, those of the step.
pub fn opened_address() -> AddressReader {
    let Address { params, private, held, .. } = address::innermost();
    AddressReader::of(held.iter().fold(params.and(&private), |params, held| params.with(&held.name, &held.text)))
}

/// What is on screen, as parameters.
#[derive(Default)]
pub struct PageAddress {
    pub params: Params,
    pub private: Params,
    pub omitted: Vec<&'static str>,
    pub held: Vec<HeldText>,
    /// While the position moves by itself: the parameters without it.
    pub steady_params: Option<Params>,
    /// For a page that makes up part of its state, such as a case number, which a reload must find.
    pub writes_at_once: bool,
}

impl PageAddress {
    pub fn of(params: Params) -> Self {
        Self { params, ..Self::default() }
    }

    /// What a reload finds of this.
    #[cfg(test)]
    pub fn reloaded(self) -> AddressReader {
        AddressReader::of(self.params.and(&self.private))
    }

    /// Adds the position. While it moves, the address bar follows it only now and then, but a setting at once.
    pub fn at(mut self, position: Params, is_moving: bool) -> Self {
        self.steady_params = is_moving.then(|| self.params.clone());
        self.params = self.params.and(&position);
        self
    }

    /// Carries the user's text while it is short. A longer one is kept for a reload, and Share says that it is missing.
    pub fn with_text(mut self, name: &'static str, text: &Shared<str>, default: &str) -> Self {
        if fits_link(text) {
            self.params = self.params.unless(name, &text.0, default);
            return self;
        }
        if text.len() <= MAX_PRIVATE_BYTES {
            self.private = self.private.with(name, &text.0);
        } else {
            self.held.push(HeldText { name: name.into(), text: text.0.clone() });
        }
        self.omitted.push(name);
        self
    }
}

/// Keeps the address in step with the page. Gives back the opened address's `problems` until the page changes.
#[hook]
pub fn use_address(route: &'static str, link: PageAddress, problems: &[String]) -> Vec<String> {
    let PageAddress { params, private, held, omitted, steady_params, writes_at_once } = link;
    let now = Address { route: route.into(), params, private, held, omitted };
    let opened = use_memo((), |()| now.clone());
    let has_changed = use_mut_ref(|| false);
    let is_as_opened = !*has_changed.borrow() && *opened == now;
    let may_write = writes_at_once || !is_as_opened;
    // This changes with a setting, and with the position only while that is at rest.
    let steady = Address { params: steady_params.unwrap_or_else(|| now.params.clone()), ..now.clone() };
    let written = use_mut_ref(|| None);
    let own_arrival = *use_memo((), |()| address::arrivals());
    // Not an effect, which on a busy page waits, and would come too late for a user who leaves or reloads.
    use_memo((now, steady, may_write), move |(now, steady, may_write)| {
        // A page may still be drawn after the user has gone to another address, which the next page has yet to read.
        if address::arrivals() != own_arrival {
            return;
        }
        *has_changed.borrow_mut() = !is_as_opened;
        address::set(now.clone());
        if *may_write {
            let last_written = written.replace(Some(steady.clone()));
            if last_written.as_ref() == Some(steady) && steady != now {
                address::write_later()
            } else {
                address::write()
            }
        }
    });
    if is_as_opened { problems.to_vec() } else { Vec::new() }
}
