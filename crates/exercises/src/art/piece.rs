//! What every piece of the gallery has: names, knobs and a way to draw a frame.

/// A whole number that a piece can be tuned by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knob {
    /// Its name in an address.
    pub name: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// The lowest value.
    pub min: i64,
    /// The highest value.
    pub max: i64,
    /// The value to start from.
    pub default: i64,
}

/// An animation: a pure function of its knobs and the time.
pub struct Piece {
    /// Its name in an address.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// How it works, in a sentence.
    pub how: &'static str,
    /// What can be tuned.
    pub knobs: &'static [Knob],
    pub(super) draw: fn(settings: &Settings, seconds: f64) -> String,
}

impl Piece {
    /// The frame at this time. `values` go with the knobs: missing ones take the default, and all are kept in range.
    pub fn frame(&self, values: &[i64], seconds: f64) -> String {
        (self.draw)(&Settings { knobs: self.knobs, values }, seconds.max(0.0))
    }
}

/// Where a piece's knobs stand.
pub(super) struct Settings<'a> {
    knobs: &'a [Knob],
    values: &'a [i64],
}

impl Settings<'_> {
    /// The value of this knob, within its range.
    pub(super) fn of(&self, knob: Knob) -> f64 {
        let setting = self.knobs.iter().zip(self.values).find(|(listed, _)| **listed == knob);
        let value = setting.map_or(knob.default, |(_, &value)| value);
        value.clamp(knob.min, knob.max) as f64
    }
}
