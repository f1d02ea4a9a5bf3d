//! Which of an assignment's tests a guesser's output is of.

use super::experiments_of;
use crate::assignment::matching::Matcher;
use crate::assignment::{Judged, Test};
use crate::check::Submission;
use crate::output::{Line, numbers_in};
use base::text::integer;

/// Each line of the guesser's names its seed and range. The outputs of several tests may follow one another.
pub(super) fn by_experiments(matcher: &Matcher) -> Option<Judged> {
    let lines: Vec<Vec<i128>> = matcher.handed_in.output.lines().map(numbers_of).collect();
    let line_of = |test: &Test| {
        let opening = opening_of(test)?;
        lines.iter().position(|numbers| numbers.windows(3).any(|three| three == opening))
    };
    let starts: Vec<Option<usize>> = matcher.assignment.tests.iter().map(line_of).collect();
    let mut tests: Vec<usize> = (0..starts.len()).filter(|&index| starts[index].is_some()).collect();
    tests.sort_by_key(|&index| starts[index]);
    let inputs: Vec<String> = tests.iter().map(|&at| matcher.assignment.typed(&matcher.assignment.tests[at])).collect();
    if tests.is_empty() {
        return None;
    }
    let together =
        matcher.as_tests(&Submission { input: inputs.join("\n"), ..matcher.handed_in.clone() }, tests.clone());
    // Tests that begin alike are all found in the output of one of them.
    let alone = || tests.iter().map(|&index| matcher.as_test(index)).find(Judged::is_a_pass);
    let begin_alike = tests.windows(2).any(|pair| starts[pair[0]] == starts[pair[1]]);
    let better = if begin_alike && !together.is_a_pass() { alone() } else { None };
    Some(better.unwrap_or(together))
}

/// The numbers of the lines that name the first experiment of a test.
pub(super) fn run_starts(tests: &[Test], lines: &[Line]) -> Vec<usize> {
    let openings: Vec<[i128; 3]> = tests.iter().filter_map(opening_of).collect();
    let is_opening = |three: &[i128]| openings.iter().any(|opening| three == opening);
    lines.iter().filter(|line| numbers_of(line.text).windows(3).any(is_opening)).map(|line| line.number).collect()
}

fn opening_of(test: &Test) -> Option<[i128; 3]> {
    let first = *experiments_of(test).first()?;
    Some([first.seed(), first.range().lo(), first.range().hi()].map(i128::from))
}

fn numbers_of(line: &str) -> Vec<i128> {
    numbers_in(line).filter_map(|span| integer(&line[span])).collect()
}
