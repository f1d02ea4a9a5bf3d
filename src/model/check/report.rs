use super::{Difference, Moment, Program, Reason};
use crate::model::names::NamedVariant;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use std::fmt;

/// What a check found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Right, perhaps by one of the choices that the exercise leaves open.
    Right,
    /// Nothing is wrong, but not everything could be confirmed.
    Plausible,
    /// Wrong.
    Wrong,
    /// There is too little to go on.
    Unreadable,
}

/// A mistake, or an allowed choice, that explains the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// Its stable name, such as `fifo-trays`.
    pub name: String,
    /// The idea, without code.
    pub explanation: String,
}

/// The result of a check. As text it is feedback for the student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// What was found.
    pub verdict: Verdict,
    /// That, in a sentence or two.
    pub summary: String,
    /// All that explain the output, likeliest first.
    pub causes: Vec<Cause>,
    /// Where a wrong output first goes wrong.
    pub difference: Option<Difference>,
    /// What was noticed and not held against the output, and what to try next.
    pub notes: Vec<String>,
    /// What to watch, to see what should have happened.
    pub moment: Option<Moment>,
    /// Only the deprecated `Check` fills this.
    #[deprecated(note = "use `moment`, and `links::Link::to` for its address")]
    #[allow(deprecated, reason = "a released field")]
    #[serde(skip)]
    pub link: Option<crate::model::deprecated::link::Link>,
    /// What a right program does, to debug against where no cause fits.
    pub trace: Option<String>,
}

impl Report {
    #[allow(deprecated, reason = "a released field needs a value")]
    pub(super) fn new(verdict: Verdict, summary: impl Into<String>) -> Self {
        let (causes, notes) = Default::default();
        Self {
            verdict,
            summary: summary.into(),
            causes,
            difference: None,
            notes,
            moment: None,
            link: None,
            trace: None,
        }
    }

    /// A report that says why there is nothing to judge.
    pub fn unreadable(reason: impl Into<String>) -> Self {
        Self::new(Verdict::Unreadable, reason)
    }

    /// The report on an empty output.
    pub fn nothing_printed(program: Program) -> Self {
        let mut report = Self::unreadable("There is no output to check. Paste or load what the program printed.");
        if program == Program::Guesser {
            report.notes.push(format!("If it never prints anything: {}", super::guesser::ENDLESS_LOOP));
        }
        report
    }

    pub(super) fn add_cause(&mut self, name: &str, explanation: impl Into<String>) {
        if !self.has_cause(name) {
            self.causes.push(Cause { name: name.into(), explanation: explanation.into() });
        }
    }

    pub(super) fn add_causes(&mut self, reasons: &[Reason]) {
        for &(name, explanation) in reasons {
            self.add_cause(name, explanation);
        }
    }

    pub(super) fn has_cause(&self, name: &str) -> bool {
        self.causes.iter().any(|cause| cause.name == name)
    }

    /// Where nothing explains a wrong output, says so and offers the trace.
    pub(super) fn offer_trace(&mut self, trace: impl FnOnce() -> String) {
        if self.causes.is_empty() {
            self.summary.push_str(" None of the usual mistakes gives this output, so compare it with the reference.");
            self.trace = Some(trace());
        }
    }

    /// The causes' names, with spaces between them.
    pub fn cause_names(&self) -> String {
        self.causes.iter().map(|cause| &*cause.name).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Verdict: {}. {}", self.verdict.name(), self.summary)?;
        if let Some(Difference { line, same, expected, found, .. }) = &self.difference {
            write!(formatter, "\nLine {line} should be: {same}{expected}\nLine {line} is:        {same}{found}")?;
        }
        let explanations = self.causes.iter().map(|cause| &cause.explanation);
        explanations.chain(&self.notes).chain(&self.trace).try_for_each(|text| write!(formatter, "\n{text}"))
    }
}
