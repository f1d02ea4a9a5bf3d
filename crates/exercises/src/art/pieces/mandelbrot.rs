//! A zoom into the Mandelbrot set, and out again.

use crate::art::frame::by_point;
use crate::art::piece::{Knob, Piece, Settings};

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

/// Points on the edge of the set where three, four and five branches meet. However deep the zoom, they keep branching.
const PLACES: [Complex; 3] = [
    Complex { re: -0.101_096_363_845_62, im: 0.956_286_510_809_14 },
    Complex { re: 0.366_362_983_423, im: 0.591_533_773_261 },
    Complex { re: 0.437_924_241_359, im: 0.341_892_084_338 },
];
const WHOLE_SET: Complex = Complex { re: -0.7, im: 0.0 };
const WHOLE_SET_RADIUS: f64 = 1.35;
/// More than the quickest corner needs at any place and depth.
const MOST_CORNER_STEPS: u32 = 200;

fn draw(settings: &Settings, seconds: f64) -> String {
    let place = PLACES[settings.of(PLACE) as usize - 1];
    let detail = settings.of(DETAIL) as u32;
    // From 0 to 1 and back.
    let dive = (1.0 - (seconds * 0.2).cos()) / 2.0;
    let zoom = (-settings.of(DEPTH) * dive).exp();
    let centre =
        Complex { re: place.re + (WHOLE_SET.re - place.re) * zoom, im: place.im + (WHOLE_SET.im - place.im) * zoom };
    let radius = WHOLE_SET_RADIUS * zoom;
    let at = |x: f64, y: f64| Complex { re: centre.re + x * radius, im: centre.im + y * radius };

    // The deeper the zoom, the longer every point takes. So the steps are counted from the quickest corner's.
    let corners = [at(-1.0, -1.0), at(-1.0, 1.0), at(1.0, -1.0), at(1.0, 1.0)];
    let quickest = corners.into_iter().filter_map(|c| steps_to_escape(c, MOST_CORNER_STEPS)).min().unwrap_or(0);
    // A little below that, so that only the set itself is black.
    let darkest = quickest.saturating_sub(1 + detail / 16);
    by_point(|x, y| match steps_to_escape(at(x, y), quickest + detail) {
        Some(steps) => 1.5 * (f64::from(steps.saturating_sub(darkest)) / f64::from(detail)).sqrt() - 0.15,
        None => 0.0,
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
