//! Which of an assignment's tests a game is of.

use super::round_of;
use crate::assignment::Judged;
use crate::assignment::matching::Matcher;
use crate::check::{Role, Verdict};

/// Where the range is not shown, the first question tells which it may have been.
pub(super) fn by_range(matcher: &Matcher) -> Judged {
    let report = matcher.check(matcher.handed_in);
    let Some(first) = report.reading.turns.first().filter(|_| report.reading.wanted == Some(Role::Bound)) else {
        return matcher.as_read(report);
    };
    let likely = matcher.tests_where(|test| round_of(test).is_some_and(|round| round.may_open_with(first.number)));
    let trials = likely.into_iter().map(|index| matcher.as_test(index));
    let best = trials.min_by_key(|trial| (!trial.is_a_pass(), trial.report.verdict == Verdict::Wrong));
    match best {
        Some(trial) if trial.report.verdict == Verdict::Wrong => matcher.as_read(trial.report),
        Some(trial) => trial,
        None => matcher.of_no_test(report),
    }
}

/// A wrong game may fit several tests with its range. It was played for one, and not for one that another game has.
pub(super) fn one_test_a_wrong_game(runs: &mut [Judged]) {
    let is_unsure = |run: &Judged| {
        run.report.verdict == Verdict::Wrong && run.tests.len() > 1 && run.report.reading.run_starts.len() == 1
    };
    let mut filled: Vec<usize> = runs.iter().filter(|run| !is_unsure(run)).flat_map(|run| run.tests.clone()).collect();
    for run in runs.iter_mut().filter(|run| is_unsure(run)) {
        run.tests = run.tests.iter().copied().find(|test| !filled.contains(test)).into_iter().collect();
        filled.extend(&run.tests);
    }
}
