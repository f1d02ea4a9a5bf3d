//! The web worker: work with one answer at its end, and the heavy crates that it needs.
//!
//! `assets/worker-loop.js` calls these functions by name. Each takes its question as JSON, and answers in JSON.

#[path = "../json.rs"]
mod json;

use common_programs::model::assignment::{Assignment, judge_output, key};
use common_programs::model::check::{Corrections, Options, Program, Submission, check_with};
use common_programs::model::class::{Class, HandedFile, Mark, Student, Terms, feedback_zip, mark};
use common_programs::model::files::{Preference, pack, read_file};
use common_programs::model::translator::WORD_FREQUENCIES;
use json::SerdeJson;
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

impl Reply {
    fn answering(answer: &impl serde::Serialize) -> Result<Self, JsError> {
        Ok(Self { answer: serde_json::to_string(answer)?, attachment: Vec::new() })
    }

    fn attaching(file: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self { attachment: file, ..Self::answering(&())? })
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

/// The frequencies that go with a dictionary. They are too large for the page's own wasm.
#[wasm_bindgen]
pub fn word_frequencies() -> Result<Reply, JsError> {
    Reply::answering(&WORD_FREQUENCIES)
}

/// Checks a program's output.
#[wasm_bindgen]
pub fn check_output(question: &str) -> Result<Reply, JsError> {
    let (program, submission, options): (Program, Submission, Options) = serde_json::from_str(question)?;
    Ok(Reply { answer: serde_json::to_string(&check_with(program, &submission, &options))?, ..Reply::default() })
}

/// Checks an output under an assignment, and notes which inputs are still missing.
#[wasm_bindgen]
pub fn check_homework(question: &str) -> Result<Reply, JsError> {
    let (assignment, submission, corrections): (Assignment, Submission, Corrections) = serde_json::from_str(question)?;
    let mut judged = judge_output(&assignment, &submission, &corrections);
    judged.report.notes.insert(0, judged.coverage(&assignment));
    Reply::answering(&judged.report)
}

/// Reads a class. Its files follow one another, and the question has the path and the size of each.
#[wasm_bindgen]
pub fn read_class(question: &str, mut joined: &[u8]) -> Result<Reply, JsError> {
    let mut files = Vec::new();
    for (path, size) in serde_json::from_str::<Vec<(String, usize)>>(question)? {
        let bytes = joined.split_off(..size).ok_or_else(|| JsError::new("a file has changed its size"))?;
        files.push(HandedFile::new(&path, bytes.to_vec()));
    }
    Reply::answering(&Class::read::<SerdeJson>(files).map_err(|error| error.to_string()))
}

/// Marks one student.
#[wasm_bindgen]
pub fn mark_student(question: &str) -> Result<Reply, JsError> {
    let (terms, student): (Terms, Student) = serde_json::from_str(question)?;
    Reply::answering(&mark(&terms, &student))
}

/// Makes a zip of a class's feedback.
#[wasm_bindgen]
pub fn pack_feedback(question: &str) -> Result<Reply, JsError> {
    Reply::attaching(feedback_zip(&serde_json::from_str::<Vec<Mark>>(question)?))
}

/// Makes a zip of an assignment's inputs.
#[wasm_bindgen]
pub fn pack_inputs(question: &str) -> Result<Reply, JsError> {
    let files = serde_json::from_str::<Assignment>(question)?.input_files();
    Reply::attaching(pack(files.into_iter().map(|file| (file.name, file.text))))
}

/// Works out an assignment's key, as an HTML file.
#[wasm_bindgen]
pub fn write_key(question: &str) -> Result<Reply, JsError> {
    Reply::attaching(key(&serde_json::from_str(question)?).to_html().into_bytes())
}

fn main() {}
