//! The fixed parts of the machine, in the drawing's own units. A point on a path is where a marble's centre passes.

use std::f64::consts::PI;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

pub const fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn moved(self, right: f64, down: f64) -> Self {
        at(self.x + right, self.y + down)
    }
}

pub const WIDTH: f64 = 1000.0;
pub const RADIUS: f64 = 20.0;
pub const PITCH: f64 = 41.0;
const LIFT_X: f64 = 42.0;
pub const LIFT_TOP: Point = at(LIFT_X, 40.0);
/// Where the trays are open, and where they pivot.
const MOUTH_X: f64 = 815.0;
/// A marble on its way down waits in the shaft, above the tray that it tips.
const SHAFT_X: f64 = 856.0;
pub const SHAFT_TOP: Point = at(SHAFT_X, 54.0);
pub const CHUTE_X: f64 = 956.0;
const FIRST_TRAY_Y: f64 = 132.0;
const TRAY_SPACING: f64 = 82.0;
const TURN_RADIUS: f64 = 24.0;
const TURN_LEGS: u32 = 8;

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
    ((to.x - from.x).powi(2) + (to.y - from.y).powi(2)).sqrt()
}

pub fn length(path: &[Point]) -> f64 {
    path.windows(2).map(|leg| distance(leg[0], leg[1])).sum()
}

/// The point so far along a path, and the corners that lie beyond it.
pub fn along(path: &[Point], mut way: f64) -> (Point, &[Point]) {
    for (index, leg) in path.windows(2).enumerate() {
        let (from, to) = (leg[0], leg[1]);
        let leg_length = distance(from, to);
        if way < leg_length {
            let share = way / leg_length;
            return (at(mix(from.x, to.x, share), mix(from.y, to.y, share)), &path[index + 1..]);
        }
        way -= leg_length;
    }
    (path[path.len() - 1], &[])
}

/// Where a marble is that has rolled this share of a path.
pub fn rolled(path: &[Point], share: f64) -> Point {
    let (point, _) = along(path, length(path) * share);
    point
}

/// Where a marble drops into the chute from a tray's spout.
pub fn into_chute(spout: Point) -> Point {
    at(CHUTE_X, spout.y + 8.0)
}

/// Half a circle upwards from its lowest point. It bulges to the right if `side` is 1, and to the left if it is −1.
fn turn(lowest: Point, side: f64) -> impl Iterator<Item = Point> {
    (0..=TURN_LEGS).map(move |corner| {
        let (sin, cos) = (PI * f64::from(corner) / f64::from(TURN_LEGS)).sin_cos();
        lowest.moved(side * TURN_RADIUS * sin, -TURN_RADIUS * (1.0 - cos))
    })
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
        let front = at(LIFT_X + PITCH + 6.0, top + 126.0);
        let mut track = vec![front];
        track.extend(turn(at(906.0, top + 116.0), 1.0));
        track.extend(turn(at(130.0, top + 58.0), -1.0));
        track.push(at(CHUTE_X, top));
        Self { capacities, track, height: front.y + 64.0 }
    }

    /// The dial stands to the left of the upper three trays, if those are short.
    pub fn has_room_for_dial(&self) -> bool {
        self.capacities.len() > 3 && self.capacities[..3].iter().all(|&capacity| capacity <= 4)
    }

    pub fn waiting(&self, slot: f64) -> Point {
        let (point, _) = along(&self.track, slot * PITCH);
        point
    }

    pub fn lift_bottom(&self) -> Point {
        at(LIFT_X, self.track[0].y + 1.0)
    }

    pub fn mouth(&self, tray: usize) -> Point {
        at(MOUTH_X, FIRST_TRAY_Y + TRAY_SPACING * tray as f64)
    }

    /// In the shaft, level with a tray's mouth.
    pub fn landing(&self, tray: usize) -> Point {
        at(SHAFT_X, self.mouth(tray).y)
    }

    pub fn gate(&self, tray: usize) -> Point {
        self.landing(tray).moved(0.0, -PITCH)
    }

    /// Where a popped marble rests, at the edge of the chute.
    pub fn spout(&self, tray: usize) -> Point {
        at(CHUTE_X - PITCH, self.mouth(tray).y + 5.0)
    }

    /// Slot 0 is at the closed end. A tray slopes down to that at tilt 0, and down to its mouth at tilt 1.
    pub fn on_tray(&self, tray: usize, slot: f64, tilt: f64) -> Point {
        let slots = Slots::of_tray(self.capacities[tray]).count as f64;
        let from_mouth = (slots - slot - 0.5) * PITCH;
        let slope = mix(12.0, -26.0, tilt) / (slots.max(4.0) * PITCH);
        self.mouth(tray).moved(-from_mouth, from_mouth * slope)
    }
}
