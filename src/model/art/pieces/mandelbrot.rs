use super::{Knob, Piece};
use crate::model::art::frame::by_point;

pub(super) const PIECE: Piece = Piece {
    name: "mandelbrot",
    title: "Mandelbrot zoom",
    how: "Each character is a number c: repeat z → z² + c, and shade it by how long z takes to escape.",
    knobs: &[
        Knob { name: "place", label: "Place", min: 1, max: 3, default: 1 },
        Knob { name: "depth", label: "Depth", min: 1, max: 10, default: 7 },
        Knob { name: "detail", label: "Detail", min: 20, max: 120, default: 80 },
    ],
    draw,
};

/// Points on the edge of the set, where the detail never ends.
const PLACES: [(f64, f64); 3] =
    [(-0.101_096_363_845_62, 0.956_286_510_809_14), (-1.768_6, 0.001_7), (-0.775_683_77, 0.136_467_37)];
const WHOLE_SET: (f64, f64) = (-0.7, 0.0);

fn draw(knobs: &[f64], seconds: f64) -> String {
    let (place, depth, limit) = (PLACES[knobs[0] as usize - 1], knobs[1], knobs[2] as u32);
    let zoom = (-depth * (1.0 - (seconds * 0.2).cos()) / 2.0).exp();
    let centre = (place.0 + (WHOLE_SET.0 - place.0) * zoom, place.1 + (WHOLE_SET.1 - place.1) * zoom);
    by_point(&mut |x, y| {
        let c = (centre.0 + x * 1.35 * zoom, centre.1 + y * 1.35 * zoom);
        let (mut z, mut steps) = (c, if is_in_main_body(c) { limit } else { 0 });
        while steps < limit && z.0 * z.0 + z.1 * z.1 < 4.0 {
            z = (z.0 * z.0 - z.1 * z.1 + c.0, 2.0 * z.0 * z.1 + c.1);
            steps += 1;
        }
        if steps == limit { 0.0 } else { 1.5 * (f64::from(steps) / f64::from(limit)).sqrt() - 0.15 }
    })
}

/// These points never escape, and would each cost the whole limit to find out.
fn is_in_main_body((x, y): (f64, f64)) -> bool {
    let square = (x - 0.25) * (x - 0.25) + y * y;
    square * (square + x - 0.25) <= y * y / 4.0
}
