//! Saved JSON that says what it is and in which version, so that a later release can still open it.

use crate::model::InputError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The caller's JSON crate.
///
/// The library links none itself. `serde_json` makes its values comparable with numbers, and a program that merely
/// depended on it through this library could no longer infer the type in `assert_eq!(numbers, [])`.
pub trait Json {
    /// The value as JSON.
    fn write(value: &impl Serialize) -> String;

    /// The value, or what is wrong with the text and where.
    ///
    /// # Errors
    ///
    /// If the text is not JSON, or not of this type.
    fn read<T: DeserializeOwned>(text: &str) -> Result<T, String>;
}

/// One kind of saved file.
pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) version: u32,
    /// What a message calls it.
    pub(crate) noun: &'static str,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved<Content> {
    format: String,
    version: u32,
    content: Content,
}

impl Format {
    pub(crate) fn write<J: Json>(&self, content: &impl Serialize) -> String {
        let saved = Saved { format: self.name.into(), version: self.version, content };
        J::write(&saved) + "\n"
    }

    /// Whether the text begins as one of these does, even if it is damaged further on.
    pub(crate) fn is_claimed_by(&self, text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{}\"", self.name))
    }

    pub(crate) fn read<J: Json, Content: DeserializeOwned>(&self, text: &str) -> Result<Content, InputError> {
        let noun = self.noun;
        let damaged = |error: String| InputError::new(format!("This {noun} is damaged: {error}."));
        let other = || InputError::new(format!("This is no {noun} of Common Programs."));
        if !self.is_claimed_by(text) {
            return Err(other());
        }
        let header: Header = J::read(text).map_err(damaged)?;
        if header.format != self.name {
            Err(other())
        } else if header.version > self.version {
            Err(InputError::new(format!("This {noun} has version {}, and needs a newer release.", header.version)))
        } else {
            J::read(text).map(|saved: Saved<Content>| saved.content).map_err(damaged)
        }
    }
}
