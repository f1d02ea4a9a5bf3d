//! Tells a student's report, which may mention marbles and days, and their inputs from what their program printed.

use crate::check::Corrections;
use crate::output::{Line, Tidied, lines_of, shape};
use std::collections::HashSet;

/// A line with so many words is a sentence.
const WORDS_OF_SENTENCE: usize = 4;

/// One program words its runs alike. So sentences or bare numbers are no run of it if no line is like one of these.
pub(super) fn is_stray_beside(text: &str, outputs: &[&str]) -> bool {
    let wordings: HashSet<String> =
        outputs.iter().flat_map(|output| output.lines()).map(|line| shape(line.trim())).collect();
    let tidied = Tidied::of(text);
    let lines = lines_of(&tidied, &Corrections::default());
    let is_alike = |line: &Line| line.has_content() && wordings.contains(&shape(line.text.trim()));
    let is_prose = lines.iter().any(|line| line.has_content() && line.words() >= WORDS_OF_SENTENCE);
    let is_numbers = text.split_whitespace().all(|word| word.parse::<i64>().is_ok());
    (is_prose || is_numbers) && !lines.iter().any(is_alike)
}
