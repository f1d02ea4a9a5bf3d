//! Reading JSON.

use serde::de::DeserializeOwned;

/// It reads the text as bytes, as the database's records are read, so that each type's reader is compiled only once.
pub fn read<Value: DeserializeOwned>(json: &str) -> serde_json::Result<Value> {
    serde_json::from_slice(json.as_bytes())
}
