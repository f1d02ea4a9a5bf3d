//! One document or a whole library as a file: a JSON value a line, so that it is written and read a line at a time.

use super::document::{Document, Id};
use super::records::{VERSION, slices};
use super::whole::{Part, WholeDocument};
use base::InputError;
use base::names::NamedVariant;
use base::shared::Shared;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const START: &str = "{\"common-programs-library\":";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    CommonProgramsLibrary {
        version: u32,
        lines: usize,
    },
    Document {
        id: Id,
        fields: Box<Document>,
    },
    /// The next slice of the text with this key.
    Slice {
        key: String,
        text: String,
    },
}

fn written(line: &Line) -> String {
    serde_json::to_string(line).unwrap_or_default() + "\n"
}

/// Whether the text is meant to be such a file.
pub fn is_library(text: &str) -> bool {
    text.trim_start_matches('\u{FEFF}').trim_start().starts_with(START)
}

/// The file's lines. A shared glossary is written once.
pub fn write(works: Vec<(Id, WholeDocument)>) -> impl Iterator<Item = String> {
    let mut texts: BTreeMap<String, Shared<str>> = BTreeMap::new();
    for (id, work) in &works {
        texts.extend(Part::all().map(|part| (part.key(id, &work.document), work.part(part).clone())));
    }
    let mut all_slices = Vec::new();
    for (key, text) in texts {
        all_slices.extend(slices(&text).map(|slice| (key.clone(), text.clone(), slice)));
    }
    let head = Line::CommonProgramsLibrary { version: VERSION.0, lines: 1 + works.len() + all_slices.len() };
    let documents = works.into_iter().map(|(id, work)| Line::Document { id, fields: work.document.into() });
    let all_slices = all_slices.into_iter().map(|(key, text, slice)| Line::Slice { key, text: text[slice].into() });
    [head].into_iter().chain(documents).chain(all_slices).map(|line| written(&line))
}

/// Reads such a file, a line at a time.
#[derive(Default)]
pub struct Reader {
    expected_lines: Option<usize>,
    lines: usize,
    documents: Vec<(Id, Document)>,
    texts: BTreeMap<String, String>,
}

const NOT_A_LIBRARY: &str = "This is not a document or a library that this page has saved.";

impl Reader {
    /// Takes the next line.
    pub fn read_line(&mut self, line: &str) -> Result<(), InputError> {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        if line.is_empty() {
            return Ok(());
        }
        self.lines += 1;
        match (self.expected_lines, base::json::read(line)) {
            (None, Ok(Line::CommonProgramsLibrary { version, .. })) if VERSION.admit(version).is_err() => {
                return Err(InputError::new("A later release saved this file. Reload the page, and try again."));
            }
            (None, Ok(Line::CommonProgramsLibrary { lines, .. })) => self.expected_lines = Some(lines),
            (None, _) => return Err(InputError::new(NOT_A_LIBRARY)),
            (_, Ok(Line::Document { id, fields })) => self.documents.push((id, *fields)),
            (_, Ok(Line::Slice { key, text })) => self.texts.entry(key).or_default().push_str(&text),
            _ => return Err(InputError::new(format!("Line {} is damaged, so nothing was added.", self.lines))),
        }
        Ok(())
    }

    /// The documents, the earliest first.
    pub fn finish(mut self) -> Result<Vec<(Id, WholeDocument)>, InputError> {
        let expected = self.expected_lines.ok_or_else(|| InputError::new(NOT_A_LIBRARY))?;
        if expected != self.lines {
            let found = self.lines;
            return Err(InputError::new(format!(
                "It should have {expected} lines and has {found}, so nothing was added."
            )));
        }
        let texts: BTreeMap<String, Shared<str>> =
            self.texts.into_iter().map(|(key, text)| (key, text.as_str().into())).collect();
        self.documents.sort_by_key(|(_, document)| document.created);
        let work = |(id, document): (Id, Document)| {
            let text = |part: Part| texts.get(&part.key(&id, &document)).cloned().unwrap_or_else(|| "".into());
            let [text, glossary, choices] = [Part::Text, Part::Glossary, Part::Choices].map(text);
            (id, WholeDocument { text, glossary, choices, document })
        };
        Ok(self.documents.into_iter().map(work).collect())
    }
}
