//! Reading a word list into a glossary, a batch of rows at a time.

use super::contents::{Glossary, Meaning};
use crate::list::options::Options;
use crate::list::{Entry, Layout, Row, RowKind, Rows, tabulated};
use crate::script::fold::{Ignoring, phrase_key};
use base::text::{counted, quoted};
use base::{Resumable, share};
use std::rc::Rc;

const BYTES_PER_STEP: usize = 16 * 1024;
const MAX_LISTED_PROBLEMS: usize = 200;

impl Glossary {
    /// Reads a glossary at one go, detecting its layout.
    pub fn parse(source: &str) -> Rc<Self> {
        Loader::reading(source.into(), &Options::default()).into_glossary()
    }
}

/// Reads a glossary, row by row. Bad rows are noted and never block the good ones.
pub struct Loader {
    glossary: Rc<Glossary>,
    rows: Rows,
    /// Kept from row to row, for its buffers.
    entry: Entry,
    has_noted_punctuation: bool,
    unlisted_problems: u64,
    is_done: bool,
}

impl Loader {
    /// A loader that has read nothing yet.
    pub fn reading(source: Rc<str>, options: &Options) -> Self {
        let (source, layout) = match tabulated(&source) {
            Some(table) => {
                let layout = Layout::detect(&table.text, &options.or(&table.options));
                (table.text.into(), layout.of_records())
            }
            None => (source.clone(), Layout::detect(&source, options)),
        };
        Self {
            rows: layout.rows(&source),
            glossary: Rc::new(Glossary::empty(source, layout)),
            entry: Entry::default(),
            has_noted_punctuation: false,
            unlisted_problems: 0,
            is_done: false,
        }
    }

    /// For the dictionary. A glossary keeps those notes, since its exports and sense numbers have always had them.
    pub(crate) fn without_classifier_notes(mut self) -> Self {
        Self::unfinished(&mut self.glossary).lists_classifiers = false;
        self
    }

    /// The glossary, once the work is finished.
    pub fn glossary(&self) -> Option<Rc<Glossary>> {
        self.is_done.then(|| Rc::clone(&self.glossary))
    }

    pub(crate) fn into_glossary(self) -> Rc<Glossary> {
        self.finish().glossary
    }

    fn unfinished(glossary: &mut Rc<Glossary>) -> &mut Glossary {
        Rc::get_mut(glossary).expect("a glossary is not shared until it is finished")
    }

    fn add_row(&mut self, row: &Row) -> Result<(), &'static str> {
        let glossary = Self::unfinished(&mut self.glossary);
        match &row.kind {
            RowKind::Dictionary(entry) => {
                glossary.add_from_dictionary(entry, row.start..row.start + row.text.len());
                glossary.entries += 1;
            }
            RowKind::Chosen => {
                let mut cells = self.rows.cells();
                if let (Some(words), Some(sense)) = (cells.next(), cells.next()) {
                    glossary.chosen.insert(phrase_key(words, Ignoring::Case), sense.into());
                }
            }
            RowKind::Cells if glossary.layout.header_line != Some(row.line) => {
                let outcomes = (0..glossary.layout.parts.len()).map(|part| self.add_cells(row, part));
                return outcomes.reduce(Result::and).unwrap_or(Ok(()));
            }
            RowKind::Cells => {}
            RowKind::Skipped => glossary.forms.read_comment(row.text),
        }
        Ok(())
    }

    fn add_cells(&mut self, row: &Row, part: usize) -> Result<(), &'static str> {
        let (glossary, entry) = (Self::unfinished(&mut self.glossary), &mut self.entry);
        let columns = &glossary.layout.parts[part];
        entry.read(&self.rows, &glossary.layout, columns);
        if entry.heads().is_empty() || entry.senses().is_empty() {
            return match entry.heads() {
                _ if self.rows.cells().take(columns.end).skip(columns.start).all(str::is_empty) => Ok(()),
                [] => Err("has no head, and is skipped"),
                _ if glossary.layout.preview.is_empty() && has_only_spaces(&self.rows) => Err(
                    "has no sense, and is skipped. Put a comma or a tab after its word, or choose the separator “space”",
                ),
                _ => Err("has no sense, and is skipped"),
            };
        }
        let meaning = Meaning { senses: glossary.store(entry.senses()), reading: glossary.store(entry.reading()) };
        let (mut has_added, mut has_lost) = (false, false);
        let has_word = entry.heads().iter().any(|head| !head.is_reading);
        for head in entry.heads() {
            // In a row with nothing but readings, the first is the word.
            let is_reading = head.is_reading && (has_word || has_added);
            let (text, finds_forms) = (entry.text_of(head), glossary.layout.options().finds_forms);
            let node = glossary.add_listed(text, meaning.clone(), is_reading);
            if let Some(node) = node.filter(|_| finds_forms && !is_reading) {
                for form in [text].into_iter().chain(entry.forms.iter().map(String::as_str)) {
                    glossary.forms.add(text, form, node);
                }
            }
            has_added |= node.is_some();
            has_lost |= node.is_none() && !head.is_reading;
        }
        if !has_added {
            return Err("has punctuation in its head, so it can never match, and is skipped");
        }
        glossary.entries += 1;
        if has_lost {
            return Err("has punctuation in one of its heads, which can never match");
        }
        if self.rows.has_stray_quote() && row.text.matches('"').count() % 2 == 1 {
            return Err("has a quote that never closes, which is read as plain text");
        }
        // A program written for the exercise would not find such a head, so its format gets one warning.
        if entry.had_end_punctuation() && glossary.layout.is_plain() && !self.has_noted_punctuation {
            self.has_noted_punctuation = true;
            return Err("has punctuation at an end of its head. Such heads are looked up without it");
        }
        Ok(())
    }

    fn note_problem(&mut self, row: &Row, cause: &str) {
        let problems = &mut Self::unfinished(&mut self.glossary).problems;
        if problems.len() < MAX_LISTED_PROBLEMS {
            problems.push(format!("Line {}: {} {cause}.", row.line, quoted(row.text.trim())));
        } else {
            self.unlisted_problems += 1;
        }
    }
}

/// Whether the row is one cell of several words, as `gato cat` is.
fn has_only_spaces(rows: &Rows) -> bool {
    rows.cells().count() == 1 && rows.cells().any(|cell| cell.contains(char::is_whitespace))
}

impl Resumable for Loader {
    fn advance(&mut self) -> bool {
        let source = Rc::clone(&self.glossary.source);
        let step_end = self.rows.at() + BYTES_PER_STEP;
        while !self.is_done && self.rows.at() < step_end {
            match self.rows.next(&source) {
                Some(row) => self.add_row(&row).unwrap_or_else(|cause| self.note_problem(&row, cause)),
                None => self.is_done = true,
            }
        }
        if self.is_done && self.unlisted_problems > 0 {
            let more = counted(std::mem::take(&mut self.unlisted_problems), "more line");
            Self::unfinished(&mut self.glossary).problems.push(format!("And {more} with problems."));
        }
        self.is_done
    }

    fn progress(&self) -> f64 {
        share(self.rows.at(), self.glossary.source.len())
    }
}
