//! Linguists' examples, glossed by the Leipzig Glossing Rules.

mod abbreviations;
mod blocks;
mod example;
mod labels;
mod looking_up;
mod numbering;
mod pairing;
mod parsing;
mod quotes;
mod roles;
mod unquoted;

pub use abbreviations::Abbreviation;
pub use example::{Example, Examples, Morpheme, Word};
pub use labels::{GlossPart, gloss_parts};
pub use parsing::look_like_examples;
