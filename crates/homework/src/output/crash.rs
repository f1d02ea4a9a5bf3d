//! A crash in the output, which overrules whatever was printed before it.

use super::line::Line;
use super::noise::{Noise, pattern};
use crate::check::CauseKind;
use crate::check::cause::Reason;
use crate::check::reading::{LineKind, Place, Reading};
use crate::check::report::{Report, Verdict};
use base::text::quoted;
use regex_lite::Regex;
use std::sync::LazyLock;

const CRASHED: Reason = Reason {
    kind: CauseKind::Crash,
    title: "The program crashed",
    explanation: "Look at what it does next after the last thing that it printed. The usual causes are an index past \
                  the end, a null pointer, and taking from something empty.",
};

const RECURSED: Reason = Reason {
    kind: CauseKind::Crash,
    title: "The calls went too deep",
    explanation: "A function calls itself too often. See that it has a case in which it stops, or use a loop.",
};
const OVERFLOWS: [&str; 3] = ["recursionerror", "stackoverflow", "call stack size"];

/// An editor reports a signal, or one of Windows' exceptions, as an exit code.
static FATAL_EXIT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(code|returned|value|status)\W+(13[2-9]|-11|-107374\d{4}|322122\d{4}|0xc0000\w{3})\b | sig(segv|abrt|fpe)",
    )
});
static SOURCE_LINE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"([\w-]+\.(?:py|java|c|cpp|rs|go))(?:",\sline\s|:)(\d+)"#));
/// The user stopped the program, or gave it too little input.
const INTERRUPTIONS: [&str; 4] = ["keyboardinterrupt", "eoferror", "no line found", "scanner.throwfor"];

pub(crate) struct Crash {
    line: usize,
    message: String,
    /// Where in the student's source it happened, if the stack trace says.
    source: Option<String>,
    is_interruption: bool,
}

impl Crash {
    /// A line that a reader took as a result is none, whatever it says.
    pub(crate) fn find(lines: &[Line], reading: &Reading) -> Option<Self> {
        let is_crash = |line: &Line| match (line.noise, line.tail) {
            (_, Some(Noise::Crash)) => true,
            (Some(Noise::Crash), _) => reading.kind(line.number) != LineKind::Result,
            (Some(Noise::Tool), _) | (_, Some(Noise::Tool)) => FATAL_EXIT.is_match(&line.printed.to_lowercase()),
            _ => false,
        };
        let mut crashes = Vec::new();
        let mut rest = lines;
        while let Some(at) = rest.iter().position(is_crash) {
            let goes_on = |line: &&Line| matches!(line.noise, Some(Noise::Crash | Noise::Tool));
            let end = at + 1 + rest[at + 1..].iter().take_while(goes_on).count();
            crashes.push(Self::reported_by(&rest[at..end]));
            if crashes.last().is_some_and(|crash| !crash.is_interruption) {
                break;
            }
            rest = &rest[end..];
        }
        crashes.pop()
    }

    fn reported_by(lines: &[Line]) -> Self {
        let first = &lines[0];
        let said = if first.tail.is_some() { &first.printed[first.text.len()..] } else { first.printed };
        let is_library =
            |line: &&Line| ["at java.", "/lib/python", "common.py\""].iter().any(|part| line.lower.contains(part));
        let mut frames =
            lines.iter().filter(|line| !is_library(line)).filter_map(|line| SOURCE_LINE.captures(line.text));
        // Python lists the innermost call last, and names the error after it.
        let (frame, message) = if said.contains("Traceback") {
            let error = lines[1..].iter().find(|line| line.noise == Some(Noise::Crash));
            (frames.next_back(), error.map_or(said, |line| line.printed))
        } else {
            (
                frames.next(),
                said.split_once("\" java.").and_then(|(_, name)| name.split_once('.')).map_or(said, |(_, name)| name),
            )
        };
        Self {
            line: first.number,
            message: quoted(message.trim()),
            source: frame.map(|frame| format!("line {} of {}", &frame[2], &frame[1])),
            is_interruption: lines.iter().any(|line| INTERRUPTIONS.iter().any(|sign| line.lower.contains(sign))),
        }
    }

    pub(crate) fn overrule(self, judged: Report, reading: &mut Reading) -> Report {
        let Self { line, message, source, is_interruption } = self;
        let earlier = reading.taken.iter().filter(|taken| taken.last_line.is_some_and(|last| last <= line));
        let when = match earlier.max_by_key(|taken| taken.last_line) {
            Some(last) => format!("after {}", last.words),
            None => "before it printed a result".to_owned(),
        };
        let place = source.map_or(String::new(), |source| format!(", in {source}"));
        reading.take(Place::line(line), LineKind::Crash, if is_interruption { "a stop" } else { "a crash" }.into());
        if is_interruption {
            let mut report = judged;
            if report.verdict == Verdict::Right {
                report.verdict = Verdict::Plausible;
            }
            report.note(format!(
                "The program was stopped, or ran out of input, {when}: line {line} says {message}. Let it run to its end."
            ));
            return report;
        }
        reading.wanted = None;
        let summary = format!("The program crashed {when}{place}. Line {line} of the output says {message}.");
        let mut report = Report::new(Verdict::Wrong, summary);
        let is_overflow = OVERFLOWS.iter().any(|sign| message.to_lowercase().contains(sign));
        report.add_cause(if is_overflow { RECURSED } else { CRASHED });
        // A loop without end would explain output that stops short, but the crash already does.
        let earlier_mistakes = judged.causes.iter().filter(|cause| cause.kind != CauseKind::EndlessLoop);
        if judged.verdict == Verdict::Wrong && earlier_mistakes.clone().count() > 0 {
            earlier_mistakes.for_each(|cause| report.add_cause(cause.clone()));
            (report.difference, report.moment) = (judged.difference, judged.moment);
        }
        report
    }
}
