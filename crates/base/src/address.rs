//! Reading the parameters of an address, which anyone may have typed.

use crate::InputError;
use crate::names::NamedVariant;
use crate::params::{Params, read_flag};
use crate::text::{quoted, unify_line_ends, whole_number};
use std::ops::RangeInclusive;

/// The private parameter that asks for a page just as its address has it, whatever the user made of that before.
pub const AFRESH: &str = "afresh";

const MAX_LINKED_CHARACTERS: usize = 2000;

/// Whether a link has room for this text.
pub fn fits_link(text: &str) -> bool {
    text.chars().nth(MAX_LINKED_CHARACTERS).is_none()
}

/// Reads a page's parameters. A bad one counts as absent, and leaves a message that names it.
pub struct AddressReader {
    /// What is read.
    pub params: Params,
    /// A message for each value that was refused.
    pub problems: Vec<String>,
}

impl AddressReader {
    /// A reader of these parameters.
    pub fn of(params: Params) -> Self {
        Self { params, problems: Vec::new() }
    }

    /// A reader of what follows the `?`.
    pub fn of_query(query: &str) -> Self {
        Self::of(Params::parse(query))
    }

    /// The value of this name, if it is there and `parse` takes it.
    pub fn read<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, InputError>) -> Option<T> {
        parse(self.params.get(name)?).map_err(|error| self.refuse(name, &error)).ok()
    }

    /// Notes why the value of this name cannot be used.
    pub fn refuse(&mut self, name: &str, error: &InputError) {
        let value = quoted(self.params.get(name).unwrap_or_default());
        self.problems.push(format!("In the address, {name} is {value}, which cannot be used. {error}"));
    }

    /// One of an enum's variants.
    pub fn named<T: NamedVariant>(&mut self, name: &str) -> Option<T> {
        self.read(name, T::from_name)
    }

    /// Whether it is `1`.
    pub fn flag(&mut self, name: &str) -> bool {
        self.optional_flag(name).unwrap_or(false)
    }

    /// Whether it is `1` or `0`, if it is there.
    pub fn optional_flag(&mut self, name: &str) -> Option<bool> {
        self.read(name, read_flag)
    }

    /// A whole number in this range.
    pub fn number(&mut self, name: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.read(name, |text| whole_number(text, "It", range))
    }

    /// Any text, with plain line ends.
    pub fn text(&self, name: &str) -> Option<String> {
        self.params.get(name).map(|text| unify_line_ends(text.to_owned()))
    }
}
