//! A page's state in the address: reading it when the page opens, and writing it back.

use super::shared::Shared;
use crate::browser::address::{self, Address, HeldText};
use crate::browser::params::Params;
use common_programs::model::InputError;
use common_programs::model::names::NamedVariant;
use common_programs::model::text::{quoted, unify_line_ends, whole_number};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// The private parameter that asks for a page just as its address has it, whatever the user made of that before.
pub const AFRESH: &str = "afresh";
const MAX_LINKED_CHARACTERS: usize = 2000;
/// The longest text that the history entry keeps for a reload.
const MAX_PRIVATE_BYTES: usize = 100 * 1024;

/// Reads a page's parameters. A bad one counts as absent, and leaves a message that names it.
pub struct AddressReader {
    pub params: Params,
    pub problems: Vec<String>,
}

impl AddressReader {
    /// The parameters of the address bar, and those that its history entry keeps. In a lesson, those of the step.
    pub fn current() -> Self {
        let Address { params, private, held, .. } = address::innermost();
        Self::of(held.iter().fold(params.and(&private), |params, held| params.with(held.name, &held.text)))
    }

    pub fn of(params: Params) -> Self {
        Self { params, problems: Vec::new() }
    }

    #[cfg(test)]
    pub fn of_query(query: &str) -> Self {
        Self::of(Params::parse(query))
    }

    /// What a reload finds of this link.
    #[cfg(test)]
    pub fn reloading(link: Link) -> Self {
        Self::of(link.params.and(&link.private))
    }

    pub fn read<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, InputError>) -> Option<T> {
        parse(self.params.get(name)?).map_err(|error| self.refuse(name, &error)).ok()
    }

    pub fn refuse(&mut self, name: &str, error: &InputError) {
        let value = quoted(self.params.get(name).unwrap_or_default());
        self.problems.push(format!("In the address, {name} is {value}, which cannot be used. {error}"));
    }

    pub fn named<T: NamedVariant>(&mut self, name: &str) -> Option<T> {
        self.read(name, T::from_name)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.optional_flag(name).unwrap_or(false)
    }

    pub fn optional_flag(&mut self, name: &str) -> Option<bool> {
        self.read(name, |text| match text.trim() {
            "0" => Ok(false),
            "1" => Ok(true),
            _ => Err(InputError::new(format!("{} is not one of 0 or 1.", quoted(text)))),
        })
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.read(name, |text| whole_number(text, "It", range))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.params.get(name).map(|text| unify_line_ends(text.to_owned()))
    }
}

/// What is on screen, as parameters.
#[derive(Default)]
pub struct Link {
    pub params: Params,
    pub private: Params,
    pub omitted: Vec<&'static str>,
    pub held: Vec<HeldText>,
    /// While the position moves by itself: the parameters without it.
    pub steady_params: Option<Params>,
    /// For a page that makes up part of its state, such as a case number, which a reload must find.
    pub writes_at_once: bool,
}

impl Link {
    pub fn of(params: Params) -> Self {
        Self { params, ..Self::default() }
    }

    /// Adds the position. While it moves, the address bar follows it only now and then, but a setting at once.
    pub fn at(mut self, position: Params, is_moving: bool) -> Self {
        self.steady_params = is_moving.then(|| self.params.clone());
        self.params = self.params.and(&position);
        self
    }

    /// Whether a link has room for this text.
    pub fn fits(text: &str) -> bool {
        text.chars().nth(MAX_LINKED_CHARACTERS).is_none()
    }

    /// Carries the user's text while it is short. A longer one is kept for a reload, and Share says that it is missing.
    pub fn with_text(mut self, name: &'static str, text: &Shared<str>, default: &str) -> Self {
        if Self::fits(text) {
            self.params = self.params.unless(name, &text.0, default);
            return self;
        }
        if text.len() <= MAX_PRIVATE_BYTES {
            self.private = self.private.with(name, &text.0);
        } else {
            self.held.push(HeldText { name, text: text.0.clone() });
        }
        self.omitted.push(name);
        self
    }
}

/// Keeps the address in step with the page. Gives back the opened address's `problems` until the page changes.
#[hook]
pub fn use_address(route: &'static str, link: Link, problems: &[String]) -> Vec<String> {
    let Link { params, private, held, omitted, steady_params, writes_at_once } = link;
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
