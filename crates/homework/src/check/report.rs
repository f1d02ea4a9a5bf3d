//! The result of a check.

use super::cause::{Cause, Reason, names};
use super::cause_kind::CauseKind;
use super::difference::Difference;
use super::moment::Moment;
use super::reading::Reading;
use base::names::NamedVariant;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

const MOST_NOTES: usize = 8;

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
    /// There is too little to go on, or the reading is in doubt.
    Unreadable,
}

impl Verdict {
    /// Whether it earns a test's points.
    pub fn passes(self) -> bool {
        matches!(self, Self::Right | Self::Plausible)
    }

    /// The gravest of these. Where there is none, there is nothing to read.
    pub fn worst(verdicts: impl IntoIterator<Item = Self>) -> Self {
        verdicts.into_iter().max_by_key(|verdict| verdict.gravity()).unwrap_or(Self::Unreadable)
    }

    /// Of several runs, the gravest decides.
    fn gravity(self) -> u8 {
        match self {
            Self::Right => 0,
            Self::Plausible => 1,
            Self::Unreadable => 2,
            Self::Wrong => 3,
        }
    }
}

/// The result of a check. As text it is feedback for the student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// What was found.
    pub verdict: Verdict,
    /// Whether the output gets as far as the result. States or questions that are right so far earn nothing.
    pub has_result: bool,
    /// Whether its causes are rival explanations, of which not all need hold.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_rival_causes: bool,
    /// That, in a sentence or two.
    pub summary: String,
    /// What the verdict rests on.
    pub reading: Reading,
    /// All that explain the output, likeliest first.
    pub causes: Vec<Cause>,
    /// Where a wrong output first goes wrong.
    pub difference: Option<Difference>,
    /// What was noticed and not held against the output, and what to try next.
    pub notes: Vec<String>,
    /// What to watch, to see what should have happened.
    pub moment: Option<Moment>,
    /// What a right program does, to debug against where no cause fits.
    pub trace: Option<String>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, summary: impl Into<String>) -> Self {
        Self {
            verdict,
            has_result: true,
            has_rival_causes: false,
            summary: summary.into(),
            reading: Reading::default(),
            causes: Vec::new(),
            difference: None,
            notes: Vec::new(),
            moment: None,
            trace: None,
        }
    }

    /// A report that says why there is nothing to judge.
    pub fn unreadable(reason: impl Into<String>) -> Self {
        Self::new(Verdict::Unreadable, reason)
    }

    /// A report on an output that is right as far as it goes, but does not get to its result.
    pub(crate) fn unfinished(summary: impl Into<String>) -> Self {
        Self { has_result: false, ..Self::new(Verdict::Plausible, summary) }
    }

    pub(crate) fn note_rival_causes(&mut self, way_to_tell: &str) {
        self.has_rival_causes = true;
        self.note(format!("Several causes give this output. {way_to_tell} to tell them apart."));
    }

    /// One report on several runs, each of which is a `noun`: the first of the gravest, with the notes of all.
    pub(crate) fn of_runs(noun: &str, mut runs: Vec<Self>) -> Option<Self> {
        let count = runs.len();
        let gravest = runs.iter().map(|run| run.verdict.gravity()).max()?;
        let index = runs.iter().position(|run| run.verdict.gravity() == gravest)?;
        let mut report = runs.remove(index);
        for other in runs {
            report.has_result |= other.has_result;
            if other.verdict == report.verdict {
                other.causes.into_iter().for_each(|cause| report.add_cause(cause));
            }
            other.notes.into_iter().for_each(|note| report.note(note));
        }
        if count > 1 && report.verdict == Verdict::Right {
            report.summary += &format!(" The same holds for every {noun}.");
        } else if count > 1 {
            report.summary = format!("In {noun} {} of {count}: {}", index + 1, report.summary);
        }
        Some(report)
    }

    pub(crate) fn add_cause(&mut self, cause: impl Into<Cause>) {
        let cause = cause.into();
        if !self.has_cause(cause.kind) {
            self.causes.push(cause);
        }
    }

    pub(crate) fn add_causes(&mut self, reasons: impl IntoIterator<Item = Reason>) {
        reasons.into_iter().for_each(|reason| self.add_cause(reason));
    }

    /// Whether this is among its causes.
    pub fn has_cause(&self, kind: CauseKind) -> bool {
        self.causes.iter().any(|cause| cause.kind == kind)
    }

    pub(crate) fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Says that the output's own input was used, and not the one that was entered beside it.
    pub(crate) fn note_leftover(&mut self, printed: &str) {
        self.note(format!("The output shows {printed}, so the input that was entered beside it is not used."));
    }

    /// Where nothing explains a wrong output, says so and offers the trace.
    pub(crate) fn offer_trace(&mut self, trace: impl FnOnce() -> String) {
        if self.causes.is_empty() {
            self.summary.push_str(" None of the usual mistakes gives this output, so compare it with the reference.");
            self.trace = Some(trace());
        }
    }

    /// The names of the causes in those reports that have the gravest verdict, the commonest first.
    pub fn deciding_causes<'a>(reports: impl Iterator<Item = &'a Self> + Clone) -> Vec<String> {
        let verdict = Verdict::worst(reports.clone().map(|report| report.verdict));
        let deciding = reports.filter(|report| report.verdict == verdict);
        let named: Vec<String> =
            deciding.flat_map(|report| &report.causes).map(|cause| cause.kind.to_string()).collect();
        let mut causes: Vec<String> = Vec::new();
        for name in &named {
            causes.extend((!causes.contains(name)).then(|| name.clone()));
        }
        causes.sort_by_key(|name| std::cmp::Reverse(named.iter().filter(|other| *other == name).count()));
        causes
    }

    /// The causes' names, with spaces between them.
    pub fn cause_names(&self) -> String {
        names(&self.causes)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Verdict: {}. {}", self.verdict.name(), self.summary)?;
        if !self.reading.taken.is_empty() {
            write!(formatter, "\nRead as: {}.", self.reading)?;
        }
        if let Some(Difference { line, same, expected, found, .. }) = &self.difference {
            write!(formatter, "\nLine {line} should be: {same}{expected}\nLine {line} is:        {same}{found}")?;
        }
        for Cause { title, explanation, .. } in &self.causes {
            write!(formatter, "\n{title}. {explanation}")?;
        }
        self.notes.iter().chain(&self.trace).try_for_each(|text| write!(formatter, "\n{text}"))
    }
}
