//! One run of a clock: its marbles, what it says of the count, and the states that it prints.

use super::lists::State;
use super::parts::Measure;
use super::statements::{Evidence, Statement};
use crate::check::reading::Place;
use base::text::integer;

/// With fewer, no clock runs.
pub(super) const FEWEST_MARBLES: i128 = 21;

/// How a number of marbles is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    /// Nothing says that the number is one of marbles, but there is no other.
    Guessed,
    /// The input, or the command that started the program.
    Given,
    /// A line of its own speaks of so many marbles.
    Mentioned,
    /// It was typed, stands with the result, or was clicked.
    Certain,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Marbles {
    pub(super) count: i128,
    pub(super) place: Option<Place>,
    pub(super) source: Source,
}

impl Marbles {
    pub(super) fn stated_by(statement: &Statement, source: Source) -> Option<Self> {
        Some(Self { count: integer(statement.printed)?, place: Some(statement.place), source })
    }
}

#[derive(Default)]
pub(super) struct Run<'a> {
    pub(super) marbles: Option<Marbles>,
    /// Other numbers that could be the marbles.
    pub(super) rivals: Vec<i128>,
    /// Every number that could be the result.
    pub(super) counts: Vec<Statement<'a>>,
    pub(super) states: Vec<State>,
}

/// The numbers that a run gives as its result.
pub(super) struct Claims<'a> {
    pub(super) statements: Vec<Statement<'a>>,
    /// Whether the wording leaves no doubt that they are the result.
    pub(super) are_certain: bool,
}

/// Hours, minutes and rounds say less about the result than cycles and days do.
pub(super) fn weight(statement: &Statement) -> Evidence {
    match (statement.evidence, statement.measure) {
        (Evidence::Unit, Some(Measure::Hours | Measure::Minutes)) if !statement.concludes => Evidence::Loose,
        (Evidence::Unit, Some(Measure::Hours | Measure::Minutes | Measure::Repeats)) => Evidence::Named,
        (evidence, _) => evidence,
    }
}

impl<'a> Run<'a> {
    pub(super) fn has_result(&self) -> bool {
        self.counts.iter().rev().take(8).any(|count| weight(count) >= Evidence::Bare)
    }

    pub(super) fn has_named_result(&self) -> bool {
        self.counts.iter().any(|count| weight(count) >= Evidence::Named)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.counts.is_empty() && self.states.is_empty()
    }

    /// Where no marbles are named, a number with no label that comes before the result may be they.
    pub(super) fn find_unnamed_marbles(&mut self, given: Option<i128>) {
        let is_candidate = |count: &Statement| {
            count.measure.is_none()
                && count.evidence <= Evidence::Bare
                && integer(count.printed) >= Some(FEWEST_MARBLES)
        };
        let bare = self.counts.iter().position(|count| is_candidate(count) && count.evidence == Evidence::Bare);
        let has_follower = |at: &usize| at + 1 < self.counts.len();
        let at = bare.filter(has_follower).or(self.counts.iter().position(is_candidate));
        let Some(at) = at.filter(|_| self.marbles.is_none()) else { return };
        let first = &self.counts[at];
        let later = self.counts[at + 1..].iter().map(weight).max();
        // Under a prompt in any words, the input's own number is its echo, even where the count is the same.
        let is_echo = integer(first.printed) == given && first.place.line > 1;
        if later.is_none() && self.states.is_empty() && !is_echo {
            return;
        }
        let source = match first.evidence {
            _ if integer(first.printed) == given => Source::Certain,
            Evidence::Bare if later > Some(Evidence::Bare) || given.is_none() => Source::Certain,
            _ if given.is_none() => Source::Guessed,
            _ => return self.rivals.extend(integer(first.printed)),
        };
        self.marbles = Marbles::stated_by(&self.counts.remove(at), source);
    }

    /// The numbers with the best evidence, and of a running count only the last.
    pub(super) fn claims(&self) -> Claims<'a> {
        let best = self.counts.iter().map(weight).max().unwrap_or(Evidence::Counter);
        let mut statements: Vec<Statement> =
            self.counts.iter().filter(|count| weight(count) == best).cloned().collect();
        // Among states, such numbers only say which minute or cycle is shown.
        let is_stamp = |count: &Statement| {
            best <= Evidence::Typed && (best != Evidence::Loose || count.measure.is_some() || statements.len() > 2)
        };
        if self.states.len() > 1 && statements.iter().all(is_stamp) {
            statements.clear();
        } else if best <= Evidence::Typed && best != Evidence::Loose {
            statements.drain(..statements.len().saturating_sub(1));
        }
        let Some(last) = statements.last().cloned() else { return Claims { statements, are_certain: true } };
        let leads_up = |count: &Statement| {
            count.measure == last.measure && !count.concludes && integer(count.printed) < integer(last.printed)
        };
        statements.retain(|count| !(count.is_progress && leads_up(count)));
        let agree = statements.iter().all(|count| count.measure != last.measure || count.printed == last.printed);
        let are_certain = match best {
            Evidence::Corrected => true,
            Evidence::Unit => !(last.concludes && statements.iter().any(leads_up)),
            Evidence::Named => agree,
            Evidence::Bare => {
                agree
                    && !self
                        .counts
                        .iter()
                        .any(|count| count.evidence == Evidence::Loose && count.place.line > last.place.line)
            }
            Evidence::Counter | Evidence::Loose | Evidence::Typed => false,
        };
        Claims { statements, are_certain }
    }

    /// Numbers after the claims that might be the result in their place.
    pub(super) fn afterthoughts(&self, claims: &Claims) -> impl Iterator<Item = &Statement<'a>> {
        let last = claims.statements.last().filter(|last| last.evidence == Evidence::Unit && !last.concludes);
        let after = last.map_or(usize::MAX, |last| last.place.line);
        self.counts.iter().filter(move |count| count.place.line > after && count.evidence == Evidence::Named)
    }
}
