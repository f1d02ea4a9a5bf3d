//! The clock tuned for the experiment: it moves every marble as `Clock` does, but on bare arrays.

use super::operation::Marble;
use super::setup::{Cascade, MINUTES_PER_CYCLE, Setup, Trip};

/// A clock between two cycles, when all its marbles are in the reservoir.
pub(super) struct TunedClock {
    marbles: u32,
    /// The reservoir. Its length is a power of two, so that a mask wraps a count around.
    places: Vec<Marble>,
    dequeued: usize,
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
        Self {
            marbles: setup.marbles(),
            places: (1..=setup.marbles().next_power_of_two()).collect(),
            dequeued: 0,
            top_tray: vec![0; capacities[0]],
            lower_trays: capacities[1..].iter().map(empty_tray).collect(),
            trip: mechanism.trip,
            cascade: mechanism.cascade,
        }
    }

    /// Runs one cycle and the order check, and says whether the marbles are in order.
    pub(super) fn run_round(&mut self) -> bool {
        let enqueued = self.dequeued.wrapping_add(self.marbles as usize);
        let mut reservoir = Ring { places: &mut self.places, dequeued: self.dequeued, enqueued };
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

        let mut in_order = true;
        for place in 0..self.marbles {
            let marble = reservoir.dequeue();
            in_order &= marble == place + 1;
            reservoir.enqueue(marble);
        }
        self.dequeued = reservoir.dequeued;
        in_order
    }
}

/// The reservoir as a local variable, whose counts can stay in registers. Unlike `Queue` it does not check its size:
/// a `Setup` has enough marbles never to run out, and the ring has room for them all.
struct Ring<'a> {
    places: &'a mut [Marble],
    dequeued: usize,
    enqueued: usize,
}

impl Ring<'_> {
    #[inline]
    fn dequeue(&mut self) -> Marble {
        let marble = self.places[self.dequeued & (self.places.len() - 1)];
        self.dequeued = self.dequeued.wrapping_add(1);
        marble
    }

    #[inline]
    fn enqueue(&mut self, marble: Marble) {
        self.places[self.enqueued & (self.places.len() - 1)] = marble;
        self.enqueued = self.enqueued.wrapping_add(1);
    }

    #[inline]
    fn enqueue_reversed(&mut self, tray: &[Marble]) {
        for &marble in tray.iter().rev() {
            self.enqueue(marble);
        }
    }
}
