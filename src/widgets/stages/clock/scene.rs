//! Where everything that moves is, part of the way through an operation.

use super::geometry::{COVERED_SLOTS, Geometry, Point, RESERVOIR_SLOTS, Slots, mix, rolled};
use super::moment::Moment;
use super::travel::{TILT_SHARE, Travel, tilt};
use exercises::clock::{Marble, Operation};

/// The share of an operation that a row spends on moving up.
const CLOSING_SHARE: f64 = 0.25;

pub struct Placed {
    pub marble: Marble,
    pub point: Point,
}

/// It lies over the middle of a row that has more marbles than places.
pub struct Cover {
    pub centre: Point,
    pub marbles: usize,
    pub opacity: f64,
}

#[derive(Default)]
pub struct Scene {
    pub marbles: Vec<Placed>,
    pub tilts: Vec<f64>,
    pub covers: Vec<Cover>,
    pub lift: Point,
    /// Just behind the reservoir's last marble.
    pub back: Point,
}

/// The reservoir or a tray, as an operation changes it.
struct Row<'a> {
    slots: Slots,
    length_before: usize,
    length_after: usize,
    /// How many places everyone moves up.
    advance: usize,
    /// The marbles that the snapshot of a large clock leaves out.
    omitted: usize,
    point_of_slot: &'a dyn Fn(f64) -> Point,
}

/// A row moves up as soon as a marble leaves it, and makes room only as one arrives.
fn closing_up(moment: &Moment) -> f64 {
    let is_leaving = matches!(moment.operation, Operation::Dequeue(_) | Operation::Pop(..));
    let start = if is_leaving { 0.0 } else { 1.0 - CLOSING_SHARE };
    moment.phase(start, start + CLOSING_SHARE)
}

impl Scene {
    pub fn new(geometry: &Geometry, moment: &Moment) -> Self {
        let Moment { before, after, operation, .. } = moment;
        let tilting = moment.phase(0.0, TILT_SHARE);
        let mut scene = Self::default();
        scene.place_reservoir(geometry, moment);
        for tray in 0..before.trays.len() {
            scene.place_tray(geometry, moment, tray, mix(tilt(before, tray), tilt(after, tray), tilting));
        }
        if let Some(marble) = before.carried.filter(|&carried| carried != operation.marble()) {
            let gates = [before, after].map(|snapshot| geometry.gate(snapshot.tipped.unwrap_or(0)));
            scene.marbles.push(Placed { marble, point: rolled(&gates, tilting) });
        }
        let travel = Travel::new(geometry, moment, &scene.tilts);
        scene.marbles.push(Placed { marble: operation.marble(), point: travel.marble });
        scene.lift = travel.lift;
        scene
    }

    fn place_reservoir(&mut self, geometry: &Geometry, moment: &Moment) {
        let row = Row {
            slots: RESERVOIR_SLOTS,
            length_before: moment.before.reservoir.len(),
            length_after: moment.after.reservoir.len(),
            advance: usize::from(matches!(moment.operation, Operation::Dequeue(_))),
            omitted: moment.before.omitted as usize,
            point_of_slot: &|slot| geometry.waiting(slot),
        };
        let filled = |length: usize| length.min(RESERVOIR_SLOTS.count) as f64;
        self.back =
            geometry.waiting(mix(filled(row.length_before), filled(row.length_after), closing_up(moment)) + 0.5);
        self.place(moment, moment.before.reservoir.iter(), &row);
    }

    fn place_tray(&mut self, geometry: &Geometry, moment: &Moment, tray: usize, tilt: f64) {
        let row = Row {
            slots: Slots::of_tray(geometry.capacities[tray]),
            length_before: moment.before.trays[tray].len(),
            length_after: moment.after.trays[tray].len(),
            advance: 0,
            omitted: 0,
            point_of_slot: &|slot| geometry.on_tray(tray, slot, tilt),
        };
        self.tilts.push(tilt);
        self.place(moment, moment.before.trays[tray].iter(), &row);
    }

    /// Places all of a row but the marble of the operation, and those that stay under its cover.
    fn place<'a>(&mut self, moment: &Moment, marbles: impl Iterator<Item = &'a Marble>, row: &Row) {
        let (slots, share) = (row.slots, closing_up(moment));
        let (was_covered, gets_covered) = (row.length_before > slots.count, row.length_after > slots.count);
        for (index, &marble) in marbles.enumerate().filter(|&(_, &marble)| marble != moment.operation.marble()) {
            let (from, to) = (slots.slot(index, row.length_before), slots.slot(index - row.advance, row.length_after));
            let stays_covered = was_covered && gets_covered && from == slots.cover() && to == slots.cover();
            if !stays_covered {
                self.marbles.push(Placed { marble, point: (row.point_of_slot)(mix(from, to, share)) });
            }
        }
        if was_covered || gets_covered {
            let counts_after = gets_covered && (share > 0.0 || !was_covered);
            let length = if counts_after { row.length_after } else { row.length_before };
            self.covers.push(Cover {
                centre: (row.point_of_slot)(slots.cover()),
                marbles: length + row.omitted + COVERED_SLOTS - slots.count,
                opacity: mix(was_covered.into(), gets_covered.into(), share),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Geometry, Moment, Placed, Point, Scene};
    use crate::widgets::stages::clock::geometry::{RADIUS, length};
    use exercises::clock::{Cascade, Mechanism, Setup, Timeline, Trip};

    /// Each operation starts where the last one ended. A marble may appear only from under a cover.
    #[test]
    fn marbles_never_jump() {
        for (marbles, trays, trip, cascade) in [
            (27, "4,2,3,11", Trip::Last, Cascade::Down),
            (66, "4,11,11", Trip::First, Cascade::Up),
            (1200, "1,19,17", Trip::First, Cascade::Down),
            (21, "1,1,1,1,4,8", Trip::Last, Cascade::Up),
        ] {
            let timeline =
                Timeline::new(Setup::nearest(marbles, Mechanism { trays: trays.parse().unwrap(), trip, cascade }));
            let geometry = Geometry::new(timeline.setup().mechanism().trays.capacities());
            let scene = |step, progress| Scene::new(&geometry, &Moment::new(&timeline, step, progress));
            for step in 0..=timeline.operations_per_cycle() {
                let (ended, begun) = (scene(step, 1.0), scene(step + 1, 0.0));
                for Placed { marble, point } in begun.marbles {
                    let origins = match ended.marbles.iter().find(|earlier| earlier.marble == marble) {
                        Some(earlier) => vec![earlier.point],
                        None => begun.covers.iter().map(|cover| cover.centre).collect(),
                    };
                    assert!(
                        origins.into_iter().any(|origin| length(&[origin, point]) < 0.01),
                        "{trays}: marble {marble} at step {step}"
                    );
                }
            }
        }
    }

    #[test]
    fn sixty_marbles_fit_on_the_track() {
        let geometry = Geometry::new(&[4, 2, 3, 11]);
        let places: Vec<Point> = (0..60).map(|slot| geometry.waiting(slot.into())).collect();
        assert!(places.windows(2).all(|pair| length(pair) > 1.75 * RADIUS));
    }
}
