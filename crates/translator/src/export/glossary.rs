//! Writing a glossary in the exercise's comma format.

use super::exporter::Exporter;
use crate::glossary::Glossary;
use crate::glossing::senses::Senses;
use crate::list::options::{Options, Role, Separator};
use crate::list::{Layout, options_line};
use base::text::csv_row;
use base::{Resumable, share};
use std::rc::Rc;

const HEADS_PER_STEP: usize = 100;
const HEADER_WITH_READINGS: &str = "Word,Reading,Meaning\n";

/// Writes a glossary of any layout in the comma format: its heads and senses, and no other column.
pub struct GlossaryExport {
    glossary: Rc<Glossary>,
    has_readings: bool,
    written: usize,
    output: String,
}

impl GlossaryExport {
    /// An export that has not yet begun.
    pub fn new(glossary: Rc<Glossary>) -> Self {
        Self { glossary, has_readings: false, written: 0, output: String::new() }
    }

    /// Puts a column of readings after the heads, and a header above. That is no longer the exercise's format.
    pub fn with_readings(self) -> Self {
        Self { has_readings: true, output: HEADER_WITH_READINGS.into(), ..self }
    }

    /// The file, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }
}

impl Exporter for GlossaryExport {
    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}

impl Resumable for GlossaryExport {
    fn advance(&mut self) -> bool {
        let batch = self.written..self.glossary.head_count().min(self.written + HEADS_PER_STEP);
        // A reading is a head too, so that a text in pinyin is glossed. Beside a column of readings it is no word.
        let words = batch.clone().filter(|&number| !(self.has_readings && self.glossary.is_reading(number)));
        for (head, senses) in words.filter_map(|number| self.glossary.numbered_head(number)) {
            if self.has_readings {
                write_with_readings(&mut self.output, head, &senses);
            } else {
                self.output.extend([&csv_row([head].into_iter().chain(senses.iter()), ','), "\n"]);
            }
        }
        if batch.start == 0 && !self.has_readings {
            self.output.insert_str(0, &against_misreading(&self.output));
        }
        self.written = batch.end;
        self.written == self.glossary.head_count()
    }

    fn progress(&self) -> f64 {
        share(self.written, self.glossary.head_count())
    }
}

/// A row for each sense, since the reading follows the sense.
fn write_with_readings(output: &mut String, head: &str, senses: &Senses) {
    for sense in senses.iter() {
        let reading = senses.reading(sense).unwrap_or_default();
        output.extend([&csv_row([head, reading, sense], ','), "\n"]);
    }
}

/// Nothing, unless the first rows happen to look like a header or like another layout.
fn against_misreading(rows: &str) -> String {
    let layout = Layout::detect(rows, &Options::default());
    if layout.is_plain() && layout.header_line.is_none() && !layout.has_cards() {
        return String::new();
    }
    options_line(&Options {
        separator: Some(Separator::Comma),
        roles: Some(vec![Role::Head, Role::Sense]),
        skip_header: Some(false),
        keep_cells_whole: true,
        cards_on_one_line: Some(false),
        ..Options::default()
    })
}
