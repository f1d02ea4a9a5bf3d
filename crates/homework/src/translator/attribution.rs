//! Which of an assignment's tests a translator's output is of.

use crate::assignment::Judged;
use crate::assignment::matching::Matcher;
use std::collections::HashSet;

/// So much of a text's words must stand in an output that is to count as its translation.
const LEAST_SHARE_OF_WORDS: f64 = 0.6;

/// A translation repeats its text.
pub(super) fn by_words(matcher: &Matcher) -> Option<Judged> {
    let printed = words(&matcher.handed_in.output);
    let share = |index: &usize| {
        let wanted = words(&matcher.assignment.tests[*index].input);
        wanted.intersection(&printed).count() as f64 / wanted.len().max(1) as f64
    };
    let mut likely: Vec<usize> = (0..matcher.assignment.tests.len()).collect();
    likely.retain(|index| share(index) >= LEAST_SHARE_OF_WORDS);
    likely.sort_by(|one, other| share(other).total_cmp(&share(one)));
    let trials: Vec<Judged> = likely.iter().map(|&index| matcher.as_test(index)).collect();
    let passed: Vec<&Judged> = trials.iter().filter(|judged| judged.is_a_pass()).collect();
    match passed.first() {
        Some(first) => Some(Judged {
            report: first.report.clone(),
            tests: passed.iter().flat_map(|each| each.tests.clone()).collect(),
        }),
        None => trials.first().cloned(),
    }
}

fn words(text: &str) -> HashSet<String> {
    text.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
