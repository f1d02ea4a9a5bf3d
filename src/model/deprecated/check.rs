//! The checker as resumable work, which is now the plain function [`check`].

use crate::model::Resumable;
use crate::model::check::{Program, Report, Submission, check};
use crate::model::links::Link;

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
        true
    }

    fn progress(&self) -> f64 {
        if self.report.is_some() { 1.0 } else { 0.0 }
    }
}
