//! The interlinear translator: each word of a text, with its English from a glossary beneath it.
//!
//! ```
//! use common_programs::model::Resumable;
//! use common_programs::model::translator::{Export, Format, Glossary, Translation};
//! let glossary = Glossary::parse("aeu,get,want\naeuq,stew");
//! let translation = Translation::new("gou aeu aeuq".into(), glossary);
//! let export = Export::new(translation, Format::Text { width: 80 }).finish();
//! assert_eq!(export.output(), "gou  aeu  aeuq\n---  get  stew\n");
//! ```

mod blocks;
mod boundaries;
mod brackets;
mod cedict;
mod characters;
mod choices;
mod coverage;
mod cursor;
mod dictionary;
mod edit;
pub mod examples;
mod export;
mod fold;
mod glossary;
pub mod handout;
mod list;
mod look_up;
mod markup;
mod neighbours;
mod numerals;
mod options;
mod order;
mod own_gloss;
mod samples;
mod seams;
mod segmenting;
mod senses;
mod subtitles;
#[cfg(test)]
pub(super) mod textbook;
#[cfg(test)]
mod textbook_tests;
mod tone_marks;
mod translation;
mod word;
mod word_table;
mod words;

#[allow(deprecated, reason = "a released path")]
pub use super::deprecated::decompose::Decompose;
pub use boundaries::{Boundaries, Scope};
pub use choices::Choices;
pub use coverage::Coverage;
#[cfg(feature = "frequencies")]
pub use dictionary::WORD_FREQUENCIES;
pub use dictionary::{Dictionary, DictionaryLoader};
pub use export::{Document, Export, Format, GlossaryExport, ListExport};
pub use glossary::{Glossary, Loader};
pub use list::{Alternative, Guess, Layout};
pub use look_up::LookUp;
pub use options::{Options, Role, Separator};
pub use order::SenseOrder;
pub use own_gloss::NewSense;
pub use samples::{SAMPLES, Sample};
pub use senses::Senses;
pub use translation::{Break, Column, Kind, Translation};
pub use word::Source;
pub(crate) use words::{Token, Tokens, is_number};

/// The exercise as a student would write it, for showing to a class.
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");
