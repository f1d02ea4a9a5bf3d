//! Results for people, in colour on a terminal.

use super::json::{self, Tested};
use base::names::NamedVariant;
use base::text::{counted, without_controls};
use homework::assignment::Assignment;
use homework::check::{CauseKind, Difference, Verdict, names};
use homework::class::{Mark, Standing};
use std::io::{IsTerminal, Write, stderr, stdout};

const INDENT: &str = "           ";
const OUTPUT_LINES_SHOWN: usize = 8;
const BAR_WIDTH: usize = 30;

/// A reader that has gone, such as `head`, is no reason to panic.
pub fn say(text: &str) {
    let _ = writeln!(stdout(), "{text}");
}

fn coloured(standing: Standing) -> String {
    let word = format!("{:10}", standing.name());
    let colour = match standing {
        Standing::Right => 32,
        Standing::Plausible => 36,
        Standing::Wrong => 31,
        Standing::Incomplete | Standing::Review => 33,
    };
    let is_wanted = stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    if is_wanted { format!("\x1b[1;{colour}m{word}\x1b[0m") } else { word }
}

fn detail(text: &str) {
    without_controls(text).lines().for_each(|line| say(&format!("{INDENT}{line}")));
}

/// A cause is explained only the first time that it comes up.
pub fn test(tested: &Tested, earlier: &[Tested]) {
    let report = &tested.report;
    say(&format!("{} {}", coloured(Standing::of(report)), without_controls(&tested.label)));
    if report.verdict != Verdict::Right {
        detail(&report.summary);
    }
    if let Some(Difference { line, same, expected, found, .. }) = &report.difference {
        detail(&format!("Line {line} should be: {same}{expected}\nLine {line} is:        {same}{found}"));
    }
    for cause in &report.causes {
        let is_new = !earlier.iter().any(|other| other.report.causes.contains(cause));
        let explanation = if is_new && !report.verdict.passes() { &cause.explanation } else { "" };
        detail(format!("{} ({}). {explanation}", cause.title, cause.kind).trim_end());
    }
    let is_new = |note: &&String| !earlier.iter().any(|other| other.report.notes.contains(note));
    report.notes.iter().filter(is_new).for_each(|note| detail(note));
    if report.has_cause(CauseKind::BuildError) {
        report.trace.iter().filter(|_| earlier.is_empty()).for_each(|messages| detail(messages));
    } else if !report.verdict.passes() && report.difference.is_none() {
        let lines: Vec<&str> = tested.output.lines().collect();
        for line in &lines[lines.len().saturating_sub(OUTPUT_LINES_SHOWN)..] {
            detail(&format!("| {}", line.chars().take(200).collect::<String>()));
        }
    }
    if let Some(fragment) = tested.fragment() {
        detail(&format!("See it in the app: {fragment}"));
    }
}

pub fn total(assignment: &Assignment, all: &[Tested]) {
    let passed = all.iter().filter(|tested| Standing::of(&tested.report).passes()).count();
    let tests = counted(all.len() as u64, "test");
    let points = format!("{} of {}", json::points(all), counted(assignment.points().into(), "point"));
    say(&format!(
        "\n{} {passed} of {tests} passed, {points}",
        coloured(all.iter().map(|tested| Standing::of(&tested.report)).max().unwrap_or(Standing::Review))
    ));
}

pub fn mark(mark: &Mark) {
    let line = format!(
        "{:>4} of {}  {}  {}",
        mark.earned().map_or("?".into(), |points| points.to_string()),
        mark.out_of,
        without_controls(&mark.name),
        names(mark.mistakes())
    );
    say(format!("{} {line}", coloured(mark.standing)).trim_end());
}

/// A bar that redraws itself on a terminal. A log gets a line for each tenth.
pub fn progress(done: usize, all: usize) {
    let filled = BAR_WIDTH * done / all;
    let bar = format!(
        "[{}{}] {done} of {}",
        "#".repeat(filled),
        "-".repeat(BAR_WIDTH - filled),
        counted(all as u64, "student")
    );
    if stderr().is_terminal() {
        let _ = write!(stderr(), "\r{bar}{}", if done == all { "\n" } else { "" });
    } else if done > 0 && 10 * done / all > 10 * (done - 1) / all {
        let _ = writeln!(stderr(), "{bar}");
    }
}
