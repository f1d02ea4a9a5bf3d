use super::{Knob, Piece};
use crate::model::art::frame::by_point;

pub(super) const PIECE: Piece = Piece {
    name: "triforce-3d",
    title: "Spinning triforce",
    how: "Each character sends a ray into the scene, finds the first face that it hits, and is as bright as that face \
          is turned to the lamp.",
    knobs: &[
        Knob { name: "spin", label: "Spin", min: 0, max: 10, default: 4 },
        Knob { name: "thickness", label: "Thickness", min: 1, max: 10, default: 4 },
        Knob { name: "tilt", label: "Tilt", min: -45, max: 45, default: 14 },
    ],
    draw,
};

type Vector = [f64; 3];

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;
/// From the middle of one triangle to the middle of each of its sides.
const INRADIUS: f64 = 0.27;
const EYE: Vector = [0.0, 0.0, 4.0];
const LAMP: Vector = [-1.3, 1.0, 2.2];
/// The outward directions of the five faces of a prism that points down.
const FACES: [Vector; 5] =
    [[0.0, 1.0, 0.0], [HALF_ROOT_3, -0.5, 0.0], [-HALF_ROOT_3, -0.5, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, -1.0]];

#[inline(always)]
fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn along(start: Vector, direction: Vector, distance: f64) -> Vector {
    [start[0] + direction[0] * distance, start[1] + direction[1] * distance, start[2] + direction[2] * distance]
}

fn draw(knobs: &[f64], seconds: f64) -> String {
    let (spin, half_depth, tilt) = (knobs[0], knobs[1] * 0.04, knobs[2].to_radians());
    let ((sin_turn, cos_turn), (sin_tilt, cos_tilt)) = ((0.4 + seconds * spin * 0.25).sin_cos(), tilt.sin_cos());
    // Turning the eye and the lamp is cheaper than turning fifteen faces.
    let into_scene = |[x, y, z]: Vector| {
        let (y, z) = (y * cos_tilt + z * sin_tilt, z * cos_tilt - y * sin_tilt);
        [x * cos_turn + z * sin_turn, y, z * cos_turn - x * sin_turn]
    };
    let (eye, lamp) = (into_scene(EYE), into_scene(LAMP));
    // Each prism stands opposite one side of the whole.
    let prisms = [0, 1, 2].map(|side| {
        let eye = along(eye, FACES[side], 2.0 * INRADIUS);
        FACES.map(|face| if face[2] == 0.0 { INRADIUS } else { half_depth } - dot(face, eye))
    });
    by_point(&mut |x, y| {
        let ray = into_scene([x, y - 0.22, -EYE[2]]);
        let mut approaches = [0.0; FACES.len()];
        for face in 0..FACES.len() {
            approaches[face] = dot(FACES[face], ray);
        }
        let hits = prisms.iter().filter_map(|gaps| hit(gaps, &approaches));
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(distance, face)| {
            let to_lamp = along(lamp, along(eye, ray, distance), -1.0);
            0.2 + 0.88 * (dot(FACES[face], to_lamp) / dot(to_lamp, to_lamp).sqrt()).max(0.0)
        })
    })
}

/// A ray is inside a prism from the last face that it enters until the first that it leaves. For each face, `gaps` has
/// how far it is from the eye, and `approaches` how fast the ray closes that gap.
fn hit(gaps: &[f64; FACES.len()], approaches: &[f64; FACES.len()]) -> Option<(f64, usize)> {
    let (mut entry, mut exit) = ((0.0, 0), f64::INFINITY);
    for face in 0..FACES.len() {
        let distance = gaps[face] / approaches[face];
        if approaches[face] >= 0.0 {
            exit = if distance < exit { distance } else { exit };
        } else if distance > entry.0 {
            entry = (distance, face);
        }
    }
    (entry.0 < exit).then_some(entry)
}
