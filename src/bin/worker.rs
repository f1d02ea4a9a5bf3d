//! The web worker. `assets/worker-loop.js` hands it each of a page's `calls`.

use calls::{AnyCall, Attachments};
use wasm_bindgen::prelude::*;

/// What goes back to the page.
#[wasm_bindgen]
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

/// Answers a call, which comes as JSON.
#[wasm_bindgen]
pub fn reply_to(call: &str, file: &[u8]) -> Result<Reply, JsError> {
    let mut attachments = Attachments { file, made: Vec::new() };
    let answer = base::json::read::<AnyCall>(call)?.answer(&mut attachments)?;
    Ok(Reply { answer, attachment: attachments.made })
}

fn main() {}
