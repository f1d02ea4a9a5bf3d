//! Writing a glossary out as it was loaded, with all that the user has done to it.

use super::exporter::Exporter;
use crate::choosing::choices::Choices;
use crate::glossary::Glossary;
use crate::list::{CHOSEN_MARK, Row, RowKind, Rows, is_options_line, is_separator_line, options_line};
use crate::script::fold::{Ignoring, phrase_key};
use base::spreadsheet::{Guard, is_formula};
use base::{Resumable, share};
use std::collections::btree_map;
use std::rc::Rc;

const BYTES_PER_STEP: usize = 32 * 1024;
const CHOICES_PER_STEP: usize = 200;

/// Writes every row and column of a glossary in its own layout, so that loading the file gives the same glosses.
///
/// The reading options that the user set go into an `#options:` line above, and the senses that were chosen for
/// everywhere into `#chosen` lines below. To other programs those are comments.
pub struct ListExport {
    glossary: Rc<Glossary>,
    rows: Rows,
    /// By the key of their words.
    chosen: btree_map::IntoIter<String, String>,
    output: String,
}

impl ListExport {
    /// An export that has not yet begun.
    pub fn new(glossary: Rc<Glossary>, choices: &Choices) -> Self {
        let mut chosen = glossary.chosen().clone();
        chosen.extend(choices.everywhere().map(|(key, sense)| (key.to_owned(), sense.to_owned())));
        let (source, layout) = (glossary.source(), glossary.layout());
        let mut rows = layout.rows(source);
        let mut output = String::new();
        // Excel heeds its `sep=` only on the first line.
        if source[rows.at()..].lines().next().is_some_and(is_separator_line) {
            output.extend(rows.next(source).into_iter().flat_map(|row| [row.text.trim_end_matches('\r'), "\n"]));
        }
        output.push_str(&options_line(layout.options()));
        Self { glossary, rows, chosen: chosen.into_iter(), output }
    }

    /// The file, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }

    fn write_row(&mut self, row: &Row) {
        let (text, layout) = (row.text.trim_end_matches('\r'), self.glossary.layout());
        match (&row.kind, layout.separator.character()) {
            (RowKind::Chosen, _) => return,
            (RowKind::Skipped, _) if is_options_line(text) => return,
            (RowKind::Cells, Some(_)) if text.contains('"') && self.rows.cells().any(is_formula) => {
                self.output.push_str(&layout.row(self.rows.cells()));
            }
            (RowKind::Cells, Some(_)) if text.contains('"') => self.output.push_str(text),
            (_, separator) => {
                let cells = text.split_inclusive(separator.unwrap_or(','));
                self.output.extend(cells.map(|cell| Guard::Space.as_text(cell)));
            }
        }
        let ends_card = self.glossary.source()[row.start + row.text.len()..].starts_with(';');
        self.output.push(if ends_card { ';' } else { '\n' });
    }

    fn write_choice(&mut self, key: &str, sense: &str) {
        let words = key.trim_end();
        let listed = self.glossary.find(words).and_then(|found| self.glossary.listed_head(found, words));
        let head = listed.filter(|head| phrase_key(head, Ignoring::Case) == key);
        let cells = [head.as_deref().unwrap_or(words), sense];
        self.output.extend([CHOSEN_MARK, &self.glossary.layout().row(cells.into_iter()), "\n"]);
    }
}

impl Exporter for ListExport {
    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}

impl Resumable for ListExport {
    fn advance(&mut self) -> bool {
        let glossary = Rc::clone(&self.glossary);
        let step_end = self.rows.at() + BYTES_PER_STEP;
        while let Some(row) = self.rows.next(glossary.source()) {
            self.write_row(&row);
            if self.rows.at() >= step_end {
                return false;
            }
        }
        for _ in 0..CHOICES_PER_STEP {
            let Some((key, sense)) = self.chosen.next() else { return true };
            self.write_choice(&key, &sense);
        }
        false
    }

    fn progress(&self) -> f64 {
        share(self.rows.at(), self.glossary.source().len())
    }
}
