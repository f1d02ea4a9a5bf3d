use super::{Knob, Piece};
use crate::model::art::frame::by_point;

pub(super) const PIECE: Piece = Piece {
    name: "tunnel",
    title: "Endless tunnel",
    how: "One over the distance from the middle is how deep a character lies, and with its angle that picks a tile on \
          the wall.",
    knobs: &[
        Knob { name: "tiles", label: "Tiles around", min: 2, max: 10, default: 5 },
        Knob { name: "twist", label: "Twist", min: -10, max: 10, default: 3 },
    ],
    draw,
};

fn draw(knobs: &[f64], seconds: f64) -> String {
    let (tiles, twist) = (knobs[0], knobs[1] / 10.0);
    let (sway_x, sway_y) = (0.25 * (seconds * 0.6).sin(), 0.2 * (seconds * 0.45).sin());
    by_point(&mut |x, y| {
        let (x, y) = (x - sway_x, y - sway_y);
        let radius = (x * x + y * y).sqrt();
        let depth = 1.0 / radius;
        let tile = ((y.atan2(x) + depth * twist) * tiles).sin() * (depth * 3.0 + seconds * 4.0).sin();
        (0.5 + 3.0 * tile).clamp(0.12, 1.0) * (radius * 1.3 - 0.1).min(1.0)
    })
}
