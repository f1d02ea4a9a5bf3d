//! The constant that `clock::TEXTBOOK_SOURCE` replaces.

/// The source code that runs one minute, for showing to a class.
pub const MINUTE_SOURCE: &str = include_str!("../clock/textbook.rs");
