//! The text as linguists' examples.

mod list;
mod panel;
mod position;
mod reader;
mod summary_card;
mod word_card;

pub use panel::{ExamplesPanel, are_read_as_examples, read_as_examples};
pub use reader::ExamplesReader;
