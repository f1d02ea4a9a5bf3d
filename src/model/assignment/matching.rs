//! Finds out which of an assignment's tests an output belongs to, and judges it as that.

use super::game::Round;
use super::plan::Assignment;
use super::test::Test;
use super::variants::enforce;
use crate::model::check::{Corrections, Program, Report, Submission, Verdict, check_with, numbers_in};
use crate::model::text::{integer, listed};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// So much of a text's words must stand in an output that is to count as its translation.
const LEAST_SHARE_OF_WORDS: f64 = 0.6;

/// An output's report under an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judged {
    /// The report.
    pub report: Report,
    /// The indexes of the tests that it is the output of. There are none for another input.
    pub tests: Vec<usize>,
}

impl Judged {
    fn is_a_pass(&self) -> bool {
        self.report.verdict.passes() && !self.tests.is_empty()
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
    let matcher = Matcher { assignment, handed_in, corrections };
    let found = match assignment.program {
        Program::Guesser => matcher.by_experiments(),
        Program::Translator => matcher.by_words(),
        _ => None,
    };
    let mut judged = found.unwrap_or_else(|| matcher.by_reading());
    enforce(assignment.program, &assignment.forbidden, &mut judged.report);
    judged
}

/// Whether the report's reading has this test's input, where an output can show one.
pub(super) fn is_read_in(assignment: &Assignment, test: &Test, report: &Report) -> bool {
    let typed = assignment.typed(test);
    let has =
        |wanted: &str| report.reading.inputs.iter().any(|input| input.split_whitespace().eq(wanted.split_whitespace()));
    match assignment.program {
        Program::Clock | Program::Triforce | Program::Translator => has(&typed),
        Program::Guesser => typed.lines().all(has),
        // A wrong game may never get to its secret.
        Program::GuessingGame if report.verdict == Verdict::Wrong => has(&typed),
        Program::GuessingGame => has(&typed) && test.input.parse().is_ok_and(|round: Round| round.is_found_in(report)),
        Program::Crime => true,
    }
}

struct Matcher<'a> {
    assignment: &'a Assignment,
    handed_in: &'a Submission,
    corrections: &'a Corrections,
}

impl Matcher<'_> {
    fn check(&self, submission: &Submission) -> Report {
        check_with(self.assignment.program, submission, &self.assignment.options(self.corrections))
    }

    fn as_test(&self, index: usize) -> Judged {
        let submission = self.assignment.submission(&self.assignment.tests[index], &self.handed_in.output);
        self.as_tests(&submission, vec![index])
    }

    /// An output that passes may show another input than it was checked with, and is then not of that test.
    fn as_tests(&self, submission: &Submission, mut tests: Vec<usize>) -> Judged {
        let report = self.check(submission);
        tests
            .retain(|&at| !report.verdict.passes() || is_read_in(self.assignment, &self.assignment.tests[at], &report));
        Judged { report, tests }
    }

    fn tests_where(&self, holds: impl Fn(&Test) -> bool) -> Vec<usize> {
        (0..self.assignment.tests.len()).filter(|&index| holds(&self.assignment.tests[index])).collect()
    }

    /// Most outputs say what they were given.
    fn by_reading(&self) -> Judged {
        let report = self.check(self.handed_in);
        let runs = report.reading.inputs.len();
        let tests = match self.assignment.program {
            Program::Crime if report.verdict == Verdict::Unreadable => Vec::new(),
            // Any game will do for any of these tests.
            Program::Crime => (0..self.assignment.tests.len().min(runs.max(1))).collect(),
            Program::Guesser | Program::Translator if !self.handed_in.input.trim().is_empty() => Vec::new(),
            Program::Guesser | Program::Translator => return self.by_trial(report),
            _ if runs == 0 => return self.by_trial(report),
            _ => self.tests_where(|test| is_read_in(self.assignment, test, &report)),
        };
        Judged { report, tests }
    }

    /// An output that shows no input is of the test that it is right for, or that has a mistake to fit it.
    fn by_trial(&self, unmatched: Report) -> Judged {
        let trials: Vec<Judged> = (0..self.assignment.tests.len()).map(|index| self.as_test(index)).collect();
        let is_right = |Judged { report, tests }: &&Judged| report.verdict == Verdict::Right && !tests.is_empty();
        // Any triforce is one of the wrong size for some test.
        let is_explained = |Judged { report, .. }: &&Judged| {
            let is_true = report.causes.iter().all(|cause| cause.name != "size");
            report.verdict == Verdict::Wrong && !report.causes.is_empty() && is_true
        };
        // These two always show their input, so a wrong one that shows none of the tests' is of another.
        let may_be_any = !matches!(self.assignment.program, Program::Guesser | Program::Translator);
        let explained: Vec<&Judged> = trials.iter().filter(is_explained).filter(|_| may_be_any).collect();
        match (trials.iter().find(is_right), &explained[..]) {
            (Some(right), _) => right.clone(),
            (None, [only]) => (*only).clone(),
            _ if may_be_any && trials.len() == 1 => trials[0].clone(),
            _ if unmatched.verdict == Verdict::Unreadable && !self.handed_in.output.trim().is_empty() => {
                let mut report = unmatched;
                report.summary.insert_str(0, "This output fits none of the assignment’s inputs. ");
                Judged { report, tests: Vec::new() }
            }
            _ => Judged { report: unmatched, tests: Vec::new() },
        }
    }

    /// Each line of the guesser's names its seed and range. The outputs of several tests may follow one another.
    fn by_experiments(&self) -> Option<Judged> {
        let numbers_of = |line: &str| numbers_in(line).filter_map(|span| integer(&line[span])).collect();
        let lines: Vec<Vec<i128>> = self.handed_in.output.lines().map(numbers_of).collect();
        let line_of = |test: &Test| {
            let first = *test.experiments().first()?;
            let named = [first.seed(), first.range().lo(), first.range().hi()].map(i128::from);
            lines.iter().position(|numbers| numbers.windows(3).any(|three| three == named))
        };
        let mut tests = self.tests_where(|test| line_of(test).is_some());
        tests.sort_by_key(|&index| line_of(&self.assignment.tests[index]));
        let inputs: Vec<String> = tests.iter().map(|&at| self.assignment.typed(&self.assignment.tests[at])).collect();
        if tests.is_empty() {
            return None;
        }
        let together = self.as_tests(&Submission { input: inputs.join("\n"), ..self.handed_in.clone() }, tests.clone());
        // Tests that begin alike are all found in the output of one of them.
        let alone = || tests.iter().map(|&index| self.as_test(index)).find(Judged::is_a_pass);
        let begin_alike = tests
            .windows(2)
            .any(|pair| line_of(&self.assignment.tests[pair[0]]) == line_of(&self.assignment.tests[pair[1]]));
        let better = if begin_alike && !together.is_a_pass() { alone() } else { None };
        Some(better.unwrap_or(together))
    }

    /// A translation repeats its text.
    fn by_words(&self) -> Option<Judged> {
        let printed = words(&self.handed_in.output);
        let share = |index: &usize| {
            let wanted = words(&self.assignment.tests[*index].input);
            wanted.intersection(&printed).count() as f64 / wanted.len().max(1) as f64
        };
        let mut likely: Vec<usize> = (0..self.assignment.tests.len()).collect();
        likely.retain(|index| share(index) >= LEAST_SHARE_OF_WORDS);
        likely.sort_by(|one, other| share(other).total_cmp(&share(one)));
        let trials: Vec<Judged> = likely.iter().map(|&index| self.as_test(index)).collect();
        let passed: Vec<&Judged> = trials.iter().filter(|judged| judged.is_a_pass()).collect();
        match passed.first() {
            Some(first) => Some(Judged {
                report: first.report.clone(),
                tests: passed.iter().flat_map(|each| each.tests.clone()).collect(),
            }),
            None => trials.first().cloned(),
        }
    }
}

fn words(text: &str) -> HashSet<String> {
    text.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
