//! The verdict on a run whose input is known: what it printed, and how it ended.

use super::ending::{Ending, Fault};
use super::matching::is_read_in;
use super::plan::Assignment;
use super::test::Test;
use super::variants::enforce;
use crate::model::check::{Corrections, Program, Report, Verdict, check_with};

const BUILD_LINES_SHOWN: usize = 30;

/// Judges what a program printed in this test, and how it ended.
pub fn judge_run(assignment: &Assignment, test: &Test, output: &str, ending: &Ending) -> Report {
    let submission = assignment.submission(test, output);
    let mut report = if *ending == Ending::NotBuilt {
        let messages: Vec<&str> = output.lines().take(BUILD_LINES_SHOWN).collect();
        let mut unjudged = Report::unreadable("");
        unjudged.trace = Some(messages.join("\n"));
        unjudged
    } else {
        let options = assignment.options(&Corrections::default());
        check_with(assignment.program, &submission, &options)
    };
    enforce(assignment.program, &assignment.forbidden, &mut report);
    let has_missed = report.verdict.passes() && !is_read_in(assignment, test, &report);
    match ending.fault() {
        Some(fault) if ending.is_fatal() || has_missed || report.verdict == Verdict::Unreadable => {
            overrule(&mut report, fault);
        }
        // A pause after the result, or the exit code of a `void main`, does not spoil that result.
        Some(fault) => report.notes.insert(0, fault.summary),
        None if has_missed => overrule(&mut report, missed(assignment, test)),
        None if submission.output.trim().is_empty() => overrule(&mut report, silence()),
        None => {}
    }
    report
}

fn silence() -> Fault {
    Fault::new("no-output", "It prints nothing", "The program ended and had printed nothing.", "Print the result.")
}

fn missed(assignment: &Assignment, test: &Test) -> Fault {
    let label = test.label(assignment.program);
    if assignment.program == Program::GuessingGame {
        let summary = format!("In the game {label}, the program stopped before it had found the secret.");
        Fault::new("gives-up", "It stops too soon", summary, "Ask until the answer is c, or until one number is left.")
    } else {
        let summary = format!("The output is for another input than {label}.");
        Fault::new("other-input", "It ignores its input", summary, "Read the input, and do not write it into the code.")
    }
}

/// Mistakes that the output shows stay, since they often say why the run ended as it did.
fn overrule(report: &mut Report, Fault { summary, cause }: Fault) {
    if report.verdict == Verdict::Wrong && !report.causes.is_empty() {
        report.summary = format!("{summary} {}", report.summary);
    } else {
        report.summary = summary;
        report.causes.clear();
        report.difference = None;
    }
    if !report.causes.iter().any(|known| known.name == cause.name) {
        report.causes.push(cause);
    }
    report.verdict = Verdict::Wrong;
    report.reading.wanted = None;
}
