//! The clocks that a student may have built, right and wrong.

use crate::check::cause::Reason;
use crate::check::{CauseKind, Variant};
use exercises::clock::{Cascade, Clock, MINUTES_PER_CYCLE, Marble, Mechanism, Operation, Orbits, Setup, Trays, Trip};
use std::collections::VecDeque;
use strum::VariantArray;

/// The right ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Machine {
    /// The right one.
    Course,
    /// Lower trays empty first.
    DropFirst,
    /// Lower trays first, and the tipping marble after all of them.
    DropFirstMarbleLast,
    /// The trays are queues.
    FifoTrays,
    /// The last marble returns before its tray's.
    TripFirst,
    /// It has three trays, of 4, 11 and 11.
    ClassicTrays,
    /// Those three trays are queues.
    ClassicFifoTrays,
    /// It has those three, and the last marble returns before its tray's.
    ClassicTripFirst,
    /// The trays are queues, and the last marble returns before its tray's.
    FifoTripFirst,
}

/// Where the marbles are between two minutes.
#[derive(Clone)]
pub(super) struct Places {
    pub(super) reservoir: VecDeque<Marble>,
    /// Each in order of entry.
    pub(super) trays: Vec<VecDeque<Marble>>,
}

impl Machine {
    pub(super) fn is_right(self) -> bool {
        matches!(self, Self::Course | Self::DropFirst | Self::DropFirstMarbleLast)
    }

    /// The machines that each depart from the right one in one of the ways in which this does.
    fn departures(self) -> Vec<Self> {
        match self {
            Self::ClassicFifoTrays => vec![Self::ClassicTrays, Self::FifoTrays],
            Self::ClassicTripFirst => vec![Self::ClassicTrays, Self::TripFirst],
            Self::FifoTripFirst => vec![Self::FifoTrays, Self::TripFirst],
            single => vec![single],
        }
    }

    pub(super) fn causes(self) -> impl Iterator<Item = Reason> {
        self.departures().into_iter().filter_map(Self::cause)
    }

    /// What is said of it, if it departs from the right one in just one way.
    pub fn cause(self) -> Option<Reason> {
        Some(match self {
            Self::Course | Self::ClassicFifoTrays | Self::ClassicTripFirst | Self::FifoTripFirst => return None,
            Self::DropFirst => Reason {
                kind: CauseKind::Variant(Variant::DropFirst),
                title: "Lower trays empty first",
                explanation: "The marble drops on before its tray empties. The exercise can be read that way.",
            },
            Self::DropFirstMarbleLast => Reason {
                kind: CauseKind::Variant(Variant::DropFirst),
                title: "Lower trays empty first",
                explanation: "The marble drops on before its tray empties, and the one that tips the hours returns \
                              last of all. The exercise can be read that way.",
            },
            Self::FifoTrays => Reason {
                kind: CauseKind::FifoTrays,
                title: "The trays are queues",
                explanation: "They empty first in, first out. A tray is a stack: the last marble in is the first to \
                              return.",
            },
            Self::TripFirst => Reason {
                kind: CauseKind::TripFirst,
                title: "The tipping marble returns too soon",
                explanation: "The marble that tips the hours tray returns before that tray’s marbles. It should \
                              return after them.",
            },
            Self::ClassicTrays => Reason {
                kind: CauseKind::ClassicTrays,
                title: "These are another clock’s trays",
                explanation: "The trays hold 4, 11 and 11 marbles, as in the ICPC ball clock. This clock’s hold 4, 2, \
                              3 and 11.",
            },
        })
    }

    /// The first minute in which it does something that the course's clock does not.
    pub(super) fn parting_minute(self) -> u64 {
        match self {
            Self::FifoTrays | Self::ClassicFifoTrays | Self::FifoTripFirst => 5,
            Self::DropFirst | Self::DropFirstMarbleLast | Self::ClassicTrays | Self::ClassicTripFirst => 15,
            Self::Course | Self::TripFirst => 720,
        }
    }

    fn mechanism(self) -> Mechanism {
        let course = Mechanism::default();
        match self {
            Self::Course | Self::FifoTrays => course,
            Self::DropFirst | Self::DropFirstMarbleLast => Mechanism { cascade: Cascade::Up, ..course },
            Self::TripFirst | Self::FifoTripFirst => Mechanism { trip: Trip::First, ..course },
            Self::ClassicTrays | Self::ClassicFifoTrays => Mechanism { trays: Trays::icpc(), ..course },
            Self::ClassicTripFirst => Mechanism { trays: Trays::icpc(), trip: Trip::First, ..course },
        }
    }

    /// `None` where it cannot run with so few marbles.
    pub fn orbits(self, marbles: u32) -> Option<Orbits> {
        let end = self.run_cycle(marbles.min(MINUTES_PER_CYCLE), |_| {})?;
        Some(Orbits::from_returned(&Vec::from(end.reservoir), marbles as usize))
    }

    /// Follows the real clock's operations with marbles of its own, and bends those that this machine does otherwise.
    pub(super) fn run_cycle(self, marbles: u32, mut before_minute: impl FnMut(&Places)) -> Option<Places> {
        let setup = Setup::new(marbles, self.mechanism()).ok()?;
        let trays = vec![VecDeque::new(); setup.mechanism().trays.capacities().len()];
        let mut places = Places { reservoir: (1..=marbles).collect(), trays };
        // The operations do not depend on the number of marbles, so the smallest clock serves.
        let mut clock = Clock::new(&Setup::nearest(0, self.mechanism()));
        let has_queues = self.departures().contains(&Self::FifoTrays);
        for _ in 0..MINUTES_PER_CYCLE {
            before_minute(&places);
            let (mut carried, mut spilled) = (None, None);
            let Places { reservoir, trays } = &mut places;
            clock.run_minute(&mut |operation| match operation {
                Operation::Dequeue(_) => carried = reservoir.pop_front(),
                Operation::Push(tray, _) => trays[tray].extend(carried.take()),
                Operation::Pop(tray, _) if has_queues => spilled = trays[tray].pop_front(),
                Operation::Pop(tray, _) => spilled = trays[tray].pop_back(),
                Operation::Enqueue(_) if self == Self::DropFirstMarbleLast => reservoir.extend(spilled.take()),
                Operation::Enqueue(_) => reservoir.extend(spilled.take().or_else(|| carried.take())),
            });
            reservoir.extend(carried);
        }
        Some(places)
    }
}
