//! Which of an assignment's tests a game is of. A test may ask for one that is won, or for one that is lost.

use super::verdict::{CALLED_RIGHT, CALLED_WRONG};
use crate::assignment::matching::Matcher;
use crate::assignment::{Judged, Test};
use crate::check::Verdict;
use crate::output::{Tokens, Vocabulary};

/// All tests that the games could fill. A wrong game may be misjudged, so its outcome says nothing.
pub(super) fn by_outcome(matcher: &Matcher) -> Judged {
    let report = matcher.check(matcher.handed_in);
    let has = |words: &str| report.reading.taken.iter().any(|taken| taken.words == words);
    let (is_won, is_lost) = (has(CALLED_RIGHT), has(CALLED_WRONG));
    let fits = |test: &Test| {
        let wish = test.input.to_lowercase();
        let says = |words| Tokens::of(&wish).says(Vocabulary(words));
        match (report.verdict, says("win wins won winning"), says("lose loses lost losing")) {
            (Verdict::Unreadable, ..) => false,
            (Verdict::Right | Verdict::Plausible, true, false) => is_won || !is_lost,
            (Verdict::Right | Verdict::Plausible, false, true) => is_lost || !is_won,
            _ => true,
        }
    };
    Judged { tests: matcher.tests_where(fits), report }
}

/// Each game fills one test that is open, and a copy of a game none. Those that pass and fit the fewest choose first.
pub(super) fn one_test_a_game(runs: &mut [Judged]) {
    let mut choosing: Vec<&mut Judged> = runs.iter_mut().collect();
    choosing.sort_by_key(|run| (!run.is_a_pass(), !run.report.has_result, run.tests.len()));
    let (mut filled, mut seen) = (Vec::new(), Vec::new());
    for Judged { report, tests } in choosing {
        let moves: Vec<&str> = report.reading.taken.iter().map(|taken| taken.words.as_str()).collect();
        tests.retain(|test| !filled.contains(test) && !seen.contains(&moves));
        tests.truncate(report.reading.run_starts.len().max(1));
        filled.extend(tests.iter().copied());
        seen.push(moves);
    }
}
