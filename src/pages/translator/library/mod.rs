//! The library of documents, in plain Rust. `docs/translator.md` describes its rules and its stored format.
//!
//! Every edit is a `Change`. What a tab shows is what is stored, and then its own changes that are not stored yet.
//! A change finds its place by the words around it, so it also applies after another tab's. Saving, merging,
//! recovery after a reload, undo and redo all rest on that.

pub mod change;
mod choice_lines;
pub mod contents;
mod cutting;
pub mod document;
mod editing;
pub mod exchange;
pub mod file;
pub mod history;
mod loading;
mod managing;
pub mod opening;
pub mod records;
pub mod released;
mod saving;
pub mod sent;
pub mod session;
mod splice;
#[cfg(test)]
mod tests;
