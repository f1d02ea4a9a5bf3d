//! Which of an assignment's tests a translator's output is of.

use super::leftovers::words_of;
use super::printed_input::ORDER_WORDS;
use crate::assignment::matching::Matcher;
use crate::assignment::{Judged, Test};
use crate::output::Line;
use std::collections::HashSet;

/// So much of a text's words must stand in an output that is to count as its translation.
const LEAST_SHARE_OF_WORDS: f64 = 0.6;
/// A text is known by so many of its first words.
const OPENING_WORDS: usize = 3;

/// A translation repeats its text.
pub(super) fn by_words(matcher: &Matcher) -> Option<Judged> {
    let printed = words(&matcher.handed_in.output);
    let share = |test: &Test| {
        let wanted = words(&test.input);
        wanted.intersection(&printed).count() as f64 / wanted.len().max(1) as f64
    };
    let shares: Vec<f64> = matcher.assignment.tests.iter().map(share).collect();
    let best = shares.iter().copied().fold(LEAST_SHARE_OF_WORDS, f64::max);
    let likely: Vec<usize> = (0..shares.len()).filter(|&index| shares[index] >= best).collect();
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

/// The numbers of the lines on which a test's text begins, or on which the sense order for it is asked for.
pub(super) fn run_starts(tests: &[Test], lines: &[Line]) -> Vec<usize> {
    let opening_of = |test: &Test| words_of(test.input.lines().next().unwrap_or_default());
    let openings: Vec<Vec<String>> = tests.iter().map(opening_of).filter(|words| !words.is_empty()).collect();
    let (mut starts, mut asked, mut last) = (Vec::new(), None, None);
    for line in lines.iter().filter(|line| line.has_content()) {
        let words = words_of(line.text);
        let is_here = |opening: &Vec<String>| {
            words.windows(opening.len().min(OPENING_WORDS)).any(|first| opening.starts_with(first))
        };
        match openings.iter().position(is_here) {
            // A program may repeat the text before it translates it.
            Some(test) if last != Some(test) || asked.is_some() => {
                starts.push(asked.take().unwrap_or(line.number));
                last = Some(test);
            }
            None if line.tokens().says(ORDER_WORDS) => asked = asked.or(Some(line.number)),
            _ => {}
        }
    }
    starts
}

fn words(text: &str) -> HashSet<String> {
    text.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
