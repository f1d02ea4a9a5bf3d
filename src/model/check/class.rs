//! A whole class's reports together.

use super::{Report, Verdict};
use crate::model::names::NamedVariant;

/// How many outputs got each verdict, and the mistakes, the commonest first.
pub fn tally(reports: &[Report]) -> String {
    let with = |verdict: Verdict| reports.iter().filter(move |report| report.verdict == verdict);
    let verdicts = Verdict::all().map(|verdict| (verdict.name(), with(verdict).count()));
    let mut mistakes: Vec<(&str, usize)> = Vec::new();
    for cause in with(Verdict::Wrong).flat_map(|report| &report.causes) {
        if mistakes.iter().all(|(name, _)| *name != cause.name) {
            let count = with(Verdict::Wrong).filter(|report| report.has_cause(&cause.name)).count();
            mistakes.insert(mistakes.partition_point(|(_, known)| *known >= count), (&cause.name, count));
        }
    }
    let listed = |counts: Vec<(&str, usize)>| {
        let named = counts.iter().filter(|(_, count)| *count > 0).map(|(name, count)| format!("{count} {name}"));
        named.collect::<Vec<_>>().join(", ")
    };
    let between = if mistakes.is_empty() { "" } else { ". Mistakes: " };
    listed(verdicts.collect()) + between + &listed(mistakes)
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
