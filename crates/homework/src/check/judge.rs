//! The way from a submission to its report: tidy, sort out the noise, read and judge, then look for a crash.

use super::options::Options;
use super::reading::Reading;
use super::report::Report;
use super::submission::Submission;
use crate::exercise::{Given, Program};
use crate::output::{Crash, Tidied, lines_of};
use base::text::unify_line_ends;

/// The most that is read of an input or a glossary.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most that is read of an output. A clock of 127 marbles prints less in 100,000 minutes.
pub const MAX_OUTPUT_BYTES: usize = 50 * 1024 * 1024;
const MAX_OUTPUT_LINES: usize = 1_000_000;

/// Judges what a program printed.
pub fn check(program: Program, submission: &Submission) -> Report {
    check_with(program, submission, &Options::default())
}

/// As [`check`], with what else is known of the program and its output.
pub fn check_with(program: Program, submission: &Submission, options: &Options) -> Report {
    if let Some(problem) = past_limit(submission) {
        return Report::unreadable(problem);
    }
    let tidied = Tidied::of(&submission.output);
    if tidied.text.trim().is_empty() {
        return Report::nothing_printed(program);
    } else if tidied.text.lines().nth(MAX_OUTPUT_LINES).is_some() {
        return Report::unreadable("The output has more than 1,000,000 lines. Paste only its results.");
    }
    let lines = lines_of(&tidied, &options.corrections);
    let mut reading = Reading::of_noise(lines.len());
    let (input, glossary) = (unify_line_ends(submission.input.clone()), unify_line_ends(submission.glossary.clone()));
    let given = Given { input: &input, glossary: &glossary, order: &submission.order, language: options.language };
    let mut report = program.exercise().check(&given, &lines, &mut reading);
    if let Some(crash) = Crash::find(&lines, &reading) {
        report = crash.overrule(report, &mut reading);
    }
    if !options.corrections.is_empty() {
        report.note("The reading has your corrections in it.");
    }
    report.notes.extend(tidied.notes.iter().map(|note| note.to_string()));
    reading.taken.sort_by_key(|taken| taken.line);
    reading.run_starts.sort();
    reading.run_starts.dedup();
    report.reading = reading;
    report
}

fn past_limit(submission: &Submission) -> Option<&'static str> {
    if submission.input.len() > MAX_BYTES || submission.glossary.len() > MAX_BYTES {
        Some("The input and the glossary may each have at most 2 MB.")
    } else if submission.output.len() > MAX_OUTPUT_BYTES {
        Some("The output may have at most 50 MB. Paste only its results.")
    } else {
        None
    }
}

impl Report {
    /// The report on an empty output.
    pub fn nothing_printed(program: Program) -> Self {
        let mut report = Self::unreadable("There is no output to check. Paste or load what the program printed.");
        report.notes.extend(program.assignable().advice_on_silence());
        report
    }
}
