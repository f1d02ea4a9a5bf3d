//! The interlinear translator: each word of a text, with its English from a glossary beneath it.

mod cedict;
mod choosing;
mod dictionary;
pub mod examples;
mod export;
mod glossary;
mod glossing;
pub mod handout;
pub mod library;
mod list;
pub mod reader;
mod samples;
mod script;
mod suggestions;
#[cfg(test)]
mod textbook_tests;

pub use choosing::boundaries::{Boundaries, Scope};
pub use choosing::choices::Choices;
pub use choosing::own_gloss::OwnGloss;
#[cfg(feature = "frequencies")]
pub use dictionary::WORD_FREQUENCIES;
pub use dictionary::{Dictionary, DictionaryLoader};
pub use export::{Export, Exporter, Format, GlossaryExport, ListExport};
pub use glossary::{Glossary, Loader, with_form};
pub use glossing::coverage::Coverage;
pub use glossing::look_up::LookUp;
pub use glossing::order::SenseOrder;
pub use glossing::senses::Senses;
pub use glossing::translation::{Break, Column, Kind, Translation};
pub use glossing::word::Source;
pub use list::options::{Options, Role, Separator};
pub use list::{Guess, Layout};
pub use samples::{SAMPLES, Sample};
pub use script::markup::without_markup;
pub use script::words::{Token, Tokens, is_number};
pub use suggestions::{Suggestion, Suggestions};

/// The exercise as a student would write it, for showing to a class.
pub const TEXTBOOK_SOURCE: &str = include_str!("../../../examples/translator.rs");
