//! Numbers that have the unit of a clock's result, but tell of something else: an interval, or a single orbit.

use crate::output::Item::{self, Number, Symbol, Word};
use crate::output::{Tokens, Vocabulary};

const REPORTING: Vocabulary = Vocabulary(
    "check checks checking checked print prints printing printed progress report reports reporting reported show \
     showing shown display displaying displayed log logging logged update updates updating status compare comparing \
     compared test testing tested",
);
const RECURRING: Vocabulary = Vocabulary(
    "repeat repeats repeated repeating recurs return returns restored reset resets back same original initial",
);
/// An interval's words are looked for among so many items before it.
const LONGEST_LEAD: usize = 20;

/// What happens `every 100 cycles`.
pub(super) enum Interval {
    /// The program checks or prints something.
    OfReports,
    /// The order repeats, so this is the result.
    OfClock,
    Unclear,
}

/// What the number at this index is the interval of, if it is one.
pub(super) fn interval(tokens: &Tokens, index: usize) -> Option<Interval> {
    let lead = &tokens.items[index.saturating_sub(LONGEST_LEAD)..index];
    let is_interval = matches!(
        lead,
        [.., Word("every" | "each")]
            | [.., Word("every" | "interval"), Symbol(':' | '=')]
            | [.., Word("interval" | "intervals" | "steps"), Word("of")]
    );
    if !is_interval {
        return None;
    }
    let sentence = lead.rsplit(|item| matches!(item, Symbol('.' | '!'))).next()?;
    Some(match (REPORTING.is_in(sentence), RECURRING.is_in(sentence)) {
        (true, false) => Interval::OfReports,
        (false, true) => Interval::OfClock,
        _ => Interval::Unclear,
    })
}

/// How many of a line's first items speak of one orbit, as in `Orbit 2: 5 marbles, repeats every 5 cycles`.
pub(super) fn orbit_end(items: &[Item]) -> usize {
    let names_orbit =
        items.windows(2).any(|pair| matches!(pair, [Word("orbit"), Number(_) | Symbol('#') | Word("of" | "with")]));
    // Under another name, an orbit shows in that it takes as many cycles as it has marbles.
    let is_like_orbit = match items {
        [
            Word("cycle" | "group" | "loop" | "ring" | "chain"),
            Number(_),
            _,
            size @ Number(_),
            Word("marble" | "marbles" | "ball" | "balls"),
            rest @ ..,
        ] => rest.contains(size),
        _ => false,
    };
    if names_orbit || is_like_orbit {
        items.iter().position(|item| *item == Word("lcm")).unwrap_or(items.len())
    } else {
        0
    }
}
