//! The library of documents. `docs/reference/translator.md` describes its rules, and `docs/developers/formats.md` how it is stored.
//!
//! Every edit is a `Change`. What a tab shows is what is stored, and then its own changes that are not stored yet.
//! A change finds its place by the words around it, so it also applies after another tab's. Saving, merging,
//! recovery after a reload, undo and redo all rest on that.

pub mod change;
mod choice_lines;
pub mod contents;
mod cutting;
pub mod dictionary;
pub mod document;
mod editing;
pub mod exchange;
mod fields;
pub mod file;
pub mod format_1;
pub mod history;
pub mod importing;
pub mod linked;
mod loading;
mod managing;
mod marked;
mod merging;
pub mod opening;
pub mod records;
mod saving;
pub mod session;
mod splice;
#[cfg(test)]
mod tests;
pub mod whole;
