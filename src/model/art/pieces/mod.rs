mod automaton;
mod mandelbrot;
mod ripples;
mod spinning_triforce;
mod tunnel;

/// The gallery, in the order in which it is shown.
pub const GALLERY: &[Piece] =
    &[spinning_triforce::PIECE, mandelbrot::PIECE, ripples::PIECE, automaton::PIECE, tunnel::PIECE];

/// A whole number that a piece can be tuned by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Piece {
    /// Its name in an address.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// How it works, in a sentence.
    pub how: &'static str,
    /// What can be tuned.
    pub knobs: &'static [Knob],
    draw: fn(knobs: &[f64], seconds: f64) -> String,
}

impl Piece {
    /// The frame at this time. `values` go with the knobs: missing ones take the default, and all are kept in range.
    pub fn frame(&self, values: &[i64], seconds: f64) -> String {
        let value = |(index, knob): (usize, &Knob)| {
            values.get(index).map_or(knob.default, |&value| value.clamp(knob.min, knob.max))
        };
        let values: Vec<f64> = self.knobs.iter().enumerate().map(value).map(|value| value as f64).collect();
        (self.draw)(&values, seconds.max(0.0))
    }
}
