//! The way that the marble of an operation takes through the machine.

use super::geometry::{Geometry, LIFT_TOP, PITCH, Point, RESERVOIR_SLOTS, SHAFT_TOP, Slots, along, into_chute, rolled};
use super::moment::Moment;
use exercises::clock::{Operation, Snapshot};

/// The share of its first pop that a tray spends on tilting.
pub const TILT_SHARE: f64 = 0.35;
/// How far a dequeue has got when the marble is in the lift, and when the lift is at the top.
const BOARDED: f64 = 0.08;
const LIFTED: f64 = 0.5;

/// 1 for a tray that is spilling its marbles, and 0 for one at rest.
pub fn tilt(snapshot: &Snapshot, tray: usize) -> f64 {
    let has_more = snapshot.spilled.is_some() || !snapshot.trays[tray].is_empty();
    if snapshot.tipped == Some(tray) && has_more { 1.0 } else { 0.0 }
}

/// Where the marble of the operation is, and where the lift is.
pub struct Travel {
    pub marble: Point,
    pub lift: Point,
}

impl Travel {
    pub fn new(geometry: &Geometry, moment: &Moment, tilts: &[f64]) -> Self {
        let Moment { before, after, .. } = moment;
        let top_of = |snapshot: &Snapshot, tray: usize| {
            let length = snapshot.trays[tray].len();
            geometry.on_tray(tray, Slots::of_tray(geometry.capacities[tray]).slot(length - 1, length), tilts[tray])
        };
        let marble = match moment.operation {
            Operation::Dequeue(_) => return Self::by_lift(geometry, moment),
            Operation::Push(tray, _) => {
                let gate = geometry.gate(before.tipped.unwrap_or(0));
                let path = [gate, geometry.landing(tray), geometry.mouth(tray), top_of(after, tray)];
                rolled(&path, moment.phase(0.0, 1.0))
            }
            Operation::Pop(tray, _) => {
                let tilted = TILT_SHARE * (1.0 - tilt(before, tray));
                rolled(&[top_of(before, tray), geometry.mouth(tray), geometry.spout(tray)], moment.phase(tilted, 1.0))
            }
            Operation::Enqueue(_) => rolled(&way_back(geometry, moment), moment.phase(0.0, 1.0)),
        };
        Self { marble, lift: geometry.lift_bottom() }
    }

    fn by_lift(geometry: &Geometry, moment: &Moment) -> Self {
        let bottom = geometry.lift_bottom();
        if moment.progress < BOARDED {
            Self { marble: rolled(&[geometry.waiting(0.0), bottom], moment.progress / BOARDED), lift: bottom }
        } else if moment.progress < LIFTED {
            let lift = rolled(&[bottom, LIFT_TOP], moment.phase(BOARDED, LIFTED));
            Self { marble: lift, lift }
        } else {
            let share = moment.phase(LIFTED, 1.0);
            let marble = rolled(&[LIFT_TOP, SHAFT_TOP, geometry.gate(0)], share);
            Self { marble, lift: rolled(&[LIFT_TOP, bottom], share) }
        }
    }
}

/// From a tray's spout, or from the shaft past the last tray, down the chute to the back of the reservoir.
fn way_back(geometry: &Geometry, Moment { before, after, .. }: &Moment) -> Vec<Point> {
    let last_tray = before.trays.len() - 1;
    let tipped = before.tipped.unwrap_or(0);
    let mut path = if before.spilled.is_some() {
        vec![geometry.spout(tipped)]
    } else {
        vec![geometry.gate(tipped), geometry.landing(last_tray), geometry.spout(last_tray)]
    };
    path.push(into_chute(path[path.len() - 1]));
    let length = after.reservoir.len();
    let (end, corners_behind) = along(&geometry.track, RESERVOIR_SLOTS.slot(length - 1, length) * PITCH);
    path.extend(corners_behind.iter().rev());
    path.push(end);
    path
}
