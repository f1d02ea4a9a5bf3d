//! A program's triforce, row by row over the right one.

use crate::python::{Departure, Figure, Scene, Trial};
use base::text::counted;

pub(super) fn scene(trial: &Trial) -> Scene {
    let (right, rows) = (trial.assignment.solution(trial.test), trial.rows());
    // Prompts and farewells are no part of the picture.
    let first = rows.iter().position(|row| row.trim_start().starts_with('#')).unwrap_or(rows.len());
    let end = rows.iter().rposition(|row| row.contains('#')).map_or(first, |last| first.max(last + 1));
    let yours = rows[first..end].to_vec();
    let lines: Vec<u32> = (first + 1..=end).map(|row| trial.line_of_row(row)).collect();

    let wanted: Vec<&str> = right.lines().map(str::trim_end).collect();
    let row_at = |index: usize| yours.get(index).map(String::as_str);
    let differing = (0..yours.len().max(wanted.len())).find(|&index| row_at(index) != wanted.get(index).copied());
    let departure = differing.filter(|_| !yours.is_empty() && !wanted.is_empty()).map(|index| {
        let words = match (wanted.get(index), row_at(index)) {
            (Some(wanted), Some(row)) => {
                format!("Row {} should be {}. Yours is {}.", index + 1, runs(wanted), runs(row))
            }
            (Some(wanted), None) => format!("Your picture ends before row {}, which is {}.", index + 1, runs(wanted)),
            (None, _) => format!("The picture ends with row {index}. Yours goes on."),
        };
        Departure {
            step: yours.len().min(index + 1),
            line: lines.get(index).copied().unwrap_or(0),
            minute: None,
            words,
        }
    });
    Scene { figure: Figure::Rows { right, yours }, lines, departure }
}

/// Such as `1 space, 3 signs`.
fn runs(row: &str) -> String {
    const MOST_RUNS: usize = 6;
    let characters: Vec<char> = row.chars().collect();
    let worded = |run: &[char]| match run[0] {
        ' ' => counted(run.len() as u64, "space"),
        '#' => counted(run.len() as u64, "sign"),
        other => format!("{} {other}", run.len()),
    };
    let runs: Vec<String> = characters.chunk_by(char::eq).take(MOST_RUNS).map(worded).collect();
    if runs.is_empty() { "empty".into() } else { runs.join(", ") }
}
