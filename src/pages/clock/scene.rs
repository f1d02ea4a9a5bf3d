//! Where everything that moves is, part of the way through an operation.

use super::geometry::*;
use super::playhead::Moment;
use common_programs::model::clock::{Marble, Operation, Snapshot};

/// The share of its first pop that a tray spends on tilting, and of a dequeue that the lift spends on rising.
const TILT_SHARE: f64 = 0.35;
const LIFT_SHARE: f64 = 0.5;
const BOARDING_SHARE: f64 = 0.08;
const CLOSING_SHARE: f64 = 0.25;

pub struct Cover {
    pub centre: Point,
    pub marbles: usize,
    pub opacity: f64,
}

#[derive(Default)]
pub struct Scene {
    pub marbles: Vec<(Marble, Point)>,
    pub tilts: Vec<f64>,
    pub covers: Vec<Cover>,
    pub lift: Point,
    /// Just behind the reservoir's last marble.
    pub back: Point,
}

/// The reservoir or a tray, as an operation changes it.
struct Row<'a> {
    slots: Slots,
    /// Before and after.
    lengths: [usize; 2],
    /// How many places everyone moves up.
    advance: usize,
    omitted: usize,
    point: &'a dyn Fn(f64) -> Point,
}

/// How far the part of an operation from `start` to `end` has got, eased at both ends.
fn phase(progress: f64, start: f64, end: f64) -> f64 {
    let share = ((progress - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A row moves up as soon as a marble leaves it, and makes room only as one arrives.
fn closing_up(moment: &Moment) -> f64 {
    let start =
        if matches!(moment.operation, Operation::Dequeue(_) | Operation::Pop(..)) { 0.0 } else { 1.0 - CLOSING_SHARE };
    phase(moment.progress, start, start + CLOSING_SHARE)
}

fn rolled(path: &[Point], share: f64) -> Point {
    along(path, length(path) * share).0
}

fn tilt(snapshot: &Snapshot, tray: usize) -> f64 {
    let is_spilling = snapshot.spilled.is_some() || !snapshot.trays[tray].is_empty();
    f64::from(u8::from(snapshot.tipped == Some(tray) && is_spilling))
}

impl Scene {
    pub fn new(geometry: &Geometry, moment: &Moment) -> Self {
        let Moment { before, after, operation, progress, .. } = moment;
        let early = phase(*progress, 0.0, TILT_SHARE);
        let tilts: Vec<f64> =
            (0..before.trays.len()).map(|tray| mix(tilt(before, tray), tilt(after, tray), early)).collect();
        let mut scene = Self::default();

        let (lengths, advance) =
            ([before.reservoir.len(), after.reservoir.len()], usize::from(matches!(operation, Operation::Dequeue(_))));
        let point = &|slot| geometry.waiting(slot);
        scene.place(
            moment,
            &mut before.reservoir.iter(),
            Row { slots: RESERVOIR_SLOTS, lengths, advance, omitted: before.omitted as usize, point },
        );
        let [from, to] = lengths.map(|length| length.min(RESERVOIR_SLOTS.count) as f64);
        scene.back = point(mix(from, to, closing_up(moment)) + 0.5);
        for (tray, marbles) in before.trays.iter().enumerate() {
            let (slots, lengths) =
                (Slots::of_tray(geometry.capacities[tray]), [marbles.len(), after.trays[tray].len()]);
            scene.place(
                moment,
                &mut marbles.iter(),
                Row {
                    slots,
                    lengths,
                    advance: 0,
                    omitted: 0,
                    point: &|slot| geometry.on_tray(tray, slot, tilts[tray]),
                },
            );
        }

        let gates = [before, after].map(|snapshot| geometry.gate(snapshot.tipped.unwrap_or(0)));
        scene.marbles.extend(
            before
                .carried
                .filter(|&carried| carried != operation.marble())
                .map(|carried| (carried, rolled(&gates, early))),
        );
        let (mover, lift) = travel(geometry, moment, &tilts);
        scene.marbles.push((operation.marble(), mover));
        Self { tilts, lift, ..scene }
    }

    fn place(
        &mut self,
        moment: &Moment,
        marbles: &mut dyn Iterator<Item = &Marble>,
        Row { slots, lengths, advance, omitted, point }: Row,
    ) {
        let share = closing_up(moment);
        let is_covered = lengths.map(|length| length > slots.count);
        for (index, &marble) in marbles.enumerate().filter(|(_, marble)| **marble != moment.operation.marble()) {
            let (from, to) = (slots.slot(index, lengths[0]), slots.slot(index - advance, lengths[1]));
            if is_covered != [true; 2] || (from, to) != (slots.cover(), slots.cover()) {
                self.marbles.push((marble, point(mix(from, to, share))));
            }
        }
        if is_covered != [false; 2] {
            let marbles =
                lengths[usize::from(is_covered[1] && (share > 0.0 || !is_covered[0]))] + omitted + COVERED_SLOTS
                    - slots.count;
            let [from, to] = is_covered.map(|is_covered| f64::from(u8::from(is_covered)));
            self.covers.push(Cover { centre: point(slots.cover()), marbles, opacity: mix(from, to, share) });
        }
    }
}

/// Where the marble of the operation is, and where the lift is.
fn travel(
    geometry: &Geometry,
    Moment { before, after, operation, progress, .. }: &Moment,
    tilts: &[f64],
) -> (Point, Point) {
    let (bottom, gate) = (geometry.lift_bottom(), geometry.gate(before.tipped.unwrap_or(0)));
    let top_of = |snapshot: &Snapshot, tray: usize| {
        let length = snapshot.trays[tray].len();
        geometry.on_tray(tray, Slots::of_tray(geometry.capacities[tray]).slot(length - 1, length), tilts[tray])
    };
    let (path, start) = match *operation {
        Operation::Dequeue(_) if *progress < BOARDING_SHARE => {
            return (rolled(&[geometry.waiting(0.0), bottom], progress / BOARDING_SHARE), bottom);
        }
        Operation::Dequeue(_) if *progress < LIFT_SHARE => {
            let lift = rolled(&[bottom, LIFT_TOP], phase(*progress, BOARDING_SHARE, LIFT_SHARE));
            return (lift, lift);
        }
        Operation::Dequeue(_) => {
            let share = phase(*progress, LIFT_SHARE, 1.0);
            return (rolled(&[LIFT_TOP, SHAFT_TOP, geometry.gate(0)], share), rolled(&[LIFT_TOP, bottom], share));
        }
        Operation::Push(tray, _) => {
            (vec![gate, (SHAFT_X, geometry.mouth(tray).1), geometry.mouth(tray), top_of(after, tray)], 0.0)
        }
        Operation::Pop(tray, _) => (
            vec![top_of(before, tray), geometry.mouth(tray), geometry.spout(tray)],
            TILT_SHARE * (1.0 - tilt(before, tray)),
        ),
        Operation::Enqueue(_) => {
            let last_tray = before.trays.len() - 1;
            let mut path = match before.tipped.filter(|_| before.spilled.is_some()) {
                Some(tray) => vec![geometry.spout(tray)],
                None => vec![gate, (SHAFT_X, geometry.mouth(last_tray).1), geometry.spout(last_tray)],
            };
            path.push((CHUTE_X, path[path.len() - 1].1 + 8.0));
            let length = after.reservoir.len();
            let (end, next_corner) = along(&geometry.track, RESERVOIR_SLOTS.slot(length - 1, length) * PITCH);
            path.extend(geometry.track[next_corner..].iter().rev().chain([&end]));
            (path, 0.0)
        }
    };
    (rolled(&path, phase(*progress, start, 1.0)), bottom)
}

#[cfg(test)]
mod tests {
    use super::*;
    use common_programs::model::clock::{Cascade, Mechanism, Setup, Timeline, Trip};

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
                for (marble, point) in begun.marbles {
                    let earlier = ended.marbles.iter().find(|(known, _)| *known == marble);
                    let origins = earlier
                        .map_or(begun.covers.iter().map(|cover| cover.centre).collect(), |(_, point)| vec![*point]);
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
