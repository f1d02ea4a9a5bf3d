//! Tries every machine and every slip against what the runs claim.

use super::machines::Machine;
use super::parts::Measure;
use super::run::{Claims, Run};
use super::slips::{Outcome, Slip, is_printed_as};
use super::statements::Statement;
use super::trace::{Following, MOST_TRACED_MARBLES, follow};
use crate::check::cause::{Reason, simplest};
use strum::VariantArray;

/// A single result with fewer digits matches some pair of a machine and a slip too often by luck.
const CONVINCING_DIGITS: usize = 4;

/// A whole program that a student may have written.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Theory {
    pub(super) machine: Machine,
    pub(super) slip: Slip,
}

impl Theory {
    pub(super) const COURSE: Self = Self { machine: Machine::Course, slip: Slip::None };

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Slip::VARIANTS.iter().flat_map(|&slip| Machine::VARIANTS.iter().map(move |&machine| Self { machine, slip }))
    }

    pub(super) fn mistakes(self) -> Vec<Reason> {
        self.machine.causes().filter(|_| !self.machine.is_right()).chain(self.slip.cause()).collect()
    }

    pub(super) fn is_right(self) -> bool {
        self.machine.is_right() && self.slip == Slip::None
    }

    pub(super) fn prints(self, marbles: u32, claim: &Statement, case: &Case) -> bool {
        let may_round_down = case.run.counts.len() > 1;
        Outcome::of(self.machine, marbles).is_some_and(|outcome| {
            let printings = self.slip.printings(&outcome, measure_of(claim), may_round_down);
            printings.iter().any(|value| is_printed_as(claim.printed, value))
        })
    }

    pub(super) fn explains(self, case: &Case) -> bool {
        case.has_states_of(self.machine)
            && case.claims.statements.iter().all(|claim| self.prints(case.marbles, claim, case))
    }

    fn departs_twice(self) -> bool {
        self.machine != Machine::Course && self.slip != Slip::None
    }
}

/// A run whose marbles are known.
pub(super) struct Case<'a> {
    pub(super) run: Run<'a>,
    pub(super) marbles: u32,
    pub(super) claims: Claims<'a>,
    /// Empty where the run has no states to follow.
    pub(super) followings: Vec<(Machine, Following)>,
}

impl<'a> Case<'a> {
    pub(super) fn new(run: Run<'a>, marbles: u32) -> Self {
        let mut followings = Vec::new();
        if !run.states.is_empty() && marbles <= MOST_TRACED_MARBLES {
            followings
                .extend(Machine::VARIANTS.iter().map(|&machine| (machine, follow(machine, marbles, &run.states))));
        }
        Self { claims: run.claims(), run, marbles, followings }
    }

    pub(super) fn following(&self, machine: Machine) -> Option<&Following> {
        self.followings.iter().find(|(known, _)| *known == machine).map(|(_, following)| following)
    }

    /// Whether some machine has all of the states, which shows that they were read as they were meant.
    pub(super) fn has_known_states(&self) -> bool {
        self.followings.iter().any(|(_, following)| following.has_all())
    }

    fn has_states_of(&self, machine: Machine) -> bool {
        let complete = self.followings.iter().filter(|(_, following)| following.has_all());
        let most = complete.map(|(_, following)| following.matched).max();
        most.is_none() || self.following(machine).is_some_and(|own| own.has_all() && Some(own.matched) == most)
    }
}

pub(super) fn measure_of(claim: &Statement) -> Measure {
    claim.measure.filter(|&measure| measure != Measure::Repeats).unwrap_or(Measure::Cycles)
}

/// Of the theories that explain every case, those with the fewest mistakes, the plainest first.
pub(super) fn fitting(cases: &[Case]) -> Vec<Theory> {
    let explains_all = |theory: &Theory| cases.iter().all(|case| theory.explains(case));
    if let Some(right) = Theory::all().filter(|theory| theory.is_right()).find(explains_all) {
        return vec![right];
    }
    let is_long = |claim: &Statement| claim.printed.len() >= CONVINCING_DIGITS;
    let is_convincing = cases.iter().any(|case| {
        case.marbles != cases[0].marbles || case.has_known_states() || case.claims.statements.iter().any(is_long)
    });
    // One of the allowed machines with a miscount is likely enough, but any machine has some short orbit.
    let is_likely = |theory: &Theory| theory.machine.is_right() && theory.slip != Slip::FrontOnly;
    let worth_trying = Theory::all().filter(|theory| is_convincing || !theory.departs_twice() || is_likely(theory));
    let fitting = simplest(worth_trying.filter(explains_all).collect(), |theory| theory.mistakes().len());
    if fitting.iter().all(|theory| theory.departs_twice()) {
        return fitting;
    }
    fitting.into_iter().filter(|theory| !theory.departs_twice()).collect()
}

/// A number of marbles for which no two of the theories agree, if they name different mistakes.
pub(super) fn telling_marbles(theories: &[Theory]) -> Option<u32> {
    let tells_apart = |&marbles: &u32| {
        let count = |theory: &Theory| Outcome::of(theory.machine, marbles).map(|outcome| theory.slip.count(&outcome));
        let counts: Vec<_> = theories.iter().map(count).collect();
        counts.iter().enumerate().all(|(index, count)| !counts[..index].contains(count))
    };
    let differ = theories.iter().any(|theory| theory.mistakes() != theories[0].mistakes());
    (27..80).filter(|_| differ).find(tells_apart)
}
