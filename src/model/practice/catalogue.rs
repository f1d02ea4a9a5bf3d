//! The mistakes that questions run, under the checker's names for them.

use crate::model::clock::{Clock, MINUTES_PER_CYCLE, Mechanism, Operation, Orbits, Setup};
use crate::model::guessing::{Answer, Range};
use num_bigint::BigUint;
use std::collections::VecDeque;

pub(super) struct Reason {
    pub(super) title: &'static str,
    pub(super) explanation: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Machine {
    Course,
    FifoTrays,
}

impl Machine {
    pub(super) fn cause(self) -> Option<Reason> {
        let explanation = "A tray is a stack: the last marble in is the first to return.";
        (self == Self::FifoTrays).then_some(Reason { title: "The trays are queues", explanation })
    }

    /// Follows the real clock's operations with marbles of its own, of which there are at most 720.
    pub(super) fn orbits(self, marbles: u32) -> Option<Orbits> {
        let setup = Setup::new(marbles, Mechanism::default()).ok()?;
        let mut clock = Clock::new(&setup);
        let mut reservoir: VecDeque<u32> = (1..=marbles).collect();
        let mut trays = vec![VecDeque::new(); setup.mechanism().trays.capacities().len()];
        let (mut carried, mut spilled) = (None, None);
        for _ in 0..MINUTES_PER_CYCLE {
            clock.run_minute(&mut |operation| match operation {
                Operation::Dequeue(_) => carried = reservoir.pop_front(),
                Operation::Push(tray, _) => trays[tray].extend(carried.take()),
                Operation::Pop(tray, _) if self == Self::FifoTrays => spilled = trays[tray].pop_front(),
                Operation::Pop(tray, _) => spilled = trays[tray].pop_back(),
                Operation::Enqueue(_) => reservoir.extend(spilled.take().or_else(|| carried.take())),
            });
        }
        Some(Orbits::from_returned(&Vec::from(reservoir), marbles as usize))
    }
}

pub(super) struct Outcome(Orbits);

impl Outcome {
    pub(super) fn of(machine: Machine, marbles: u32) -> Option<Self> {
        machine.orbits(marbles).map(Self)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Slip {
    None,
    Days,
    OneShort,
    OneOver,
    FrontOnly,
}

impl Slip {
    pub(super) fn cause(self) -> Option<Reason> {
        let (title, explanation) = match self {
            Self::None => return None,
            Self::Days => ("Days are counted, not cycles", "A cycle is 12 hours."),
            Self::OneShort | Self::OneOver => ("The count is off by one", "Count each cycle that has run, once."),
            Self::FrontOnly => ("Only the front marble is checked", "Every marble must be back in its place."),
        };
        Some(Reason { title, explanation })
    }

    pub(super) fn count(self, Outcome(orbits): &Outcome) -> BigUint {
        match self {
            Self::None => orbits.cycles().clone(),
            Self::Days => orbits.cycles() / 2u32,
            Self::OneShort => orbits.cycles() - 1u32,
            Self::OneOver => orbits.cycles() + 1u32,
            Self::FrontOnly => orbits.iter().next().map_or(0, |orbit| orbit.len()).into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SearchMistake {
    KeepsLowBound,
    SwapsAnswers,
    Brackets,
}

impl SearchMistake {
    pub(super) fn cause(self) -> Reason {
        let (title, explanation) = match self {
            Self::KeepsLowBound => ("A guess is asked again", "The bound must move past the guess, not onto it."),
            Self::SwapsAnswers => ("Too high and too low are swapped", "After “too high”, the next guess is lower."),
            Self::Brackets => ("The midpoint lacks its brackets", "The guess is lo + hi / 2, which halves only hi."),
        };
        Reason { title, explanation }
    }

    /// What a program with this mistake asks of a truthful player. That may never end.
    pub(super) fn guesses(self, start: Range, secret: i64) -> impl Iterator<Item = i64> {
        let mut bounds = Some((start.lo(), start.hi()));
        std::iter::from_fn(move || {
            let (lo, hi) = bounds?;
            let guess = if self == Self::Brackets { lo + hi.div_euclid(2) } else { (lo + hi).div_euclid(2) };
            let goes_lower = (Answer::to(guess, secret) == Answer::High) != (self == Self::SwapsAnswers);
            let next_lo = if self == Self::KeepsLowBound { guess } else { guess + 1 };
            bounds = (guess != secret).then_some(if goes_lower { (lo, guess - 1) } else { (next_lo, hi) });
            Some(guess)
        })
    }
}
