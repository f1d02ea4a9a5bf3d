//! The clock tuned for whole cycles: it moves every marble as `Clock` does, but on bare arrays.

use super::operation::Marble;
use super::setup::{Cascade, MINUTES_PER_CYCLE, Setup, Trip};

/// A clock between two cycles, when all its marbles are in the reservoir.
pub(super) struct TunedClock {
    marbles: usize,
    /// The reservoir, followed by a place for each marble that returns in one cycle.
    places: Vec<Marble>,
    /// It takes most marbles. It is filled and tipped in one go, so it needs no height.
    top_tray: Vec<Marble>,
    lower_trays: Vec<Tray>,
    trip: Trip,
    cascade: Cascade,
}

struct Tray {
    places: Vec<Marble>,
    height: usize,
}

impl TunedClock {
    pub(super) fn new(setup: &Setup) -> Self {
        let mechanism = setup.mechanism();
        let capacities = mechanism.trays.capacities();
        let empty_tray = |&capacity: &usize| Tray { places: vec![0; capacity], height: 0 };
        let marbles = setup.marbles() as usize;
        let mut places: Vec<Marble> = (1..=setup.marbles()).collect();
        places.resize(marbles + MINUTES_PER_CYCLE as usize, 0);
        Self {
            marbles,
            places,
            top_tray: vec![0; capacities[0]],
            lower_trays: capacities[1..].iter().map(empty_tray).collect(),
            trip: mechanism.trip,
            cascade: mechanism.cascade,
        }
    }

    /// Runs one cycle and the order check, and says whether the marbles are in order.
    pub(super) fn run_round(&mut self) -> bool {
        let mut reservoir = Reservoir { places: &mut self.places, front: 0, back: self.marbles };
        let top_tray = self.top_tray.as_mut_slice();
        let lower_trays = self.lower_trays.as_mut_slice();

        for _ in 0..MINUTES_PER_CYCLE as usize / (top_tray.len() + 1) {
            for place in top_tray.iter_mut() {
                *place = reservoir.dequeue();
            }
            let marble = reservoir.dequeue();

            // The marble tips the top tray, and every full one down to the first that has room.
            let mut lower_tipped = 0;
            for tray in lower_trays.iter_mut() {
                if tray.height < tray.places.len() {
                    tray.places[tray.height] = marble;
                    tray.height += 1;
                    break;
                }
                tray.height = 0;
                lower_tipped += 1;
            }

            let is_twelve = lower_tipped == lower_trays.len();
            if lower_tipped == 0 && !is_twelve {
                reservoir.enqueue_reversed(top_tray);
                continue;
            }
            for turn in 0..lower_tipped + 1 {
                let level = if self.cascade == Cascade::Down { turn } else { lower_tipped - turn };
                let is_last = level == lower_trays.len();
                if is_last && self.trip == Trip::First {
                    reservoir.enqueue(marble);
                }
                reservoir.enqueue_reversed(if level == 0 { top_tray } else { &lower_trays[level - 1].places });
                if is_last && self.trip == Trip::Last {
                    reservoir.enqueue(marble);
                }
            }
        }

        // The order check moves every marble once, which brings the queue back to the start of its array.
        reservoir.back = 0;
        let mut in_order = true;
        for place in 0..self.marbles as Marble {
            let marble = reservoir.dequeue();
            in_order &= marble == place + 1;
            reservoir.enqueue(marble);
        }
        in_order
    }

    /// The marbles from the reservoir's front.
    pub(super) fn into_reservoir(mut self) -> Vec<Marble> {
        self.places.truncate(self.marbles);
        self.places
    }
}

/// A queue that moves along its array and never wraps around. As a local variable, its ends can stay in registers.
/// Unlike `Queue` it does not check its size: a `Setup` has enough marbles never to run out.
struct Reservoir<'a> {
    places: &'a mut [Marble],
    front: usize,
    back: usize,
}

impl Reservoir<'_> {
    #[inline]
    fn dequeue(&mut self) -> Marble {
        let marble = self.places[self.front];
        self.front += 1;
        marble
    }

    #[inline]
    fn enqueue(&mut self, marble: Marble) {
        self.places[self.back] = marble;
        self.back += 1;
    }

    #[inline]
    fn enqueue_reversed(&mut self, tray: &[Marble]) {
        for &marble in tray.iter().rev() {
            self.enqueue(marble);
        }
    }
}
