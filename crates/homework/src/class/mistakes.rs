//! What a class gets wrong most often.

use super::mark::Mark;
use crate::check::{Cause, Moment};
use std::cmp::Reverse;

/// A mistake that students have made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What it is.
    pub cause: Cause,
    /// How many have made it, however many of their outputs show it.
    pub students: usize,
    /// What to show in the next lesson: the place at which the first of them goes wrong.
    pub moment: Option<Moment>,
}

/// The mistakes in these marks, the commonest first.
pub fn commonest_mistakes<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<Mistake> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for mark in marks {
        for cause in mark.mistakes() {
            let showing = mark.wrong_reports().filter(|report| report.causes.contains(cause));
            let moment = showing.filter_map(|report| report.moment.clone()).next();
            match mistakes.iter_mut().find(|known| known.cause.kind == cause.kind) {
                Some(known) => {
                    known.students += 1;
                    known.moment = known.moment.take().or(moment);
                }
                None => mistakes.push(Mistake { cause: cause.clone(), students: 1, moment }),
            }
        }
    }
    mistakes.sort_by_key(|mistake| Reverse(mistake.students));
    mistakes
}
