//! How far a run has got. It decides between two attempts, and between two programs of one student.

use super::Ending;
use crate::assignment::{Assignment, Test};
use crate::check::{CauseKind, Verdict, check};

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// It shows nothing about the program, which may only want something else typed.
    Nothing,
    /// It did not build, crashed, or passed a limit.
    Failed,
    /// It has part of the result, or that of another input.
    Begun,
    /// It has a wrong result.
    Wrong,
    /// It has a wrong result, which one of the usual mistakes gives.
    KnownMistake,
    /// It has a result that passes.
    Right,
}

impl Progress {
    pub(super) fn of(assignment: &Assignment, test: &Test, output: &str, ending: &Ending) -> Self {
        let report = check(assignment.program, &assignment.submission(test, output));
        let has_crashed = ending.is_fatal() || report.has_cause(CauseKind::Crash);
        let shows_input = assignment.exercise().shows_input(test, &assignment.typed(test), &report);
        match report.verdict {
            Verdict::Wrong if shows_input && report.causes.iter().any(|cause| cause.kind != CauseKind::Crash) => {
                Self::KnownMistake
            }
            _ if has_crashed => Self::Failed,
            Verdict::Unreadable if matches!(ending, Ending::Exited(1..)) => Self::Failed,
            Verdict::Unreadable => Self::Nothing,
            Verdict::Wrong => Self::Wrong,
            Verdict::Right | Verdict::Plausible if shows_input && report.has_result => Self::Right,
            Verdict::Right | Verdict::Plausible => Self::Begun,
        }
    }
}
