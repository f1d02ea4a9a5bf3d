//! Stored values that say which version wrote them, so that a later release can open them and an earlier one spares them.

use crate::InputError;
use crate::params::Params;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const PARAM: &str = "v";
const STRING_KEYS: &str = "every key is a string";

/// The version in which this release writes one kind of value. It reads that and the earlier ones.
#[derive(Clone, Copy)]
pub struct Version(pub u32);

/// Why a stored value does not open.
#[derive(Debug, PartialEq)]
pub enum Unopened {
    /// A later release wrote it, in this version. It must be left as it is.
    Later(u32),
    /// This is wrong with it.
    Damaged(String),
}

impl From<serde_json::Error> for Unopened {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl Version {
    /// Whether a value of the version `found` may be read.
    pub fn admit(self, found: u32) -> Result<(), Unopened> {
        if found > self.0 { Err(Unopened::Later(found)) } else { Ok(()) }
    }

    /// The record with this version at its end, as `v=1`.
    pub fn stamped(self, record: Params) -> Params {
        record.with(PARAM, &self.0)
    }

    /// Opens a record such as `v=1&theme=dark`.
    pub fn open_record(self, text: &str) -> Result<Params, Unopened> {
        let record = Params::parse(text);
        let found = record.get(PARAM).and_then(|version| version.parse().ok());
        self.admit(found.ok_or_else(|| Unopened::Damaged("it has no version".into()))?)?;
        Ok(record)
    }

    /// Opens a JSON object with a member `version`. That is read first, since a later release may change all the rest.
    pub fn open_json<Value: DeserializeOwned>(self, json: &[u8]) -> Result<Value, Unopened> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        self.admit(serde_json::from_slice::<Versioned>(json)?.version)?;
        Ok(serde_json::from_slice(json)?)
    }
}

/// One kind of saved file: JSON with its `format`, its `version` and its `content`.
pub struct FileFormat {
    /// What the file calls it.
    pub name: &'static str,
    /// The version that is written.
    pub version: Version,
    /// What a message calls it.
    pub noun: &'static str,
}

#[derive(Serialize, Deserialize)]
struct SavedFile<Content> {
    format: String,
    version: u32,
    content: Content,
}

impl FileFormat {
    /// The file's text.
    pub fn write(&self, content: &impl Serialize) -> String {
        serde_json::to_string_pretty(&self.around(content)).expect(STRING_KEYS)
            + "
"
    }

    /// The same on one line, for a large file that no person reads.
    pub fn write_compactly(&self, content: &impl Serialize) -> String {
        serde_json::to_string(&self.around(content)).expect(STRING_KEYS)
            + "
"
    }

    fn around<Content>(&self, content: Content) -> SavedFile<Content> {
        SavedFile { format: self.name.into(), version: self.version.0, content }
    }

    /// Whether the text begins as one of these does, even if it is damaged further on.
    pub fn is_claimed_by(&self, text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{}\"", self.name))
    }

    /// The content, unless the text is another kind of file, is damaged, or comes from a later release.
    pub fn read<Content: DeserializeOwned>(&self, text: &str) -> Result<Content, InputError> {
        let noun = self.noun;
        let message = match self.is_claimed_by(text).then(|| self.version.open_json(text.as_bytes())) {
            Some(Ok(SavedFile { format, content, .. })) if format == self.name => return Ok(content),
            Some(Err(Unopened::Later(version))) => {
                format!("This {noun} has version {version}, and needs a newer release.")
            }
            Some(Err(Unopened::Damaged(problem))) => format!("This {noun} is damaged: {problem}."),
            Some(Ok(_)) | None => format!("This is no {noun} of Common Programs."),
        };
        Err(InputError::new(message))
    }
}

#[cfg(test)]
mod tests {
    use super::{Params, Unopened, Version};

    #[test]
    fn this_version_and_earlier_ones_open_and_a_later_one_is_told_from_damage() {
        let written = Version(2).stamped(Params::parse("theme=dark")).to_string();
        assert_eq!(Version(3).open_record(&written).unwrap().get("theme"), Some("dark"));
        assert_eq!(Version(1).open_record(&written), Err(Unopened::Later(2)));
        assert!(matches!(Version(1).open_record("theme=dark"), Err(Unopened::Damaged(_))));
        assert_eq!(Version(1).open_json::<u32>(br#"{"version":2,"all":"changed"}"#), Err(Unopened::Later(2)));
        assert!(matches!(Version(1).open_json::<u32>(br#"{"version":1}"#), Err(Unopened::Damaged(_))));
    }
}
