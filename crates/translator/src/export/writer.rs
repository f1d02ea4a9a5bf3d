//! Wrapping the columns into pairs of lines, for any format.

use super::exporter::Exporter;
use super::format::Format;
use super::style::{COLUMN_GAP, Cell, Pair, Style};
use super::{html, latex, plain};
use crate::glossing::translation::{Break, Column, Kind, Scan, Translation};
use base::text::{display_width, is_han};
use base::{Resumable, share};

const BYTES_PER_STEP: usize = 4 * 1024;

enum Phase {
    Survey,
    Opening,
    Columns,
    Done,
}

/// Writes a translation out.
pub struct Export {
    translation: Translation,
    style: Box<dyn Style>,
    has_readings: bool,
    draws_on_cedict: bool,
    scan: Scan,
    pair: Pair,
    /// The display width of `pair`, once it has a column.
    pair_width: Option<usize>,
    output: String,
    phase: Phase,
}

impl Export {
    /// An export that has not yet begun.
    pub fn new(translation: Translation, format: Format) -> Self {
        let style: Box<dyn Style> = match format {
            Format::Text { width } => Box::new(plain::Aligned { width }),
            Format::TabbedTable => Box::new(plain::Tabbed),
            Format::Table => Box::new(html::Table),
            Format::Html => Box::new(html::Page),
            Format::Latex => Box::new(latex::Latex::default()),
        };
        let scan = Scan::new(&translation.text, 0);
        let (pair, output) = Default::default();
        let phase = if style.needs_survey() { Phase::Survey } else { Phase::Opening };
        Self {
            translation,
            style,
            has_readings: false,
            draws_on_cedict: false,
            scan,
            pair,
            pair_width: None,
            output,
            phase,
        }
    }

    /// Puts a line of readings between the text and its glosses, wherever a word has one.
    pub fn with_readings(self, has_readings: bool) -> Self {
        Self { has_readings, ..self }
    }

    /// The document, which is whole once the work is finished.
    pub fn output(&self) -> &str {
        &self.output
    }

    fn reading(&self, column: &Column) -> Option<String> {
        self.has_readings.then(|| self.translation.reading(column).unwrap_or_default())
    }

    fn survey(&mut self) -> Phase {
        let step_end = self.scan.at() + BYTES_PER_STEP;
        while self.scan.at() < step_end {
            let Some(column) = self.translation.next_column(&mut self.scan) else { return Phase::Opening };
            let reading = self.reading(&column).unwrap_or_default();
            for text in [&*self.translation.original(&column), &reading, &self.translation.gloss(&column)] {
                self.style.survey(text);
            }
            self.draws_on_cedict = self.draws_on_cedict || self.is_from_cedict(&column);
        }
        Phase::Survey
    }

    /// A word in Han characters counts, since the dictionary cuts and reads those that the glossary has too.
    fn is_from_cedict(&self, column: &Column) -> bool {
        let translation = &self.translation;
        let is_glossed_by_it = column.kind == Kind::Known && !column.is_in_glossary();
        translation.has_cedict() && (is_glossed_by_it || translation.original(column).contains(is_han))
    }

    fn open(&mut self) -> Phase {
        self.scan = Scan::new(&self.translation.text, 0);
        self.output = self.style.opening(self.has_readings);
        if self.draws_on_cedict {
            self.output.push_str(&self.style.cedict_credit());
        }
        Phase::Columns
    }

    fn write_columns(&mut self) -> Phase {
        let (limit, step_end) = (self.style.width(), self.scan.at() + BYTES_PER_STEP);
        while self.scan.at() < step_end {
            let Some(column) = self.translation.next_column(&mut self.scan) else {
                if self.pair_width.is_some() {
                    self.style.close_pair(&mut self.output, &self.pair);
                }
                self.output.push_str(self.style.closing());
                return Phase::Done;
            };
            let (original, gloss) = (self.translation.original(&column), self.translation.gloss(&column));
            let (upper_width, lower_width) = (display_width(&original), display_width(&gloss));
            let reading = self.reading(&column);
            let middle_width = reading.as_deref().map_or(0, display_width);
            let width = upper_width.max(middle_width).max(lower_width);
            let wider = self.pair_width.map(|used| used + COLUMN_GAP + width);
            let wider = wider.filter(|&wider| column.after == Break::None && (limit == 0 || wider <= limit));
            if wider.is_none() {
                if self.pair_width.is_some() {
                    self.style.close_pair(&mut self.output, &self.pair);
                    self.pair.clear();
                }
                self.style.open_pair(&mut self.output, self.pair_width.and(Some(column.after)));
            }
            self.pair_width = wider.or(Some(width));
            self.pair.has_reading |= middle_width > 0;
            let cell = Cell {
                original: &original,
                reading: reading.as_deref(),
                gloss: &gloss,

                is_first_of_pair: wider.is_none(),
                original_padding: width - upper_width,
                reading_padding: width - middle_width,
                gloss_padding: width - lower_width,
            };
            self.style.add_cell(&mut self.output, &mut self.pair, &cell);
        }
        Phase::Columns
    }
}

impl Exporter for Export {
    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }
}

impl Resumable for Export {
    fn advance(&mut self) -> bool {
        self.phase = match self.phase {
            Phase::Survey => self.survey(),
            Phase::Opening => self.open(),
            Phase::Columns => self.write_columns(),
            Phase::Done => Phase::Done,
        };
        matches!(self.phase, Phase::Done)
    }

    fn progress(&self) -> f64 {
        let done = share(self.scan.at(), self.translation.text.len());
        match self.phase {
            Phase::Survey | Phase::Opening => done / 2.0,
            _ if self.style.needs_survey() => 0.5 + done / 2.0,
            _ => done,
        }
    }
}
