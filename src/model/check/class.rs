//! Many reports as one spreadsheet.

use super::report::Report;
use crate::model::names::NamedVariant;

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
