//! A whole class's reports together.

use super::cause::Cause;
use super::report::{Report, Verdict};
use crate::model::names::NamedVariant;
use std::cmp::Reverse;

/// How many outputs got each verdict, and the mistakes by their titles, the commonest first.
pub fn class_summary(reports: &[Report]) -> String {
    let mistakes: Vec<String> =
        mistake_counts(reports).iter().map(|(cause, count)| format!("{} ({count}).", cause.title)).collect();
    format!("{}. {}", verdict_counts(reports), mistakes.join(" ")).trim_end().to_owned()
}

/// Such as `1 right, 3 wrong`.
pub(crate) fn verdict_counts(reports: &[Report]) -> String {
    let counted = |verdict: Verdict| {
        let count = reports.iter().filter(|report| report.verdict == verdict).count();
        (count > 0).then(|| format!("{count} {}", verdict.name()))
    };
    Verdict::all().filter_map(counted).collect::<Vec<_>>().join(", ")
}

/// Each mistake with the number of outputs that have it, the commonest first.
pub(crate) fn mistake_counts(reports: &[Report]) -> Vec<(&Cause, usize)> {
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

/// A class's reports with the columns `file,verdict,cause,feedback`. No name can run as a spreadsheet formula.
pub fn reports_to_csv<'a>(reports: impl Iterator<Item = (&'a str, &'a Report)>) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["file", "verdict", "cause", "feedback"]).expect(IN_MEMORY);
    for (file, report) in reports {
        let fields = [file, report.verdict.name(), &report.cause_names(), &report.to_string()];
        csv.write_record(fields.map(as_text)).expect(IN_MEMORY);
    }
    String::from_utf8_lossy(&csv.into_inner().expect(IN_MEMORY)).into_owned()
}

const IN_MEMORY: &str = "writing to memory cannot fail";

/// An apostrophe keeps a spreadsheet from running a field as a formula.
fn as_text(field: &str) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field.to_owned() }
}
