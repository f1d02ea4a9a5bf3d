//! A zoom into the Mandelbrot set, and out again.

use crate::model::art::frame::by_point;
use crate::model::art::piece::{Knob, Piece, Settings};

const PLACE: Knob = Knob { name: "place", label: "Place", min: 1, max: 3, default: 1 };
const DEPTH: Knob = Knob { name: "depth", label: "Depth", min: 1, max: 10, default: 7 };
const DETAIL: Knob = Knob { name: "detail", label: "Detail", min: 20, max: 120, default: 80 };

pub(super) const PIECE: Piece = Piece {
    name: "mandelbrot",
    title: "Mandelbrot zoom",
    how: "Each character is a number c: repeat z → z² + c, and shade it by how long z takes to escape.",
    knobs: &[PLACE, DEPTH, DETAIL],
    draw,
};

#[derive(Clone, Copy)]
struct Complex {
    re: f64,
    im: f64,
}

/// Points on the edge of the set, where the detail never ends.
const PLACES: [Complex; 3] = [
    Complex { re: -0.101_096_363_845_62, im: 0.956_286_510_809_14 },
    Complex { re: -1.768_6, im: 0.001_7 },
    Complex { re: -0.775_683_77, im: 0.136_467_37 },
];
const WHOLE_SET: Complex = Complex { re: -0.7, im: 0.0 };
const WHOLE_SET_RADIUS: f64 = 1.35;

fn draw(settings: &Settings, seconds: f64) -> String {
    let place = PLACES[settings.of(PLACE) as usize - 1];
    let limit = settings.of(DETAIL) as u32;
    // From 0 to 1 and back.
    let dive = (1.0 - (seconds * 0.2).cos()) / 2.0;
    let zoom = (-settings.of(DEPTH) * dive).exp();
    let centre =
        Complex { re: place.re + (WHOLE_SET.re - place.re) * zoom, im: place.im + (WHOLE_SET.im - place.im) * zoom };
    by_point(|x, y| {
        let c = Complex { re: centre.re + x * WHOLE_SET_RADIUS * zoom, im: centre.im + y * WHOLE_SET_RADIUS * zoom };
        match steps_to_escape(c, limit) {
            Some(steps) => 1.5 * (f64::from(steps) / f64::from(limit)).sqrt() - 0.15,
            None => 0.0,
        }
    })
}

fn steps_to_escape(c: Complex, limit: u32) -> Option<u32> {
    if is_in_main_body(c) {
        return None;
    }
    let mut z = c;
    for steps in 0..limit {
        if z.re * z.re + z.im * z.im >= 4.0 {
            return Some(steps);
        }
        z = Complex { re: z.re * z.re - z.im * z.im + c.re, im: 2.0 * z.re * z.im + c.im };
    }
    None
}

/// These points never escape, and would each cost the whole limit to find out.
fn is_in_main_body(Complex { re, im }: Complex) -> bool {
    let square = (re - 0.25) * (re - 0.25) + im * im;
    square * (square + re - 0.25) <= im * im / 4.0
}
