//! What a student may have done to the count, and the ways to print one.

use super::machines::Machine;
use super::parts::Measure;
use crate::check::CauseKind;
use crate::check::cause::Reason;
use base::text::grouped;
use exercises::clock::days;
use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use strum::VariantArray;

/// A mistake in counting the cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Slip {
    /// None is made.
    None,
    /// Days are counted.
    Days,
    /// One cycle too few.
    OneShort,
    /// One too many.
    OneOver,
    /// Only the front marble is looked at.
    FrontOnly,
    /// The count overflows a signed 32-bit number.
    SignedOverflow,
    /// It overflows an unsigned one.
    UnsignedOverflow,
}

/// What one machine does with one number of marbles.
#[derive(Clone)]
pub struct Outcome {
    pub(super) cycles: BigUint,
    /// After how many cycles marble 1 is first back at the front.
    front_cycles: usize,
}

const MOST_REMEMBERED: usize = 10_000;

// Every theory asks for these, and a whole class runs the same few clocks.
thread_local!(static REMEMBERED: RefCell<FxHashMap<(Machine, u32), Option<Outcome>>> = RefCell::default());

impl Outcome {
    /// Runs this machine, if it can have so many marbles.
    pub fn of(machine: Machine, marbles: u32) -> Option<Self> {
        let run = || {
            let orbits = machine.orbits(marbles)?;
            Some(Self { cycles: orbits.cycles().clone(), front_cycles: orbits.iter().next()?.len() })
        };
        REMEMBERED.with_borrow_mut(|remembered| {
            if remembered.len() == MOST_REMEMBERED {
                remembered.clear();
            }
            remembered.entry((machine, marbles)).or_insert_with(run).clone()
        })
    }
}

impl Slip {
    /// What is said of it, if it is a mistake.
    pub fn cause(self) -> Option<Reason> {
        Some(match self {
            Self::None => return None,
            Self::Days => Reason {
                kind: CauseKind::Days,
                title: "Days are counted, not cycles",
                explanation: "This is the number of 24-hour days, given as cycles. A cycle is 12 hours.",
            },
            Self::OneShort | Self::OneOver => Reason {
                kind: CauseKind::OffByOne,
                title: "The count is off by one",
                explanation: "Count a cycle when it has run, the one that restores the order included.",
            },
            Self::FrontOnly => Reason {
                kind: CauseKind::FrontOnly,
                title: "Only the front marble is checked",
                explanation: "The program stops as soon as marble 1 is back at the front. Every marble must be back \
                              in its place.",
            },
            Self::SignedOverflow | Self::UnsignedOverflow => Reason {
                kind: CauseKind::Overflow,
                title: "The count overflows",
                explanation: "It does not fit into 32 bits, and has wrapped around. It needs a wider integer.",
            },
        })
    }

    /// The count that a program with this slip arrives at.
    pub fn count(self, outcome: &Outcome) -> BigInt {
        let cycles = BigInt::from(outcome.cycles.clone());
        let low_bits = outcome.cycles.iter_u32_digits().next().unwrap_or(0);
        match self {
            Self::None => cycles,
            Self::Days => cycles / 2,
            Self::OneShort => cycles - 1,
            Self::OneOver => cycles + 1,
            Self::FrontOnly => outcome.front_cycles.into(),
            Self::SignedOverflow => (low_bits as i32).into(),
            Self::UnsignedOverflow => low_bits.into(),
        }
    }

    /// The ways in which it prints that count, the usual one first. Half a day may be left to another number.
    pub(super) fn printings(self, outcome: &Outcome, measure: Measure, may_round_down: bool) -> Vec<String> {
        let count = self.count(outcome);
        match (self, measure) {
            (Self::Days, Measure::Cycles) => {
                let mut printings = Self::None.printings(outcome, Measure::Days, true);
                printings.retain(|printing| *printing != outcome.cycles.to_string());
                printings
            }
            (Self::Days, _) => Vec::new(),
            (_, Measure::Days) if count.bit(0) => {
                let half = count.clone() / 2u32;
                let mut printings = vec![format!("{half}.5"), days(count.magnitude()).to_string()];
                printings.extend((may_round_down || self != Self::None).then(|| half.to_string()));
                printings
            }
            (_, Measure::Days) => vec![(count / 2u32).to_string()],
            (_, Measure::Hours) => vec![(count * 12u32).to_string()],
            (_, Measure::Minutes) => vec![(count * 720u32).to_string()],
            _ => vec![count.to_string()],
        }
    }
}

/// Whether these are one number, with any zeros after the point, and with a comma or a point between thousands.
pub(super) fn is_printed_as(printed: &str, value: &str) -> bool {
    let printed = printed.replace('−', "-");
    let with_point = printed.replace(',', ".");
    let without_zeros = |text: &str| match text.contains('.') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => text.to_owned(),
    };
    let has_decimal_comma = printed.rsplit_once(',').is_some_and(|(_, decimals)| decimals.len() < 3);
    without_zeros(&printed).replace(',', "") == value
        || printed.replace('.', ",") == grouped(value)
        || (has_decimal_comma && without_zeros(&with_point) == value)
}
