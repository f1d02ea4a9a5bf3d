//! Rain on a pond: rings of waves that add up.

use crate::art::frame::by_point;
use crate::art::piece::{Knob, Piece, Settings};

const DROPS: Knob = Knob { name: "drops", label: "Drops", min: 1, max: 6, default: 3 };
const WAVES: Knob = Knob { name: "waves", label: "Waves", min: 10, max: 40, default: 24 };

pub(super) const PIECE: Piece = Piece {
    name: "ripples",
    title: "Rain on a pond",
    how: "Every drop sends out a ring of waves that fades with age, and each character adds up the waves that reach \
          it.",
    knobs: &[DROPS, WAVES],
    draw,
};

const LIFE_SECONDS: f64 = 6.0;
const RING_WIDTH: f64 = 0.55;

struct Raindrop {
    x: f64,
    y: f64,
    /// From 0 when it lands to 1 when its ring has faded.
    age: f64,
}

impl Raindrop {
    /// One of `count` drops that take turns. When its ring has faded, it lands again somewhere else.
    fn new(index: f64, count: f64, seconds: f64) -> Self {
        let lives = seconds / LIFE_SECONDS + (index + 0.8) / count;
        let landing = lives.floor() * count - index + count;
        // Steps of an irrational size scatter the drops without a random generator.
        let scatter = |step: f64| (landing * step).fract() * 1.3 - 0.65;
        Self { x: scatter(0.754_877), y: scatter(0.569_840), age: lives.fract() }
    }

    /// How far its ring lifts the water at this point.
    fn height_at(&self, x: f64, y: f64, waves: f64) -> f64 {
        let distance = ((x - self.x).powi(2) + (y - self.y).powi(2)).sqrt();
        let behind_front = self.age * 1.7 - distance;
        if !(0.0..RING_WIDTH).contains(&behind_front) {
            return 0.0;
        }
        let strength = (1.0 - behind_front / RING_WIDTH) * (1.0 - self.age * self.age);
        (behind_front * waves).sin() * strength
    }
}

fn draw(settings: &Settings, seconds: f64) -> String {
    let count = settings.of(DROPS);
    let waves = settings.of(WAVES);
    let drops: Vec<Raindrop> = (0..count as u32).map(|index| Raindrop::new(index.into(), count, seconds)).collect();
    by_point(|x, y| {
        let height: f64 = drops.iter().map(|drop| drop.height_at(x, y, waves)).sum();
        0.12 + 1.1 * height
    })
}
