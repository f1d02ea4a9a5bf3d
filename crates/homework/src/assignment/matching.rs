//! Finds out which of an assignment's tests an output belongs to, and judges it as that.

use super::plan::Assignment;
use super::quoting::unquoted;
use super::test::Test;
use crate::check::{CauseKind, Corrections, LineKind, Report, Submission, Verdict, check_with};
use crate::output::{Excerpt, Line, Tidied, excerpts, lines_of};
use base::text::listed;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// Each run is judged in a copy of the output that has the other lines empty. So many lines may be gone through in all.
const MOST_LINES_IN_COPIES: usize = 10_000_000;

/// An output's report under an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    /// The report.
    pub report: Report,
    /// The indexes of the tests that it is the output of. There are none for another input.
    pub tests: Vec<usize>,
}

impl Judged {
    pub(crate) fn is_a_pass(&self) -> bool {
        self.report.verdict.passes() && self.report.has_result && !self.tests.is_empty()
    }

    fn is_right(&self) -> bool {
        self.report.verdict == Verdict::Right && !self.tests.is_empty()
    }

    /// Says which tests the output is of, and which inputs are still missing.
    pub fn coverage(&self, assignment: &Assignment) -> String {
        let (covered, missing): (Vec<usize>, _) = (0..assignment.tests.len()).partition(|at| self.tests.contains(at));
        let labels = |tests: &[usize]| tests.iter().map(|&index| assignment.label(index)).collect::<Vec<_>>();
        let found = match covered.len() {
            _ if missing.is_empty() => return "This output has every input of the assignment.".into(),
            0 => "This output is of none of the assignment’s inputs, so it earns no points.".into(),
            _ => format!("This is the output for {}.", listed(&labels(&covered), "and")),
        };
        format!("{found} Still missing: {}.", labels(&missing).join("; "))
    }
}

/// Judges an output that a student made. The input beside it is optional, since the tests' inputs are known.
pub fn judge_output(assignment: &Assignment, handed_in: &Submission, corrections: &Corrections) -> Judged {
    let mut judged = assignment.exercise().attribute(&Matcher { assignment, handed_in, corrections });
    assignment.enforce(&mut judged.report);
    judged
}

/// Judges each run in an output on its own. An output with one run, or with only right ones, may stay whole.
pub fn judge_runs(assignment: &Assignment, handed_in: &Submission, corrections: &Corrections) -> Vec<Judged> {
    let whole = judge_output(assignment, handed_in, corrections);
    let bare = unquoted(assignment, &handed_in.output, &whole.report.reading);
    let runs = runs_of(whole, assignment, handed_in, corrections);
    let Some(output) = bare.filter(|_| !runs.iter().all(Judged::is_a_pass)) else { return runs };
    // The student's headings and margin may have been taken for the program's. That shows if it does better without them.
    let bare = Submission { output, ..handed_in.clone() };
    let mut others = runs_of(judge_output(assignment, &bare, corrections), assignment, &bare, corrections);
    if passed(&others).is_superset(&passed(&runs)) && passed(&others) != passed(&runs) {
        others
            .iter_mut()
            .for_each(|run| run.report.note("Headings or a margin were taken to be yours, and not the program’s."));
        return others;
    }
    runs
}

/// The tests that have a run which passes, and none that is wrong.
fn passed(runs: &[Judged]) -> HashSet<usize> {
    let is_failed =
        |test: &usize| runs.iter().any(|run| run.report.verdict == Verdict::Wrong && run.tests.contains(test));
    runs.iter()
        .filter(|run| run.is_a_pass())
        .flat_map(|run| run.tests.clone())
        .filter(|test| !is_failed(test))
        .collect()
}

fn runs_of(whole: Judged, assignment: &Assignment, handed_in: &Submission, corrections: &Corrections) -> Vec<Judged> {
    if whole.report.reading.kinds.is_empty() || (whole.is_a_pass() && whole.tests.len() == assignment.tests.len()) {
        return vec![whole];
    }
    let tidied = Tidied::of(&handed_in.output);
    let lines = lines_of(&tidied, corrections);
    let excerpts = excerpts(&lines, &assignment.exercise().run_starts(assignment, &lines, &whole.report));
    if excerpts.len() < 2 || excerpts.len().saturating_mul(lines.len()) > MOST_LINES_IN_COPIES {
        return vec![whole];
    }
    let matcher = Matcher { assignment, handed_in, corrections };
    let mut runs: Vec<Judged> = excerpts.iter().map(|excerpt| matcher.judge_excerpt(&lines, excerpt)).collect();
    if whole.is_a_pass() {
        let is_new = |run: &Judged| run.tests.iter().all(|test| !whole.tests.contains(test));
        runs.retain(|run| is_new(run) && !(run.tests.is_empty() && run.report.verdict.passes()));
        runs.insert(0, whole);
    }
    // A listing of the input, or a run that was broken off, says nothing against the run that has the result.
    let passed: Vec<usize> = runs.iter().filter(|run| run.is_a_pass()).flat_map(|run| run.tests.clone()).collect();
    for run in runs.iter_mut().filter(|run| !run.is_a_pass() && run.report.verdict != Verdict::Wrong) {
        run.tests.retain(|test| !passed.contains(test));
    }
    runs
}

/// One output, and the tests that it may be of.
pub(crate) struct Matcher<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) handed_in: &'a Submission,
    corrections: &'a Corrections,
}

impl Matcher<'_> {
    pub(crate) fn check(&self, submission: &Submission) -> Report {
        check_with(self.assignment.program, submission, &self.assignment.options(self.corrections))
    }

    fn judge_excerpt(&self, lines: &[Line], excerpt: &Excerpt) -> Judged {
        // A click on a line of another run holds for this run's lines with the same wording.
        let clicked: Vec<usize> = self.corrections.iter().map(|click| click.line).collect();
        let is_kept = |line: &Line| excerpt.has(line.number) || clicked.contains(&line.number);
        let output = lines.iter().flat_map(|line| [if is_kept(line) { line.printed } else { "" }, "\n"]);
        let output = output.collect::<String>().trim_end().to_owned();
        let Submission { input, glossary, order, .. } = self.handed_in;
        let own = Submission { input: input.clone(), glossary: glossary.clone(), order: order.clone(), output };
        let corrections = self.corrections.striking_out(clicked.iter().copied().filter(|&line| !excerpt.has(line)));
        let mut judged = judge_output(self.assignment, &own, &corrections);
        judged.report.reading.kinds.resize(lines.len(), LineKind::Noise);
        judged
    }

    pub(crate) fn as_test(&self, index: usize) -> Judged {
        let submission = self.assignment.submission(&self.assignment.tests[index], &self.handed_in.output);
        self.as_tests(&submission, vec![index])
    }

    /// An output that passes may show another input than it was checked with, and is then not of that test.
    pub(crate) fn as_tests(&self, submission: &Submission, mut tests: Vec<usize>) -> Judged {
        let report = self.check(submission);
        tests.retain(|&at| !report.verdict.passes() || self.assignment.is_read_in(&self.assignment.tests[at], &report));
        Judged { report, tests }
    }

    pub(crate) fn tests_where(&self, holds: impl Fn(&Test) -> bool) -> Vec<usize> {
        (0..self.assignment.tests.len()).filter(|&index| holds(&self.assignment.tests[index])).collect()
    }

    /// Most outputs say what they were given.
    pub(crate) fn by_reading(&self) -> Judged {
        let report = self.check(self.handed_in);
        if report.reading.inputs.is_empty() {
            return self.by_trial(report);
        }
        self.as_read(report)
    }

    pub(crate) fn as_read(&self, report: Report) -> Judged {
        Judged { tests: self.tests_where(|test| self.assignment.is_read_in(test, &report)), report }
    }

    fn trials(&self) -> Vec<Judged> {
        (0..self.assignment.tests.len()).map(|index| self.as_test(index)).collect()
    }

    /// An output that shows no input is of the test that it is right for, or that has a mistake to fit it.
    pub(crate) fn by_trial(&self, unmatched: Report) -> Judged {
        let trials = self.trials();
        // Any triforce is one of the wrong size for some test.
        let is_explained = |Judged { report, .. }: &&Judged| {
            report.verdict == Verdict::Wrong && !report.causes.is_empty() && !report.has_cause(CauseKind::Size)
        };
        let explained: Vec<&Judged> = trials.iter().filter(is_explained).collect();
        match (trials.iter().find(|trial| trial.is_right()), &explained[..], &trials[..]) {
            (Some(fitting), ..) | (None, &[fitting], _) | (None, _, [fitting]) => fitting.clone(),
            _ => self.of_no_test(unmatched),
        }
    }

    /// Where every output shows its input, a wrong one that shows none of the tests' is of another.
    pub(crate) fn as_right_or_none(&self) -> Judged {
        let report = self.check(self.handed_in);
        if !self.handed_in.input.trim().is_empty() {
            return Judged { report, tests: Vec::new() };
        }
        self.trials().into_iter().find(Judged::is_right).unwrap_or_else(|| self.of_no_test(report))
    }

    pub(crate) fn of_no_test(&self, mut report: Report) -> Judged {
        if report.verdict == Verdict::Unreadable && !self.handed_in.output.trim().is_empty() {
            report.summary.insert_str(0, "This output fits none of the assignment’s inputs. ");
        }
        Judged { report, tests: Vec::new() }
    }
}
