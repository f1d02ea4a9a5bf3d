//! The web worker: work with one answer at its end, and the heavy crates that it needs.
//!
//! `assets/worker-loop.js` calls these functions by name. Each takes its question as JSON, and answers in JSON.

use common_programs::model::check::{Options, Program, Submission, check_with};
use common_programs::model::files::{Preference, read_file};
use wasm_bindgen::prelude::*;

/// What goes back to the page.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reply {
    answer: String,
    attachment: Vec<u8>,
}

#[wasm_bindgen]
impl Reply {
    /// The answer, as JSON.
    pub fn answer(&self) -> String {
        self.answer.clone()
    }

    /// What is too large to go into the answer. Taking it frees the reply.
    pub fn into_attachment(self) -> Vec<u8> {
        self.attachment
    }
}

/// Reads a file. Its text is the attachment, which the page can take a part at a time.
#[wasm_bindgen]
pub fn read_text(question: &str, file: &[u8]) -> Result<Reply, JsError> {
    let preference: Preference = serde_json::from_str(question)?;
    let mut read = read_file(file, &preference).map_err(|error| error.to_string());
    let text = read.as_mut().map(|read| std::mem::take(&mut read.text)).unwrap_or_default();
    Ok(Reply { answer: serde_json::to_string(&read)?, attachment: text.into_bytes() })
}

/// Checks a program's output.
#[wasm_bindgen]
pub fn check_output(question: &str) -> Result<Reply, JsError> {
    let (program, submission, options): (Program, Submission, Options) = serde_json::from_str(question)?;
    Ok(Reply { answer: serde_json::to_string(&check_with(program, &submission, &options))?, ..Reply::default() })
}

fn main() {}
