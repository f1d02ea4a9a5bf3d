use crate::model::check::Reason;
use crate::model::clock::{
    Cascade, Clock, MINUTES_PER_CYCLE, Marble, Mechanism, Operation, Orbits, Setup, Trays, Trip,
};
use num_bigint::BigUint;
use std::collections::VecDeque;

/// A clock that a student may have built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Machine {
    Course,
    DropFirst,
    /// Lower trays first, and the tipping marble after all of them.
    DropFirstMarbleLast,
    FifoTrays,
    TripFirst,
    ClassicTrays,
}

impl Machine {
    pub(super) const ALL: [Self; 6] = [
        Self::Course,
        Self::DropFirst,
        Self::DropFirstMarbleLast,
        Self::FifoTrays,
        Self::TripFirst,
        Self::ClassicTrays,
    ];

    pub(super) fn is_right(self) -> bool {
        matches!(self, Self::Course | Self::DropFirst | Self::DropFirstMarbleLast)
    }

    pub(super) fn cause(self) -> Option<Reason> {
        Some(match self {
            Self::Course => return None,
            Self::DropFirst => (
                "drop-first",
                "The marble drops on before its tray empties, so lower trays empty first. The exercise can be read \
                 that way.",
            ),
            Self::DropFirstMarbleLast => (
                "drop-first",
                "Lower trays empty first, and the tipping marble returns last of all. The exercise can be read that \
                 way.",
            ),
            Self::FifoTrays => (
                "fifo-trays",
                "The trays empty first in, first out. A tray is a stack: the last marble in is the first to return.",
            ),
            Self::TripFirst => (
                "trip-first",
                "The marble that tips the hours tray returns before that tray’s marbles. It should return after them.",
            ),
            Self::ClassicTrays => (
                "classic-trays",
                "The trays hold 4, 11 and 11 marbles, as in the ICPC ball clock. This clock’s hold 4, 2, 3 and 11.",
            ),
        })
    }

    /// The first minute in which it does something that the course's clock does not.
    pub(super) fn parting_minute(self) -> u32 {
        match self {
            Self::FifoTrays => 5,
            Self::DropFirst | Self::DropFirstMarbleLast | Self::ClassicTrays => 15,
            Self::Course | Self::TripFirst => 720,
        }
    }

    /// `None` where it cannot run with so few marbles.
    pub(super) fn cycles(self, marbles: u32) -> Option<BigUint> {
        let course = Mechanism::default();
        let mechanism = match self {
            Self::Course | Self::FifoTrays => course,
            Self::DropFirst | Self::DropFirstMarbleLast => Mechanism { cascade: Cascade::Up, ..course },
            Self::TripFirst => Mechanism { trip: Trip::First, ..course },
            Self::ClassicTrays => Mechanism { trays: Trays::icpc(), ..course },
        };
        let returned = self.order_after_cycle(&Setup::new(marbles.min(MINUTES_PER_CYCLE), mechanism).ok()?);
        Some(Orbits::from_returned(&returned, marbles as usize).cycles().clone())
    }

    /// Follows the real clock's operations with marbles of its own, and bends those that this machine does otherwise.
    fn order_after_cycle(self, setup: &Setup) -> Vec<Marble> {
        let mut reservoir: VecDeque<Marble> = (1..=setup.marbles()).collect();
        let mut trays = vec![VecDeque::new(); setup.mechanism().trays.capacities().len()];
        let (mut carried, mut spilled) = (None, None);
        // The operations do not depend on the number of marbles, so the smallest clock serves.
        Clock::new(&Setup::nearest(0, setup.mechanism().clone())).run_cycle(&mut |operation| match operation {
            Operation::Dequeue(_) => carried = reservoir.pop_front(),
            Operation::Push(tray, _) => trays[tray].extend(carried.take()),
            Operation::Pop(tray, _) if self == Self::FifoTrays => spilled = trays[tray].pop_front(),
            Operation::Pop(tray, _) => spilled = trays[tray].pop_back(),
            Operation::Enqueue(_) if self == Self::DropFirstMarbleLast => reservoir.extend(spilled.take()),
            Operation::Enqueue(_) => reservoir.extend(spilled.take().or_else(|| carried.take())),
        });
        reservoir.into_iter().chain(carried).collect()
    }
}

/// What a student may have done to the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    None,
    Days,
    OneShort,
    OneOver,
    SignedOverflow,
    UnsignedOverflow,
}

impl Slip {
    pub(super) const ALL: [Self; 6] =
        [Self::None, Self::Days, Self::OneShort, Self::OneOver, Self::SignedOverflow, Self::UnsignedOverflow];

    pub(super) fn cause(self) -> Option<Reason> {
        Some(match self {
            Self::None => return None,
            Self::Days => ("days", "This is the number of 24-hour days, given as cycles. A cycle is 12 hours."),
            Self::OneShort | Self::OneOver => (
                "off-by-one",
                "The count is off by one. Count a cycle when it has run, the one that restores the order included.",
            ),
            Self::SignedOverflow | Self::UnsignedOverflow => {
                ("overflow", "The count does not fit into 32 bits, and has wrapped around. It needs a wider integer.")
            }
        })
    }

    /// Whether the count is then negative, and its size.
    pub(super) fn apply(self, cycles: &BigUint) -> (bool, BigUint) {
        let low_bits = cycles.iter_u32_digits().next().unwrap_or(0);
        match self {
            Self::None => (false, cycles.clone()),
            Self::Days => (false, cycles / 2u32),
            Self::OneShort => (false, cycles - 1u32),
            Self::OneOver => (false, cycles + 1u32),
            Self::SignedOverflow => ((low_bits as i32) < 0, (low_bits as i32).unsigned_abs().into()),
            Self::UnsignedOverflow => (false, low_bits.into()),
        }
    }
}
