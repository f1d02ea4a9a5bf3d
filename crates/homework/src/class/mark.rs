//! What the app makes of one student's work.

use crate::assignment::Points;
use crate::check::{Cause, Report, Verdict};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Where a student or one of their tests stands, from the best to what is most in need of attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// All is right.
    Right,
    /// Nothing is wrong, but not everything could be confirmed.
    Plausible,
    /// Work is missing.
    Incomplete,
    /// An output is wrong.
    Wrong,
    /// Something could not be read, run or assigned. There are no points until the teacher has settled it.
    Review,
}

impl Standing {
    /// That of one run.
    pub fn of(report: &Report) -> Self {
        match report.verdict {
            Verdict::Right | Verdict::Plausible if !report.has_result => Self::Incomplete,
            Verdict::Right => Self::Right,
            Verdict::Plausible => Self::Plausible,
            Verdict::Wrong => Self::Wrong,
            Verdict::Unreadable => Self::Review,
        }
    }

    /// Whether it earns all its points.
    pub fn passes(self) -> bool {
        self <= Self::Plausible
    }
}

/// How a student did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The student's name.
    pub name: String,
    /// That of their worst test.
    pub standing: Standing,
    /// The points of the tests that pass. [`Mark::earned`] adds the parts that others keep.
    pub points: u32,
    /// The points of all tests.
    pub out_of: u32,
    /// How each test of the assignment went. Without an assignment there is one.
    pub tests: Vec<MarkedTest>,
    /// A report for each run in each of their outputs.
    pub outputs: Vec<MarkedOutput>,
    /// The inputs that they have no result for.
    pub missing: Vec<String>,
    /// One for each source, which is the same for a source that differs only in names, comments and spacing.
    pub fingerprints: Vec<u64>,
}

/// How one test went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedTest {
    /// Where it stands.
    pub standing: Standing,
    /// What it earns.
    pub earned: Points,
}

impl MarkedTest {
    /// What it earns, unless it needs a look.
    pub fn settled(self) -> Option<Points> {
        (self.standing != Standing::Review).then_some(self.earned)
    }
}

/// One run's part in a mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedOutput {
    /// The name of its file or its test.
    pub name: String,
    /// The indexes of the tests that it is an output of.
    pub tests: Vec<usize>,
    /// Whether one of them rests on it. A file that fits no test, or that a better one outranks, costs nothing.
    pub counts: bool,
    /// Its report.
    pub report: Report,
}

impl Mark {
    /// That of a student whose work could not be judged at all.
    pub fn unjudged(name: &str, problem: &str) -> Self {
        let report = Report::unreadable(format!("{problem} Try “Mark again”."));
        let outputs = vec![MarkedOutput { name: String::new(), tests: Vec::new(), counts: false, report }];
        let (tests, missing, fingerprints) = Default::default();
        Self {
            name: name.into(),
            standing: Standing::Review,
            points: 0,
            out_of: 0,
            tests,
            outputs,
            missing,
            fingerprints,
        }
    }

    /// What the tests have earned. There is nothing to say while the mark needs a look.
    pub fn earned(&self) -> Option<Points> {
        (self.standing != Standing::Review).then(|| self.tests.iter().map(|test| test.earned).sum())
    }

    /// The reports that have cost points.
    pub fn wrong_reports(&self) -> impl Iterator<Item = &Report> {
        let counting = self.outputs.iter().filter(|output| output.counts);
        counting.map(|output| &output.report).filter(|report| report.verdict == Verdict::Wrong)
    }

    /// The mistakes in those, each once. Where one run has told rival causes apart, the others are left out.
    pub fn mistakes(&self) -> Vec<&Cause> {
        let mut mistakes: Vec<&Cause> = Vec::new();
        let is_certain =
            |cause: &Cause| self.wrong_reports().any(|report| !report.has_rival_causes && report.has_cause(cause.kind));
        let is_needed = |report: &&Report| !report.has_rival_causes || !report.causes.iter().any(is_certain);
        for cause in self.wrong_reports().filter(is_needed).flat_map(|report| &report.causes) {
            if !mistakes.iter().any(|known| known.kind == cause.kind) {
                mistakes.push(cause);
            }
        }
        mistakes
    }
}
