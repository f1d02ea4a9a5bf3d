use super::MAX_WHOLE_BYTES;
use crate::browser::address::{self, Address};
use crate::browser::params::Params;
use common_programs::model::InputError;
use common_programs::model::names::NamedVariant;
use common_programs::model::text::{quoted, unify_line_ends, whole_number};
use std::ops::RangeInclusive;
use yew::prelude::*;

const MAX_LINKED_CHARACTERS: usize = 2000;

/// Reads a page's parameters. A bad one counts as absent, and leaves a message that names it.
pub struct AddressReader {
    pub params: Params,
    pub problems: Vec<String>,
}

impl AddressReader {
    /// The parameters of the address bar, and those that its history entry keeps.
    pub fn current() -> Self {
        let Address { params, private, .. } = address::current();
        Self::of(params.and(&private))
    }

    pub fn of(params: Params) -> Self {
        Self { params, problems: Vec::new() }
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
    /// While something plays, the address bar waits.
    pub is_moving: bool,
    /// For a page that makes up part of its state, such as a case number, which a reload must find.
    pub writes_at_once: bool,
}

impl Link {
    pub fn of(params: Params) -> Self {
        Self { params, ..Self::default() }
    }

    /// Whether a link has room for this text.
    pub fn fits(text: &str) -> bool {
        text.chars().nth(MAX_LINKED_CHARACTERS).is_none()
    }

    /// Carries the user's text while it is short. A longer one is kept for a reload, and Share says that it is missing.
    pub fn with_text(mut self, name: &'static str, text: &str, default: &str) -> Self {
        if Self::fits(text) {
            self.params = self.params.unless(name, &text, default);
            return self;
        }
        if text.len() <= MAX_WHOLE_BYTES {
            self.private = self.private.with(name, &text);
        }
        self.omitted.push(name);
        self
    }
}

/// Keeps the address in step with the page. Gives back the opened address's `problems` until the page changes.
#[hook]
pub fn use_address(route: &'static str, link: Link, problems: &[String]) -> Vec<String> {
    let Link { params, private, omitted, is_moving, writes_at_once } = link;
    let now = Address { route: route.into(), params, private, omitted, held: Vec::new() };
    let opened = use_mut_ref(|| Some(now.clone()));
    opened.borrow_mut().take_if(|opened| *opened != now);
    let is_as_opened = opened.borrow().is_some();
    use_effect_with((now, is_moving), move |(now, _)| {
        address::set(now.clone());
        if !is_moving && (writes_at_once || !is_as_opened) {
            address::write();
        }
    });
    if is_as_opened { problems.to_vec() } else { Vec::new() }
}
