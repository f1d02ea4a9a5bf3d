//! One student's verdict and points.

use super::file_kinds::stem;
use super::roster::{Output, Run, Student, Terms};
use crate::assignment::{Assignment, Judged, Test, judge_output, judge_run};
use crate::check::{Cause, Corrections, Options, Program, Report, Submission, Verdict, check_with};
use serde::{Deserialize, Serialize};

/// How a student did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The student's name.
    pub name: String,
    /// The platform's number or user name for them, if there is one.
    pub id: String,
    /// The worst of their verdicts, where a test with no output counts as unreadable.
    pub verdict: Verdict,
    /// What they earned.
    pub points: u32,
    /// What they could have earned.
    pub out_of: u32,
    /// A report for each of their outputs, in the same order.
    pub outputs: Vec<MarkedOutput>,
    /// The inputs that they have no output for.
    pub missing: Vec<String>,
}

/// One output's part in a mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedOutput {
    /// The name of its file or its test.
    pub name: String,
    /// The inputs of the assignment that it is the output for.
    pub inputs: Vec<String>,
    /// Whether the student's verdict rests on it. Under an assignment, one for another input does only if it is wrong.
    pub counts: bool,
    /// Its report.
    pub report: Report,
}

impl Mark {
    /// The name of the student's one file, if their own name is only taken from it.
    pub fn loose_file(&self) -> Option<&str> {
        match &self.outputs[..] {
            [only] if stem(&only.name) == self.name => Some(&only.name),
            _ => None,
        }
    }

    /// A name for one of the student's outputs that no other student's has.
    pub fn path_of(&self, output: &MarkedOutput) -> String {
        self.loose_file().map_or_else(|| format!("{}/{}", self.name, output.name), String::from)
    }

    /// The reports that are wrong.
    pub fn wrong_reports(&self) -> impl Iterator<Item = &Report> {
        self.outputs.iter().map(|output| &output.report).filter(|report| report.verdict == Verdict::Wrong)
    }

    /// The mistakes in all of the student's outputs, each once.
    pub fn mistakes(&self) -> Vec<&Cause> {
        let mut mistakes: Vec<&Cause> = Vec::new();
        for cause in self.wrong_reports().flat_map(|report| &report.causes) {
            if !mistakes.iter().any(|known| known.kind == cause.kind) {
                mistakes.push(cause);
            }
        }
        mistakes
    }
}

/// Judges each of a student's outputs. A test earns its points if it has an output, and all that it has pass.
pub fn mark(terms: &Terms, student: &Student) -> Mark {
    let mut mark = match terms {
        Terms::Set(assignment) => by_assignment(assignment, student),
        Terms::Open { program, language, given } => {
            by_any_input(*program, &Options { language: *language, ..Options::default() }, given, student)
        }
    };
    // A line's kind is of use only beside the output itself, and a class has very many lines.
    mark.outputs.iter_mut().for_each(|output| output.report.reading.kinds = Vec::new());
    mark
}

fn unmarked(student: &Student) -> Mark {
    let (name, id) = (student.name.clone(), student.id.clone());
    Mark { name, id, verdict: Verdict::Unreadable, points: 0, out_of: 1, outputs: Vec::new(), missing: Vec::new() }
}

fn by_any_input(program: Program, options: &Options, given: &Submission, student: &Student) -> Mark {
    let marked = |output: &Output| {
        let report = match (&output.problem, &output.run) {
            (Some(problem), _) => Report::unreadable(problem),
            (None, Some(run)) => {
                let standard = Assignment { language: options.language, ..Assignment::standard(program) };
                judged_run(&standard, output, run).report
            }
            (None, None) => check_with(program, &Submission { output: output.text.clone(), ..given.clone() }, options),
        };
        MarkedOutput { name: output.name.clone(), inputs: Vec::new(), counts: true, report }
    };
    let outputs: Vec<MarkedOutput> = student.outputs.iter().map(marked).collect();
    let verdict = Verdict::worst(outputs.iter().map(|output| output.report.verdict));
    Mark { verdict, points: verdict.passes().into(), outputs, ..unmarked(student) }
}

fn by_assignment(assignment: &Assignment, student: &Student) -> Mark {
    let mut all: Vec<Judged> = student.outputs.iter().map(|output| judged(assignment, output)).collect();
    let texts: Vec<&str> = student.outputs.iter().map(|output| output.text.as_str()).collect();
    assignment.exercise().share_out(&mut all, &texts, assignment.tests.len());
    let mut mark = Mark { out_of: assignment.points(), ..unmarked(student) };
    let mut verdicts = Vec::new();
    for (index, test) in assignment.tests.iter().enumerate() {
        let own: Vec<&Judged> = all.iter().filter(|judged| judged.tests.contains(&index)).collect();
        let verdict = Verdict::worst(own.iter().map(|judged| judged.report.verdict));
        mark.points += if verdict.passes() { test.points } else { 0 };
        mark.missing.extend(own.is_empty().then(|| assignment.label(index)));
        verdicts.push(verdict);
    }
    for (Judged { report, tests }, output) in all.into_iter().zip(&student.outputs) {
        let counts = !tests.is_empty() || report.verdict == Verdict::Wrong;
        verdicts.extend(counts.then_some(report.verdict));
        let is_build = output.run.as_ref().is_some_and(|run| run.test.is_none());
        let inputs = tests.iter().filter(|_| !is_build).map(|&index| assignment.label(index)).collect();
        mark.outputs.push(MarkedOutput { name: output.name.clone(), inputs, counts, report });
    }
    Mark { verdict: Verdict::worst(verdicts), ..mark }
}

fn judged(assignment: &Assignment, output: &Output) -> Judged {
    match (&output.problem, &output.run) {
        (Some(problem), _) => Judged { report: Report::unreadable(problem), tests: Vec::new() },
        (None, Some(run)) => judged_run(assignment, output, run),
        (None, None) => {
            let handed_in = Submission { output: output.text.clone(), ..Submission::default() };
            judge_output(assignment, &handed_in, &Corrections::default())
        }
    }
}

/// A run goes by its input and not by its number, so it still counts after the teacher has changed the points.
fn judged_run(assignment: &Assignment, output: &Output, run: &Run) -> Judged {
    let is_same = |test: &Test| {
        let has_input = |ran: &Test| assignment.is_same_input(ran, test);
        run.test.as_ref().is_none_or(has_input)
    };
    let tests = (0..assignment.tests.len()).filter(|&index| is_same(&assignment.tests[index])).collect();
    let test = run.test.clone().unwrap_or_default();
    Judged { report: judge_run(assignment, &test, &output.text, &run.ending), tests }
}
