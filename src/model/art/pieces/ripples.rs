use super::{Knob, Piece};
use crate::model::art::frame::by_point;

pub(super) const PIECE: Piece = Piece {
    name: "ripples",
    title: "Rain on a pond",
    how: "Every drop sends out a ring of waves that fades with age, and each character adds up the waves that reach \
          it.",
    knobs: &[
        Knob { name: "drops", label: "Drops", min: 1, max: 6, default: 3 },
        Knob { name: "waves", label: "Waves", min: 10, max: 40, default: 24 },
    ],
    draw,
};

const LIFE_SECONDS: f64 = 6.0;
const RING_WIDTH: f64 = 0.55;

fn draw(knobs: &[f64], seconds: f64) -> String {
    let (count, waves) = (knobs[0], knobs[1]);
    let drop = |index: u32| {
        let lives = seconds / LIFE_SECONDS + (f64::from(index) + 0.8) / count;
        // Steps of an irrational size scatter the drops without a random generator.
        let scatter = |step: f64| ((lives.floor() * count - f64::from(index) + count) * step).fract() * 1.3 - 0.65;
        (scatter(0.754_877), scatter(0.569_840), lives.fract())
    };
    let drops: Vec<(f64, f64, f64)> = (0..count as u32).map(drop).collect();
    by_point(&mut |x, y| {
        let wave = |&(drop_x, drop_y, age): &(f64, f64, f64)| {
            let behind_front = age * 1.7 - ((x - drop_x) * (x - drop_x) + (y - drop_y) * (y - drop_y)).sqrt();
            let strength = (1.0 - behind_front / RING_WIDTH) * (1.0 - age * age);
            if (0.0..RING_WIDTH).contains(&behind_front) { (behind_front * waves).sin() * strength } else { 0.0 }
        };
        0.12 + 1.1 * drops.iter().map(wave).sum::<f64>()
    })
}
