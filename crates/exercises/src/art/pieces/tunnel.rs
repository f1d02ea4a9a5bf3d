//! A flight down a tiled tunnel.

use crate::art::frame::by_point;
use crate::art::piece::{Knob, Piece, Settings};

const TILES: Knob = Knob { name: "tiles", label: "Tiles around", min: 2, max: 10, default: 5 };
const TWIST: Knob = Knob { name: "twist", label: "Twist", min: -10, max: 10, default: 3 };

pub(super) const PIECE: Piece = Piece {
    name: "tunnel",
    title: "Endless tunnel",
    how: "One over the distance from the middle is how deep a character lies, and with its angle that picks a tile on \
          the wall.",
    knobs: &[TILES, TWIST],
    draw,
};

fn draw(settings: &Settings, seconds: f64) -> String {
    let tiles = settings.of(TILES);
    let twist = settings.of(TWIST) / 10.0;
    let sway_x = 0.25 * (seconds * 0.6).sin();
    let sway_y = 0.2 * (seconds * 0.45).sin();
    by_point(|x, y| {
        let (x, y) = (x - sway_x, y - sway_y);
        let radius = (x * x + y * y).sqrt();
        let depth = 1.0 / radius;
        let around = ((y.atan2(x) + depth * twist) * tiles).sin();
        let along = (depth * 3.0 + seconds * 4.0).sin();
        let tile = (0.5 + 3.0 * around * along).clamp(0.12, 1.0);
        let light = (radius * 1.3 - 0.1).min(1.0);
        tile * light
    })
}
