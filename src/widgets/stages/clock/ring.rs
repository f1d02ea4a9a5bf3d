//! One orbit as a ring. Its places stand still, and its marbles move round them. The top place is marked.

use super::packing::Size;
use super::svg::{digits_class, tint_class};
use base::text::{counted, grouped};
use exercises::clock::Marble;
use std::f64::consts::TAU;
use yew::prelude::*;

const MOST_NUMBERED: usize = 30;
const MARBLE_PITCH: f64 = 46.0;
const SMALLEST_RADIUS: f64 = 48.0;
const UNNUMBERED_RADIUS: f64 = 70.0;
const MARGIN: f64 = 30.0;
/// As in the style sheet.
const CAPTION_LINE: f64 = 34.0;
/// The angle keeps growing for this many laps, so that a marble does not swing back the long way round.
const LAPS: u64 = 100;

/// Not a component, since an orbit of a million marbles is borrowed and not copied.
pub struct Ring<'a> {
    pub orbit: &'a [Marble],
    /// How many orbits of this length it stands for.
    pub copies: usize,
    pub tint: usize,
    pub cycle: u64,
    pub hides_length: bool,
}

impl Ring<'_> {
    fn is_numbered(&self) -> bool {
        self.orbit.len() <= MOST_NUMBERED && self.orbit.iter().all(|&marble| marble < 1000)
    }

    fn radius(&self) -> f64 {
        let with_every_marble = (self.orbit.len() as f64 * MARBLE_PITCH / TAU).max(SMALLEST_RADIUS).round();
        if self.is_numbered() { with_every_marble } else { UNNUMBERED_RADIUS }
    }

    /// From its middle to the edge of its drawing.
    fn reach(&self) -> f64 {
        self.radius() + MARGIN
    }

    /// With its caption.
    pub fn size(&self) -> Size {
        let lines = if self.copies > 1 { 2.0 } else { 1.0 };
        Size { width: 2.0 * self.reach(), height: 2.0 * self.reach() + lines * CAPTION_LINE }
    }

    pub fn draw(&self) -> Html {
        let (length, is_numbered) = (self.orbit.len(), self.is_numbered());
        let (radius, reach) = (self.radius(), self.reach());
        let drawn = if is_numbered { self.orbit } else { &self.orbit[..1] };
        let (label, description) = if self.hides_length {
            ("?".into(), "An orbit whose length is hidden".into())
        } else {
            (grouped(length), format!("An orbit of {}", counted(length as u64, "marble")))
        };
        html! {
            <figure key={self.orbit[0]} class={tint_class(self.tint)} style={format!("--reach:{reach}")}>
                <svg role="img" aria-label={description} viewBox={format!("-{reach} -{reach} {0} {0}", 2.0 * reach)}>
                    <circle class="ring" r={radius.to_string()} />
                    <circle class="home-place" cy={(-radius).to_string()} r="24" />
                    <text class="length">{ label }</text>
                    for (index, &marble) in drawn.iter().enumerate() {
                        <g class={classes!("marble", digits_class(marble))} style={self.placed(index, radius)}>
                            <circle r={if is_numbered { "20" } else { "12" }} />
                            if is_numbered { <text>{ marble }</text> }
                        </g>
                    }
                </svg>
                <figcaption>{ self.caption() }</figcaption>
            </figure>
        }
    }

    /// The second rotation keeps the marble's number upright.
    fn placed(&self, index: usize, radius: f64) -> String {
        let length = self.orbit.len();
        let moves = self.cycle % (LAPS * length as u64);
        let turns = (index as f64 - moves as f64) / length as f64;
        format!("transform:rotate({turns:.5}turn) translateY(-{radius}px) rotate({:.5}turn)", -turns)
    }

    fn caption(&self) -> String {
        let length = self.orbit.len() as u64;
        let copies = if self.copies > 1 { format!("{} rings,\n", self.copies) } else { String::new() };
        match self.cycle % length {
            0 => format!("{copies}✓ home"),
            _ if self.hides_length => format!("{copies}? to go"),
            turned => format!("{copies}{} to go", grouped(length - turned)),
        }
    }
}
