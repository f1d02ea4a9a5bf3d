//! The triforce as the user has set it up, and how far its lesson has got.

use crate::hooks::code::{ReadsCode, WritesCode};
use crate::hooks::playback::Stepper;
use base::address::AddressReader;
use base::params::Params;
use exercises::art::{Decoration, MAX_LEVELS, Triforce};
use teaching::code::art::Loops;
use teaching::code::{Notation, Place};

const SLOWEST_ROW_MS: u32 = 900;
const FASTEST_ROW_MS: u32 = 60;
/// A high picture is drawn faster, so as to take about this long.
const LESSON_MS: u32 = 20_000;

pub struct TriforceState {
    pub plain: Triforce,
    pub decoration: Decoration,
    /// The rows that the lesson has drawn. At 0 the finished picture is shown.
    pub lesson: Stepper,
    /// How far the last of those rows has got, beside the code.
    line: usize,
    pub code: Option<Notation>,
}

impl TriforceState {
    pub fn read(address: &mut AddressReader) -> Self {
        let plain: Triforce = address.read("size", str::parse).unwrap_or_default();
        let mut decoration = Decoration::default();
        decoration.upright = address.flag("upright");
        decoration.outline = address.flag("outline");
        decoration.levels = address.number("levels", 1..=MAX_LEVELS.into()).unwrap_or(1) as u32;
        decoration.fill = address.read("fill", str::parse).unwrap_or(decoration.fill);
        let row = address.number("row", 0..=plain.height(&decoration) as i64).unwrap_or(0);
        let line = address.code_line().unwrap_or(Place::LAST_LINE).max(1);
        Self { plain, decoration, lesson: Stepper::at(row as usize), line, code: address.code() }
    }

    pub fn settings(&self) -> Params {
        Params::default()
            .with("size", &self.plain.size())
            .flag("upright", self.decoration.upright)
            .flag("outline", self.decoration.outline)
            .unless("levels", &self.decoration.levels, "1")
            .unless("fill", &self.decoration.fill, "#")
            .with_code(self.code)
    }

    pub fn position(&self) -> Params {
        let line = if self.lesson.step == 0 { Place::LAST_LINE } else { self.line };
        Params::default().unless("row", &self.lesson.step, "0").with_code_line(self.code, line, Place::LAST_LINE)
    }

    pub fn height(&self) -> usize {
        self.plain.height(&self.decoration)
    }

    pub fn loops(&self) -> Loops<'_> {
        Loops::new(self.plain, &self.decoration)
    }

    /// Where the lesson can stop: after each row, or beside the code after each line.
    fn places(&self) -> Vec<Place> {
        match self.code {
            Some(_) => self.loops().places(),
            None => (0..=self.height()).map(|row| Place::new(row, Place::LAST_LINE)).collect(),
        }
    }

    pub fn place(&self) -> Place {
        Place::new(self.lesson.step, if self.code.is_some() { self.line } else { Place::LAST_LINE })
    }

    pub fn stepper(&self) -> Stepper {
        Stepper { step: self.place().index_among(&self.places()), ..self.lesson }
    }

    pub fn last_step(&self) -> usize {
        self.places().len() - 1
    }

    pub fn row_ms(&self) -> u32 {
        (LESSON_MS / self.height() as u32).clamp(FASTEST_ROW_MS, SLOWEST_ROW_MS)
    }

    pub fn step_to(&mut self, stepper: Stepper) {
        if let Some(place) = self.places().get(stepper.step) {
            self.lesson = Stepper { step: place.round, ..stepper };
            self.line = place.line;
        }
    }

    pub fn resize(&mut self, plain: Triforce) {
        self.plain = plain;
        self.lesson = Stepper::at(0);
    }
}
