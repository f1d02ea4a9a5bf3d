//! The checker as resumable work, which is now the plain function [`check`].

use crate::model::Resumable;
use crate::model::check::{Cause, Difference, Program, Report, Submission, Verdict, check};
use crate::model::links::Link;
use crate::model::names::NamedVariant;
use std::cmp::Reverse;

/// The check of one output.
pub struct Check {
    program: Program,
    submission: Submission,
    report: Option<Report>,
}

impl Check {
    /// A check that has not yet begun. The library now decomposes text by itself.
    pub fn new(program: Program, submission: &Submission, _decompose: fn(&str) -> String) -> Self {
        Self { program, submission: submission.clone(), report: None }
    }

    /// The report, once the work is finished.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }
}

impl Resumable for Check {
    fn advance(&mut self) -> bool {
        let report = self.report.get_or_insert_with(|| check(self.program, &self.submission));
        report.link = report.moment.as_ref().map(Link::to);
        // As released, a picture that is wrong anyway has its first no-break space pointed out.
        let mut lines = self.submission.output.lines().zip(1..);
        if self.program == Program::Triforce
            && let Some(difference) = &mut report.difference
            && let Some((line, number)) = lines.find(|(line, _)| line.contains('\u{A0}'))
            && number < difference.line
        {
            *difference = Difference::between(number, &line.replace('\u{A0}', " "), line);
        }
        true
    }

    fn progress(&self) -> f64 {
        if self.report.is_some() { 1.0 } else { 0.0 }
    }
}

/// How many outputs got each verdict, and the mistakes by their names.
pub fn tally(reports: &[Report]) -> String {
    let mistakes: Vec<String> =
        mistake_counts(reports).iter().map(|(cause, count)| format!("{count} {}", cause.name)).collect();
    let between = if mistakes.is_empty() { "" } else { ". Mistakes: " };
    verdict_counts(reports) + between + &mistakes.join(", ")
}

/// Such as `1 right, 3 wrong`.
fn verdict_counts(reports: &[Report]) -> String {
    let counted = |verdict: Verdict| {
        let count = reports.iter().filter(|report| report.verdict == verdict).count();
        (count > 0).then(|| format!("{count} {}", verdict.name()))
    };
    Verdict::all().filter_map(counted).collect::<Vec<_>>().join(", ")
}

/// Each mistake with the number of outputs that have it, the commonest first.
fn mistake_counts(reports: &[Report]) -> Vec<(&Cause, usize)> {
    let mut counts: Vec<(&Cause, usize)> = Vec::new();
    for cause in reports.iter().filter(|report| report.verdict == Verdict::Wrong).flat_map(|report| &report.causes) {
        match counts.iter_mut().find(|(known, _)| known.name == cause.name) {
            Some((_, count)) => *count += 1,
            None => counts.push((cause, 1)),
        }
    }
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}
