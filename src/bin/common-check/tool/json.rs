//! A program's results as JSON: for scripts, and for Gradescope.

use super::arguments::RunRequest;
use base::names::NamedVariant;
use homework::assignment::{Assignment, Points, Test};
use homework::check::{Report, Verdict};
use homework::links::Link;
use serde_json::{Value, json};
use std::time::Duration;

const VERSION: u32 = 1;

/// How one test went.
pub struct Tested<'a> {
    pub test: &'a Test,
    pub label: String,
    pub output: String,
    pub report: Report,
    pub earned: Points,
}

impl Tested<'_> {
    fn causes(&self) -> Vec<String> {
        self.report.causes.iter().map(|cause| cause.kind.to_string()).collect()
    }

    /// The place in the app that shows what should have happened, to put after the app's address.
    pub fn fragment(&self) -> Option<String> {
        Some(Link::to(self.report.moment.as_ref()?).fragment())
    }
}

pub fn verdict(all: &[Tested]) -> Verdict {
    Verdict::worst(all.iter().map(|tested| tested.report.verdict))
}

pub fn points(all: &[Tested]) -> Points {
    all.iter().map(|tested| tested.earned).sum()
}

/// Whole points have no decimals.
fn number(points: Points) -> Value {
    points.to_string().parse().unwrap_or_default()
}

fn causes(all: &[Tested]) -> Vec<String> {
    Report::deciding_causes(all.iter().map(|tested| &tested.report))
}

pub fn for_scripts(assignment: &Assignment, all: &[Tested]) -> String {
    let one = |tested: &Tested| {
        json!({
            "input": tested.test.input,
            "label": tested.label,
            "verdict": tested.report.verdict.name(),
            "causes": tested.causes(),
            "points": number(tested.earned),
            "out_of": tested.test.points,
            "feedback": tested.report.to_string(),
            "link": tested.fragment(),
            "output": tested.output,
        })
    };
    let whole = json!({
        "version": VERSION,
        "program": assignment.program.name(),
        "verdict": verdict(all).name(),
        "causes": causes(all),
        "points": number(points(all)),
        "out_of": assignment.points(),
        "tests": all.iter().map(one).collect::<Vec<Value>>(),
    });
    format!("{whole:#}")
}

/// The `results.json` of Gradescope's autograder specification.
pub fn for_gradescope(RunRequest { assignment, seed, .. }: &RunRequest, all: &[Tested], time: Duration) -> String {
    let one = |(tested, place): (&Tested, usize)| {
        json!({
            "name": tested.label,
            "number": place.to_string(),
            "score": number(tested.earned),
            "max_score": tested.test.points,
            "output": tested.report.to_string(),
            "output_format": "text",
            "tags": tested.causes(),
            "visibility": "visible",
            "extra_data": { "verdict": tested.report.verdict.name(), "link": tested.fragment() },
        })
    };
    let outcome = match assignment.tests.get(all.len()) {
        Some(_) => format!("the run stopped in test {}", all.len() + 1),
        None if all.iter().any(|tested| tested.report.verdict == Verdict::Unreadable) => {
            "an output could not be read, so the score is too low. Ask your teacher to look at it".into()
        }
        None => verdict(all).name().into(),
    };
    let whole = json!({
        "score": number(points(all)),
        "execution_time": time.as_secs(),
        "output": format!("{}: {outcome}", assignment.title),
        "output_format": "text",
        "extra_data": { "seed": seed },
        "tests": all.iter().zip(1..).map(one).collect::<Vec<Value>>(),
    });
    format!("{whole:#}\n")
}
