//! A dictionary that stands behind the glossary, and finds the words of Chinese by their frequencies.

mod contents;
mod loader;
mod misleading;
mod name_parts;
mod names;
mod path;
mod pronunciation;

pub use contents::Dictionary;
pub use loader::DictionaryLoader;
pub(super) use path::Planner;

/// The 20,000 commonest Chinese words of jieba's list, as [`DictionaryLoader`] reads them.
#[cfg(feature = "frequencies")]
pub const WORD_FREQUENCIES: &str = include_str!(concat!(env!("OUT_DIR"), "/frequencies.txt"));
