//! What is known of a program beyond its input and output.

use super::corrections::Corrections;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What the program is written in, as far as that changes what is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    /// Any, so its random numbers may come from a generator that the checker does not have.
    #[default]
    Any,
    /// C or C++, so they come from a C library's `rand()`.
    C,
}

/// The settings of a check. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// What the program is written in.
    pub language: Language,
    /// Where the user has overruled the reading.
    pub corrections: Corrections,
}
