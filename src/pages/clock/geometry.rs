//! The fixed parts of the machine, in the drawing's own units. A point on a path is where a marble's centre passes.

pub type Point = (f64, f64);

pub const WIDTH: f64 = 1000.0;
pub const RADIUS: f64 = 20.0;
pub const PITCH: f64 = 41.0;
pub const LIFT_X: f64 = 42.0;
pub const LIFT_TOP: Point = (LIFT_X, 40.0);
/// Where the trays are open, and where they pivot.
pub const MOUTH_X: f64 = 815.0;
/// A marble on its way down waits in the shaft, above the tray that it tips.
pub const SHAFT_X: f64 = 856.0;
pub const SHAFT_TOP: Point = (SHAFT_X, 54.0);
pub const CHUTE_X: f64 = 956.0;
const FIRST_TRAY_Y: f64 = 132.0;
const TRAY_SPACING: f64 = 82.0;
const TURN_RADIUS: f64 = 24.0;

/// A row of places for marbles. When there are more marbles than places, the middle ones are under a cover.
#[derive(Clone, Copy)]
pub struct Slots {
    pub count: usize,
    before_cover: usize,
}

pub const RESERVOIR_SLOTS: Slots = Slots { count: 60, before_cover: 44 };
const MOST_TRAY_SLOTS: usize = 12;
pub const COVERED_SLOTS: usize = 3;

impl Slots {
    pub fn of_tray(capacity: usize) -> Self {
        Self { count: capacity.min(MOST_TRAY_SLOTS), before_cover: 3 }
    }

    pub fn cover(self) -> f64 {
        (self.before_cover + COVERED_SLOTS / 2) as f64
    }

    /// The slot of the marble at `index` among `length`.
    pub fn slot(self, index: usize, length: usize) -> f64 {
        let from_back = length - index;
        if length <= self.count || index < self.before_cover {
            index as f64
        } else if from_back <= self.count - self.before_cover - COVERED_SLOTS {
            (self.count - from_back) as f64
        } else {
            self.cover()
        }
    }
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

fn distance(from: Point, to: Point) -> f64 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

pub fn length(path: &[Point]) -> f64 {
    path.windows(2).map(|leg| distance(leg[0], leg[1])).sum()
}

/// The point so far along a path, and the index of the path's next corner.
pub fn along(path: &[Point], mut way: f64) -> (Point, usize) {
    for (index, leg) in path.windows(2).enumerate() {
        let leg_length = distance(leg[0], leg[1]);
        if way < leg_length {
            return ((mix(leg[0].0, leg[1].0, way / leg_length), mix(leg[0].1, leg[1].1, way / leg_length)), index + 1);
        }
        way -= leg_length;
    }
    (path[path.len() - 1], path.len())
}

pub struct Geometry<'a> {
    pub capacities: &'a [usize],
    /// The reservoir's track, from its front up to the foot of the chute.
    pub track: Vec<Point>,
    pub height: f64,
}

impl<'a> Geometry<'a> {
    pub fn new(capacities: &'a [usize]) -> Self {
        let top = FIRST_TRAY_Y + TRAY_SPACING * (capacities.len().max(3) - 1) as f64 + 62.0;
        let turn = |x: f64, bottom: f64, side: f64| {
            (0..=8).map(move |step| {
                let (sin, cos) = (f64::from(step) * std::f64::consts::PI / 8.0).sin_cos();
                (x + side * TURN_RADIUS * sin, bottom - TURN_RADIUS * (1.0 - cos))
            })
        };
        let front = (LIFT_X + PITCH + 6.0, top + 126.0);
        let track = [front]
            .into_iter()
            .chain(turn(906.0, top + 116.0, 1.0))
            .chain(turn(130.0, top + 58.0, -1.0))
            .chain([(CHUTE_X, top)]);
        Self { capacities, track: track.collect(), height: front.1 + 64.0 }
    }

    pub fn waiting(&self, slot: f64) -> Point {
        along(&self.track, slot * PITCH).0
    }

    pub fn lift_bottom(&self) -> Point {
        (LIFT_X, self.track[0].1 + 1.0)
    }

    pub fn mouth(&self, tray: usize) -> Point {
        (MOUTH_X, FIRST_TRAY_Y + TRAY_SPACING * tray as f64)
    }

    pub fn gate(&self, tray: usize) -> Point {
        (SHAFT_X, self.mouth(tray).1 - PITCH)
    }

    /// Where a popped marble rests, at the edge of the chute.
    pub fn spout(&self, tray: usize) -> Point {
        (CHUTE_X - PITCH, self.mouth(tray).1 + 5.0)
    }

    /// Slot 0 is at the closed end. A tray slopes down to that at tilt 0, and down to its mouth at tilt 1.
    pub fn on_tray(&self, tray: usize, slot: f64, tilt: f64) -> Point {
        let slots = Slots::of_tray(self.capacities[tray]).count as f64;
        let from_mouth = (slots - slot - 0.5) * PITCH;
        let slope = mix(12.0, -26.0, tilt) / (slots.max(4.0) * PITCH);
        (MOUTH_X - from_mouth, self.mouth(tray).1 + from_mouth * slope)
    }
}
