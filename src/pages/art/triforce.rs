//! The triforce as the user has set it up, and how far its lesson has got.

use crate::browser::params::Params;
use crate::hooks::address::AddressReader;
use crate::hooks::playback::Stepper;
use common_programs::model::art::{Decoration, MAX_LEVELS, Triforce};

const SLOWEST_ROW_MS: u32 = 900;
const FASTEST_ROW_MS: u32 = 60;
/// A high picture is drawn faster, so as to take about this long.
const LESSON_MS: u32 = 20_000;

pub struct TriforceState {
    pub plain: Triforce,
    pub decoration: Decoration,
    /// The rows that the lesson has drawn. At 0 the finished picture is shown.
    pub lesson: Stepper,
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
        Self { plain, decoration, lesson: Stepper::at(row as usize) }
    }

    pub fn settings(&self) -> Params {
        Params::default()
            .with("size", &self.plain.size())
            .flag("upright", self.decoration.upright)
            .flag("outline", self.decoration.outline)
            .unless("levels", &self.decoration.levels, "1")
            .unless("fill", &self.decoration.fill, "#")
    }

    pub fn position(&self) -> Params {
        Params::default().unless("row", &self.lesson.step, "0")
    }

    pub fn height(&self) -> usize {
        self.plain.height(&self.decoration)
    }

    pub fn row_ms(&self) -> u32 {
        (LESSON_MS / self.height() as u32).clamp(FASTEST_ROW_MS, SLOWEST_ROW_MS)
    }

    pub fn resize(&mut self, plain: Triforce) {
        self.plain = plain;
        self.lesson = Stepper::at(0);
    }
}
