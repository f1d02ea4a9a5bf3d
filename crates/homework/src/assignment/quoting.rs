//! What a student adds when they put several outputs into one document: a heading above each, and a margin.

use super::plan::Assignment;
use crate::check::{LineKind, Reading};

const MARGINS: [&str; 2] = ["    ", "\t"];

/// The output without those, if it seems to have any. Every line keeps its number.
pub(super) fn unquoted(assignment: &Assignment, output: &str, reading: &Reading) -> Option<String> {
    let labels: Vec<String> = (0..assignment.tests.len()).map(|index| assignment.label(index)).collect();
    let is_heading = |line: &str| {
        let words = line.trim_start_matches(|first: char| !first.is_alphanumeric()).to_lowercase();
        let is_numbered =
            words.strip_prefix("test").is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric));
        is_numbered || labels.iter().any(|label| line.trim_end().trim_end_matches(':').ends_with(label))
    };
    let results = || output.lines().zip(&reading.kinds).filter(|(_, kind)| **kind == LineKind::Result);
    let margin =
        MARGINS.into_iter().find(|margin| results().all(|(line, _)| line.starts_with(margin) || is_heading(line)));
    let bare = |line| {
        if is_heading(line) { "" } else { margin.and_then(|margin| str::strip_prefix(line, margin)).unwrap_or(line) }
    };
    output.lines().any(|line| bare(line) != line).then(|| output.lines().map(bare).collect::<Vec<_>>().join("\n"))
}
