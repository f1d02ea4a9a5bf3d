//! Reads a guesser's output, and has each run in it judged.

use super::input::{Origin, experiments};
use super::printed::Printed;
use super::reading::{Read, read};
use super::theory::ENDLESS_LOOP;
use super::verdict::judge;
use crate::check::CauseKind;
use crate::check::cause::DEBUG_LINES;
use crate::check::corrections::Role;
use crate::check::difference::Difference;
use crate::check::options::Language;
use crate::check::reading::{LineKind, Reading};
use crate::check::report::{Report, Verdict};
use crate::output::Line;
use base::text::counted;
use exercises::guessing::Experiment;

pub(crate) fn check(input: &str, language: Language, lines: &[Line], reading: &mut Reading) -> Report {
    let read = read(lines, reading);
    let found = experiments(input, &read, reading);
    for printed in &read.results {
        reading.take(printed.place, LineKind::Result, format!("average {}", printed.average));
    }
    let found = match found {
        Ok(found) => found,
        Err(problem) => return Report::unreadable(problem),
    };
    if read.results.is_empty() || (!read.are_certain && read.results.len() != found.list.len()) {
        reading.wanted = Some(Role::Average);
        let mut report = Report::unreadable(
            "No line with an average was found for each experiment. Click an average in the output.",
        );
        report.note(format!("If the program never gets that far: {}", ENDLESS_LOOP.explanation));
        return report;
    }
    let runs = split_into_runs(&read.results, &found.list, lines);
    let mut reports = Vec::new();
    for results in &runs {
        let mut report = judge(results, &found.list, language);
        hold_debug_lines_against(&mut report, results, &read, lines, reading);
        reports.push(report);
    }
    let mut report = Report::of_runs("run", reports).expect("there is a result, and so a run");
    if let Some((first, again)) = disagreement(&runs).filter(|_| report.verdict != Verdict::Wrong) {
        let summary = "Two runs of the same experiments disagree, so the generator is not seeded with the given seed.";
        report = Report::new(Verdict::Wrong, summary);
        report.difference = Some(Difference::between(again.place.line, first.line, again.line));
        report.trace =
            Some(format!("Line {}: {}\nLine {}: {}", first.place.line, first.line, again.place.line, again.line));
    }
    match found.origin {
        Origin::Input => {}
        Origin::Output if input.trim().is_empty() => {}
        Origin::Output => report.note_leftover("its own experiments"),
        Origin::Lab => {
            report.note("The output has the seeds and ranges of the lab’s file, so that file is taken as its input.")
        }
    }
    report
}

/// A run begins again where the first experiment comes back after a shell's or an editor's line.
fn split_into_runs<'list, 'a>(
    results: &'list [Printed<'a>],
    list: &[Experiment],
    lines: &[Line],
) -> Vec<&'list [Printed<'a>]> {
    let is_parted = |before: &Printed, after: &Printed| {
        lines[before.place.line..after.place.line]
            .iter()
            .any(|line| line.is_from_tool() || line.tokens().settings.iter().any(|setting| setting.in_prompt))
    };
    let is_whole_runs = results.len() > list.len() && results.len().is_multiple_of(list.len());
    results.chunk_by(|before, after| !(is_whole_runs && after.names(list[0]) && is_parted(before, after))).collect()
}

fn disagreement<'list, 'a>(runs: &[&'list [Printed<'a>]]) -> Option<(&'list Printed<'a>, &'list Printed<'a>)> {
    runs[1..].iter().flat_map(|run| runs[0].iter().zip(*run)).find(|(first, again)| first.average != again.average)
}

fn hold_debug_lines_against(
    report: &mut Report,
    results: &[Printed],
    read: &Read,
    lines: &[Line],
    reading: &mut Reading,
) {
    // Where the results are worded otherwise, the other lines may be parts of them.
    if report.has_cause(CauseKind::Format) {
        return;
    }
    let (first, last) = (results[0].place.line, results[results.len() - 1].place.line);
    let start = lines[..first].iter().rposition(Line::is_from_tool).map_or(0, |index| index + 1);
    let end = lines[last..].iter().position(Line::is_from_tool).map_or(lines.len(), |index| last + index);
    let debugging = read.debug_lines(results, start + 1..end + 1);
    let Some(first) = debugging.first() else { return };
    debugging.iter().for_each(|line| reading.sort(line.number, LineKind::Trace));
    if report.verdict != Verdict::Wrong {
        let averages = if report.verdict == Verdict::Right { "right" } else { "plausible" };
        let extra = counted(debugging.len() as u64, "other line");
        *report =
            Report::new(Verdict::Wrong, format!("The averages are {averages}, but the program also prints {extra}."));
        report.difference = Some(Difference::between(first.number, "", first.text));
    }
    report.add_cause(DEBUG_LINES);
}
