//! Linguists' examples, glossed by the Leipzig Glossing Rules.
//!
//! ```
//! use common_programs::model::translator::{Format, Glossary, Translation, examples::Examples};
//! let translation = Translation::new("ev-ler\n‘houses’".into(), Glossary::parse("ev,house\n-ler,PL"));
//! let text = Examples::read(&translation, false).export(Format::Text { width: 80 });
//! assert_eq!(text, "(1) ev-ler\n    house-PL\n    ‘houses’\n\nAbbreviations\nPL  plural\n");
//! ```

mod abbreviations;
mod blocks;
mod example;
mod labels;
mod looking_up;
mod numbering;
mod pairing;
mod quotes;
mod reading;
mod roles;
mod unquoted;

pub use abbreviations::Abbreviation;
pub use example::{Example, Examples, Morpheme, Word};
pub use labels::{GlossPart, gloss_parts};
