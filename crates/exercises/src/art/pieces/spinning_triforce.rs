//! A solid triforce that turns under a lamp, drawn by casting rays.

use crate::art::frame::by_point;
use crate::art::piece::{Knob, Piece, Settings};

const SPIN: Knob = Knob { name: "spin", label: "Spin", min: 0, max: 10, default: 4 };
const THICKNESS: Knob = Knob { name: "thickness", label: "Thickness", min: 1, max: 10, default: 4 };
const TILT: Knob = Knob { name: "tilt", label: "Tilt", min: -45, max: 45, default: 14 };

pub(super) const PIECE: Piece = Piece {
    name: "triforce-3d",
    title: "Spinning triforce",
    how: "Each character sends a ray into the scene, finds the first face that it hits, and is as bright as that face \
          is turned to the lamp.",
    knobs: &[SPIN, THICKNESS, TILT],
    draw,
};

#[derive(Clone, Copy)]
struct Vector {
    x: f64,
    y: f64,
    z: f64,
}

impl Vector {
    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// This point, moved so many times along a direction.
    fn moved(self, direction: Self, times: f64) -> Self {
        Self { x: self.x + direction.x * times, y: self.y + direction.y * times, z: self.z + direction.z * times }
    }
}

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;
/// From the middle of one triangle to the middle of each of its sides.
const INRADIUS: f64 = 0.27;
const EYE: Vector = Vector { x: 0.0, y: 0.0, z: 4.0 };
const LAMP: Vector = Vector { x: -1.3, y: 1.0, z: 2.2 };

// The outward directions of the five faces of a prism that points down.
const TOP: Vector = Vector { x: 0.0, y: 1.0, z: 0.0 };
const RIGHT: Vector = Vector { x: HALF_ROOT_3, y: -0.5, z: 0.0 };
const LEFT: Vector = Vector { x: -HALF_ROOT_3, y: -0.5, z: 0.0 };
const FRONT: Vector = Vector { x: 0.0, y: 0.0, z: 1.0 };
const BACK: Vector = Vector { x: 0.0, y: 0.0, z: -1.0 };

struct Face {
    outward: Vector,
    /// How far the eye would have to move outward to reach the face's plane.
    gap: f64,
}

type Prism = [Face; 5];

/// Where a ray enters a prism.
struct Hit {
    distance: f64,
    outward: Vector,
}

fn draw(settings: &Settings, seconds: f64) -> String {
    let half_depth = settings.of(THICKNESS) * 0.04;
    let (sin_turn, cos_turn) = (0.4 + seconds * settings.of(SPIN) * 0.25).sin_cos();
    let (sin_tilt, cos_tilt) = settings.of(TILT).to_radians().sin_cos();
    // Turning the eye and the lamp is cheaper than turning fifteen faces.
    let into_scene = |Vector { x, y, z }: Vector| {
        let tilted_y = y * cos_tilt + z * sin_tilt;
        let tilted_z = z * cos_tilt - y * sin_tilt;
        Vector { x: x * cos_turn + tilted_z * sin_turn, y: tilted_y, z: tilted_z * cos_turn - x * sin_turn }
    };
    let eye = into_scene(EYE);
    let lamp = into_scene(LAMP);
    // Each prism stands opposite one side of the whole.
    let prisms = [TOP, RIGHT, LEFT].map(|side| prism_seen_from(eye.moved(side, 2.0 * INRADIUS), half_depth));

    by_point(|x, y| {
        let ray = into_scene(Vector { x, y: y - 0.22, z: -EYE.z });
        let hits = prisms.iter().filter_map(|prism| hit(prism, ray));
        let Some(nearest) = hits.min_by(|a, b| a.distance.total_cmp(&b.distance)) else { return 0.0 };
        let point = eye.moved(ray, nearest.distance);
        let to_lamp = lamp.moved(point, -1.0);
        let facing = nearest.outward.dot(to_lamp) / to_lamp.dot(to_lamp).sqrt();
        0.2 + 0.88 * facing.max(0.0)
    })
}

/// A prism around the origin.
fn prism_seen_from(eye: Vector, half_depth: f64) -> Prism {
    let face = |outward: Vector, from_middle: f64| Face { outward, gap: from_middle - outward.dot(eye) };
    [face(TOP, INRADIUS), face(RIGHT, INRADIUS), face(LEFT, INRADIUS), face(FRONT, half_depth), face(BACK, half_depth)]
}

/// A ray is inside a prism from the last face that it enters until the first that it leaves.
fn hit(prism: &Prism, ray: Vector) -> Option<Hit> {
    let mut entry = Hit { distance: 0.0, outward: TOP };
    let mut exit = f64::INFINITY;
    for face in prism {
        let approach = face.outward.dot(ray);
        let distance = face.gap / approach;
        let is_leaving = approach >= 0.0;
        if is_leaving && distance < exit {
            exit = distance;
        } else if !is_leaving && distance > entry.distance {
            entry = Hit { distance, outward: face.outward };
        }
        if entry.distance >= exit {
            return None;
        }
    }
    Some(entry)
}
