//! Saved JSON that says what it is and in which version, so that a later release can still open it.

use crate::model::InputError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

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
    pub(crate) fn write(&self, content: &impl Serialize) -> String {
        let saved = Saved { format: self.name.into(), version: self.version, content };
        serde_json::to_string_pretty(&saved).expect("every key is a string") + "\n"
    }

    /// Whether the text begins as one of these does, even if it is damaged further on.
    pub(crate) fn is_claimed_by(&self, text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{}\"", self.name))
    }

    pub(crate) fn read<Content: DeserializeOwned>(&self, text: &str) -> Result<Content, InputError> {
        let noun = self.noun;
        let damaged = |error: serde_json::Error| InputError::new(format!("This {noun} is damaged: {error}."));
        let other = || InputError::new(format!("This is no {noun} of Common Programs."));
        if !self.is_claimed_by(text) {
            return Err(other());
        }
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        if header.format != self.name {
            Err(other())
        } else if header.version > self.version {
            Err(InputError::new(format!("This {noun} has version {}, and needs a newer release.", header.version)))
        } else {
            serde_json::from_str(text).map(|saved: Saved<Content>| saved.content).map_err(damaged)
        }
    }
}
