//! Word lists as they come: finding out how one is laid out, and reading its rows as heads and senses.

mod content;
mod definitions;
mod detection;
mod entry;
mod guess;
mod heads;
mod json;
mod layout;
mod marks;
pub(super) mod options;
mod preamble;
mod readings;
mod records;
mod roles;
mod rows;
mod separators;
mod spaced;
mod style;
mod titles;

pub(super) use entry::Entry;
pub use guess::Guess;
pub(crate) use guess::looks_like_meaning;
pub use layout::Layout;
pub(crate) use marks::GAP;
pub(super) use preamble::{CHOSEN_MARK, is_options_line, is_separator_line, options_line};
pub(super) use readings::Spelt;
pub(super) use records::tabulated;
pub(super) use rows::{Row, RowKind, Rows};
