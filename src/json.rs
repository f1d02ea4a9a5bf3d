//! The library's [`Json`], by `serde_json`. Each program includes this file.

use common_programs::model::assignment::Json;
use serde::{Serialize, de::DeserializeOwned};

pub struct SerdeJson;

impl Json for SerdeJson {
    fn write(value: &impl Serialize) -> String {
        serde_json::to_string_pretty(value).expect("every key is a string")
    }

    fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|error| error.to_string())
    }
}
