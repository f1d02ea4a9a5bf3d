//! A document: what the user has set for one text, and what the library notes of it.

use crate::handout::Look;
use crate::{Options, SenseOrder};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

// What the library puts after a title, to tell a document from its twin.
pub(super) const COPY: &str = " (copy)";
pub(super) const NEW_GLOSSARY: &str = " (new glossary)";
pub(super) const FROM_ANOTHER_TAB: &str = " (from another tab)";
pub(super) const FROM_THE_FILE: &str = " (from the file)";

/// The widest that a text file may be asked to be.
pub const MAX_WIDTH: i64 = 1_000_000;
const DEFAULT_WIDTH: usize = 80;
const MOST_TITLE_CHARACTERS: usize = 40;

/// Names a document or a glossary for good.
pub type Id = String;

/// How a document is shown. An address may set this alone, for the work in hand. What is `None` was never set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The sense order.
    pub order: Option<SenseOrder>,
    /// The width of the text file.
    pub width: Option<usize>,
    /// Whether the text file has the reading line.
    pub reading: Option<bool>,
    /// Whether the text is read as linguists' examples.
    pub examples: Option<bool>,
    /// Whether CC-CEDICT stands behind the glossary of a Chinese text.
    pub dictionary: Option<bool>,
}

impl View {
    /// This, and the other where this says nothing.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            order: self.order.clone().or_else(|| other.order.clone()),
            width: self.width.or(other.width),
            reading: self.reading.or(other.reading),
            examples: self.examples.or(other.examples),
            dictionary: self.dictionary.or(other.dictionary),
        }
    }

    /// What this would change in a document.
    pub(super) fn beyond(&self, document: &Document) -> Self {
        Self {
            order: self.order.clone().filter(|order| *order != document.order()),
            width: self.width.filter(|&width| width != document.width()),
            reading: self.reading.filter(|&is_on| is_on != document.has_reading_in_text_file()),
            examples: self.examples.filter(|&is_on| is_on != document.has_examples()),
            dictionary: self.dictionary.filter(|&is_on| Some(is_on) != document.view.dictionary),
        }
    }
}

/// It is stored as names and values, which `fields.rs` lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
pub struct Document {
    /// Empty unless the user has given one.
    pub title: String,
    /// How it is shown.
    pub view: View,
    /// How its glossary is read.
    pub options: Options,
    /// Whether the exports other than the text file have the reading line, once the user has said.
    pub export_reading: Option<bool>,
    /// Its handout's settings and known words.
    pub handout: Look,
    /// Whether it came from a link that had no text.
    pub lacks_text: bool,
    /// What a later release has stored in it, which this one keeps.
    pub unknown: BTreeMap<String, String>,

    /// Its glossary. Documents with the same one share it.
    pub glossary: Id,
    /// The text's first words, so that the list needs no text.
    pub first_words: String,
    /// In milliseconds since 1970.
    pub created: u64,
    /// When it was last opened or edited, likewise.
    pub used: u64,
    /// Whether it waits among the deleted ones.
    pub is_deleted: bool,
    /// The sample, link or record of format 1 that it came from.
    pub origin: String,
    /// The fingerprint of the link that Share gives for it now.
    pub link: String,
    /// For each part, the versions in which it has gone into a file or come from one, with spaces between.
    pub seen: BTreeMap<String, String>,
}

impl Document {
    /// What the user has set, without what the library notes for itself. A copy starts from this.
    pub fn settings(&self) -> Self {
        let Self { title, view, options, export_reading, handout, lacks_text, unknown, .. } = self.clone();
        Self { title, view, options, export_reading, handout, lacks_text, unknown, ..Self::default() }
    }

    /// What the class's next text starts with.
    pub fn for_same_class(&self, view: &View) -> Self {
        Self { view: view.clone(), options: self.options.clone(), handout: self.handout.clone(), ..Self::default() }
    }

    /// What it is called in a list.
    pub fn name(&self) -> &str {
        [self.title.trim(), &self.first_words].into_iter().find(|name| !name.is_empty()).unwrap_or("Untitled")
    }

    /// The title for pupils, without what the library has added to tell a document from its twin.
    pub fn heading(&self) -> &str {
        const MARKS: [&str; 4] = [COPY, NEW_GLOSSARY, FROM_ANOTHER_TAB, FROM_THE_FILE];
        let mut heading = self.title.as_str();
        while let Some(unmarked) = MARKS.iter().find_map(|mark| heading.strip_suffix(mark)) {
            heading = if unmarked == self.first_words { "" } else { unmarked };
        }
        heading
    }

    /// The sense order that holds.
    pub fn order(&self) -> SenseOrder {
        self.view.order.clone().unwrap_or_default()
    }

    /// The width that holds.
    pub fn width(&self) -> usize {
        self.view.width.unwrap_or(DEFAULT_WIDTH)
    }

    /// Whether the text file has the reading line.
    pub fn has_reading_in_text_file(&self) -> bool {
        self.view.reading == Some(true)
    }

    /// Whether the text is read as linguists' examples.
    pub fn has_examples(&self) -> bool {
        self.view.examples == Some(true)
    }
}

pub(super) fn first_words(text: &str) -> String {
    let start: String = text.trim_start().chars().take_while(|&next| next != '\n').take(200).collect();
    let line = start.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MOST_TITLE_CHARACTERS) {
        None => line,
        Some((end, _)) => format!("{}…", line[..end].rsplit_once(' ').map_or(&line[..end], |(words, _)| words)),
    }
}
