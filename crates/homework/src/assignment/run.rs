//! The verdict on a run whose input is known: what it printed, and how it ended.

use super::plan::Assignment;
use super::test::Test;
use crate::check::{CauseKind, Corrections, Report, Verdict, check_with};
use crate::play::{Ending, Fault};
use base::text::quoted;

/// How compilers and interpreters say that the sandbox or this computer has kept something from a program.
const REFUSALS: [&str; 12] = [
    "permission denied",
    "operation not permitted",
    "accessdeniedexception",
    ": fatal error: ",
    "error: package ",
    "unresolved import",
    "no required module",
    "no module named",
    "cannot find module",
    "cannot find package",
    "can't start new thread",
    "does not support processes",
];
const BUILD_LINES_SHOWN: usize = 30;
const LAST_LINES_SHOWN: usize = 4;
const LONGEST_LINE_SHOWN: usize = 200;

/// Judges what a program printed in this test, and how it ended.
pub fn judge_run(
    assignment: &Assignment,
    test: &Test,
    output: &str,
    ending: &Ending,
    corrections: &Corrections,
) -> Report {
    let submission = assignment.submission(test, output);
    let mut report = if *ending == Ending::NotBuilt {
        let messages: Vec<&str> = output.lines().take(BUILD_LINES_SHOWN).collect();
        let mut unjudged = Report::unreadable("");
        unjudged.trace = Some(messages.join("\n"));
        unjudged
    } else {
        let options = assignment.options(corrections);
        check_with(assignment.program, &submission, &options)
    };
    assignment.enforce(&mut report);
    let has_missed = report.verdict.passes() && !assignment.is_read_in(test, &report);
    match ending.fault() {
        Some(fault) if ending.is_fatal() || has_missed || report.verdict == Verdict::Unreadable => {
            overrule(&mut report, fault);
        }
        // A pause after the result, or the exit code of a `void main`, does not spoil that result.
        Some(fault) => report.notes.insert(0, fault.summary),
        None if has_missed => match assignment.exercise().excuse_for_miss(&report) {
            Some(excuse) => report = Report { reading: report.reading, ..Report::unreadable(excuse) },
            None => overrule(&mut report, assignment.exercise().missed_input(&test.label(assignment.program))),
        },
        None if submission.output.trim().is_empty() => overrule(&mut report, silence()),
        None => {}
    }
    let has_failed = matches!(ending, Ending::NotBuilt | Ending::Exited(1..)) && report.verdict == Verdict::Wrong;
    let is_refusal = |line: &&str| REFUSALS.iter().any(|refusal| line.to_lowercase().contains(refusal));
    if let Some(line) = output.lines().filter(|_| has_failed).find(is_refusal) {
        let summary =
            format!("The program needs a file or a library that it cannot have here: {}", quoted(line.trim()));
        report = Report {
            trace: report.trace.filter(|_| *ending == Ending::NotBuilt),
            reading: report.reading,
            ..Report::unreadable(summary)
        };
    }
    let has_stopped_short = report.verdict == Verdict::Unreadable || ending.fault().is_some();
    if has_stopped_short && !report.verdict.passes() && report.trace.is_none() {
        report.trace = last_words(output);
    }
    report
}

/// The end of an output, in which a program often says why it has stopped.
pub fn last_words(output: &str) -> Option<String> {
    let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let shown = |line: &&str| format!("\n| {}", line.chars().take(LONGEST_LINE_SHOWN).collect::<String>());
    let last: String = lines[lines.len().saturating_sub(LAST_LINES_SHOWN)..].iter().map(shown).collect();
    (!last.is_empty()).then(|| format!("The last that it printed:{last}"))
}

fn silence() -> Fault {
    Fault::new(
        CauseKind::NoOutput,
        "It prints nothing",
        "The program ended and had printed nothing.",
        "Print the result.",
    )
}

/// Mistakes that the output shows stay, since they often say why the run ended as it did.
fn overrule(report: &mut Report, Fault { summary, cause }: Fault) {
    if report.verdict == Verdict::Wrong && !report.causes.is_empty() {
        report.summary = format!("{summary} {}", report.summary);
    } else {
        report.summary = summary;
        report.causes.clear();
        report.difference = None;
        // Guesses at why the output stops short are of use only if it is a loop.
        report.notes.retain(|_| cause.kind == CauseKind::TimeLimit);
    }
    report.add_cause(cause);
    report.verdict = Verdict::Wrong;
    report.reading.wanted = None;
}
