//! From a student's outputs to their mark. Points are lost only on evidence.

use super::likeness::fingerprint;
use super::mark::{Mark, MarkedOutput, MarkedTest, Standing};
use super::roster::{Output, Run, Student, Terms};
use super::strays::is_stray_beside;
use crate::assignment::{Assignment, Judged, Points, Test, judge_run, judge_runs};
use crate::check::{Language, Options, Program, Report, Submission, Verdict, check_with};
use std::cmp::Reverse;

/// A report that asks for a click keeps the kinds of so many lines.
const MOST_LINES_KEPT: usize = 1000;

/// One run of one of a student's outputs.
struct Part<'a> {
    output: &'a Output,
    judged: Judged,
}

impl Part<'_> {
    /// Whether it may be the answer to a test that has none.
    fn is_doubtful(&self, assignment: &Assignment) -> bool {
        let Judged { report, tests } = &self.judged;
        let names_no_input = tests.is_empty() && report.reading.inputs.is_empty();
        // A wrong game may have a test's range, and answers that fit no test's secret.
        let has_input = |test: &Test| report.reading.has_input(&assignment.typed(test));
        let is_unplaced =
            tests.is_empty() && report.verdict == Verdict::Wrong && assignment.tests.iter().any(has_input);
        report.verdict == Verdict::Unreadable || names_no_input || is_unplaced
    }

    fn marked(self, counts: bool) -> MarkedOutput {
        let Judged { mut report, tests } = self.judged;
        // These are of use only beside the output itself, and a class has very many lines.
        report.reading.turns.clear();
        if report.verdict != Verdict::Unreadable || report.reading.kinds.len() > MOST_LINES_KEPT {
            report.reading.kinds = Vec::new();
        }
        MarkedOutput { name: self.output.name.clone(), tests, counts, report }
    }
}

/// Judges each run in each of a student's outputs.
pub fn mark(terms: &Terms, student: &Student) -> Mark {
    let is_blank = |output: &Output| output.problem.is_none() && output.run.is_none() && output.text.trim().is_empty();
    let outputs: Vec<&Output> =
        student.outputs.iter().filter(|output| !output.is_set_aside && !is_blank(output)).collect();
    let mut mark = Mark {
        name: student.name.clone(),
        standing: Standing::Review,
        points: 0,
        out_of: terms.assignment().map_or(1, Assignment::points),
        tests: Vec::new(),
        outputs: Vec::new(),
        missing: Vec::new(),
        fingerprints: student.sources.iter().filter_map(fingerprint).collect(),
    };
    // A program that was handed in and not run is not missing.
    let is_unrun = student.outputs.is_empty() && !(student.sources.is_empty() && student.passed_over.is_empty());
    let absent = if is_unrun { Standing::Review } else { Standing::Incomplete };
    match terms {
        Terms::Set(assignment) => mark.by_assignment(assignment, &outputs, absent),
        Terms::Open { program, language, given } => mark.by_any_input(*program, *language, given, &outputs, absent),
    }
    mark.standing = mark.tests.iter().map(|test| test.standing).max().unwrap_or(absent);
    mark
}

impl Mark {
    /// All outputs that have a result are one test.
    fn by_any_input(
        &mut self,
        program: Program,
        language: Language,
        given: &Submission,
        outputs: &[&Output],
        absent: Standing,
    ) {
        let report = |output: &Output| match (&output.problem, &output.run) {
            (Some(problem), _) => Report::unreadable(problem),
            (None, Some(run)) => {
                judged_run(&Assignment { language, ..Assignment::standard(program) }, output, run).report
            }
            (None, None) => {
                let options = Options { language, corrections: output.corrections.clone() };
                check_with(program, &Submission { output: output.text.clone(), ..given.clone() }, &options)
            }
        };
        let parts =
            outputs.iter().map(|output| Part { output, judged: Judged { report: report(output), tests: vec![0] } });
        let parts: Vec<Part> = parts.collect();
        let passing = parts.iter().filter(|part| part.judged.is_a_pass()).map(|part| part.output.text.as_str());
        let passing: Vec<&str> = passing.collect();
        let is_stray = |Part { output, judged }: &Part| {
            let is_input = is_text(&given.input, &output.text) || is_text(&given.glossary, &output.text);
            let is_suspect = judged.report.verdict == Verdict::Wrong && output.run.is_none() && !passing.is_empty();
            is_suspect && (is_input || is_stray_beside(&output.text, &passing))
        };
        let (strays, parts): (Vec<Part>, Vec<Part>) = parts.into_iter().partition(is_stray);
        let standings = || parts.iter().map(|part| Standing::of(&part.judged.report));
        let has_result = |standing: &Standing| standing.passes() || *standing == Standing::Wrong;
        let standing = standings().filter(has_result).max().or(standings().max()).unwrap_or(absent);
        self.points = standing.passes().into();
        self.tests.push(MarkedTest { standing, earned: Points::whole(self.points) });
        let counting: Vec<bool> = standings().map(|own| has_result(&own) || own == standing).collect();
        self.outputs = parts.into_iter().zip(counting).map(|(part, counts)| part.marked(counts)).collect();
        self.outputs.extend(strays.into_iter().map(|part| part.marked(false)));
    }

    fn by_assignment(&mut self, assignment: &Assignment, outputs: &[&Output], absent: Standing) {
        let parts = parts_of(assignment, outputs);
        let absent = if parts.iter().any(|part| part.is_doubtful(assignment)) { Standing::Review } else { absent };
        let mut counting = vec![false; parts.len()];
        for (index, test) in assignment.tests.iter().enumerate() {
            let deciding = deciding_parts(assignment, index, &parts);
            let marked = marked_test(assignment, test, &parts, &deciding)
                .unwrap_or(MarkedTest { standing: absent, earned: Points::default() });
            deciding.iter().for_each(|&at| counting[at] = true);
            self.points += if marked.standing.passes() { test.points } else { 0 };
            self.missing.extend(
                (deciding.is_empty() || marked.standing == Standing::Incomplete).then(|| assignment.label(index)),
            );
            self.tests.push(marked);
        }
        self.outputs = parts.into_iter().zip(counting).map(|(part, counts)| part.marked(counts)).collect();
    }
}

fn is_text(one: &str, other: &str) -> bool {
    !one.is_empty() && one.split_whitespace().eq(other.split_whitespace())
}

fn parts_of<'a>(assignment: &Assignment, outputs: &[&'a Output]) -> Vec<Part<'a>> {
    let inputs: Vec<String> =
        assignment.tests.iter().map(|test| assignment.typed(test)).chain([assignment.glossary.clone()]).collect();
    let (mut owners, mut all) = (Vec::new(), Vec::new());
    for &output in outputs {
        let runs = match (&output.problem, &output.run) {
            (Some(problem), _) => vec![Judged { report: Report::unreadable(problem), tests: Vec::new() }],
            (None, Some(run)) => vec![judged_run(assignment, output, run)],
            // Students hand in their inputs too, under any name.
            (None, None) if inputs.iter().any(|input| is_text(input, &output.text)) => Vec::new(),
            (None, None) => {
                let handed_in = Submission { output: output.text.clone(), ..Submission::default() };
                judge_runs(assignment, &handed_in, &output.corrections)
            }
        };
        owners.extend(runs.iter().map(|_| output));
        all.extend(runs);
    }
    assignment.exercise().share_out(&mut all);
    owners.into_iter().zip(all).map(|(output, judged)| Part { output, judged }).collect()
}

/// The indexes of the parts that a test rests on: all that the command line ran for it, or else the runs of the file
/// that does best in it. Another file is an earlier try or a report, and no evidence against the program.
fn deciding_parts(assignment: &Assignment, index: usize, parts: &[Part]) -> Vec<usize> {
    let own: Vec<usize> = (0..parts.len()).filter(|&at| parts[at].judged.tests.contains(&index)).collect();
    let ran: Vec<usize> = own.iter().copied().filter(|&at| parts[at].output.run.is_some()).collect();
    if !ran.is_empty() {
        return ran;
    }
    let by_file = own.chunk_by(|&one, &other| std::ptr::eq(parts[one].output, parts[other].output));
    let rank = |file: &&[usize]| {
        let marked = marked_test(assignment, &assignment.tests[index], parts, file);
        // A file that needs a look may yet be right. A result, even a wrong one, says more than a run that has none.
        let order = [Standing::Right, Standing::Plausible, Standing::Review, Standing::Wrong, Standing::Incomplete];
        marked.map(|test| (order.iter().position(|&standing| standing == test.standing), Reverse(test.earned)))
    };
    by_file.min_by_key(rank).unwrap_or_default().to_vec()
}

/// The worst of these parts. One that is wrong settles it, unless a file goes on to a right one: that may be a log
/// of mending the program.
fn marked_test(assignment: &Assignment, test: &Test, parts: &[Part], chosen: &[usize]) -> Option<MarkedTest> {
    let reports = || chosen.iter().map(|&at| &parts[at].judged.report);
    let is_wrong = reports().any(|report| report.verdict == Verdict::Wrong);
    let last = &parts[*chosen.last()?];
    if is_wrong && last.output.run.is_none() && last.judged.is_a_pass() {
        return Some(MarkedTest { standing: Standing::Review, earned: Points::default() });
    }
    let telling = || reports().filter(|report| !is_wrong || report.verdict == Verdict::Wrong);
    let standing = telling().map(Standing::of).max()?;
    Some(MarkedTest { standing, earned: telling().map(|report| assignment.earned(test, report)).min()? })
}

/// A run goes by its input and not by its number, so it still counts after the teacher has changed the points.
fn judged_run(assignment: &Assignment, output: &Output, run: &Run) -> Judged {
    let stands_for = run.twin_of.as_ref().or(run.test.as_ref());
    let is_same = |test: &Test| stands_for.is_none_or(|ran| assignment.is_same_input(ran, test));
    let tests = (0..assignment.tests.len()).filter(|&index| is_same(&assignment.tests[index])).collect();
    let test = run.test.clone().unwrap_or_default();
    let mut report = judge_run(assignment, &test, &output.text, &run.ending, &output.corrections);
    if run.twin_of.is_some() {
        report.notes.push(format!("This hidden test has {}.", test.label(assignment.program)));
    }
    report.notes.extend(run.file.iter().map(|file| format!("The program is {file}.")));
    Judged { report, tests }
}
