//! A glossary: loading it, and finding the words of a text in it.

mod affixes;
mod contents;
mod filling;
mod forms;
mod lattice;
mod loader;
mod long_phrases;
mod matching;
mod morphemes;
mod names;
mod pooling;
mod spellings;
mod tree;

pub use contents::Glossary;
pub(super) use contents::{Found, NameKind};
pub use forms::with_form;
pub use loader::Loader;
pub(crate) use matching::covers_whole_groups;
pub(super) use matching::{Match, Scratch};
pub(super) use tree::Node;
