//! Which of an assignment's tests a guesser's output is of.

use super::experiments_of;
use crate::assignment::matching::Matcher;
use crate::assignment::{Judged, Test};
use crate::check::Submission;
use crate::output::numbers_in;
use base::text::integer;

/// Each line of the guesser's names its seed and range. The outputs of several tests may follow one another.
pub(super) fn by_experiments(matcher: &Matcher) -> Option<Judged> {
    let numbers_of = |line: &str| numbers_in(line).filter_map(|span| integer(&line[span])).collect();
    let lines: Vec<Vec<i128>> = matcher.handed_in.output.lines().map(numbers_of).collect();
    let line_of = |test: &Test| {
        let first = *experiments_of(test).first()?;
        let named = [first.seed(), first.range().lo(), first.range().hi()].map(i128::from);
        lines.iter().position(|numbers| numbers.windows(3).any(|three| three == named))
    };
    let mut tests = matcher.tests_where(|test| line_of(test).is_some());
    tests.sort_by_key(|&index| line_of(&matcher.assignment.tests[index]));
    let inputs: Vec<String> = tests.iter().map(|&at| matcher.assignment.typed(&matcher.assignment.tests[at])).collect();
    if tests.is_empty() {
        return None;
    }
    let together =
        matcher.as_tests(&Submission { input: inputs.join("\n"), ..matcher.handed_in.clone() }, tests.clone());
    // Tests that begin alike are all found in the output of one of them.
    let alone = || tests.iter().map(|&index| matcher.as_test(index)).find(Judged::is_a_pass);
    let begin_alike = tests
        .windows(2)
        .any(|pair| line_of(&matcher.assignment.tests[pair[0]]) == line_of(&matcher.assignment.tests[pair[1]]));
    let better = if begin_alike && !together.is_a_pass() { alone() } else { None };
    Some(better.unwrap_or(together))
}
