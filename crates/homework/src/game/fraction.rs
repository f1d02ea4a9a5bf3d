//! A question about 50.5, which the reader takes for no guess at all. In Python it is the commonest first one.

use crate::check::cause::Reason;
use crate::check::difference::Difference;
use crate::check::report::{Report, Verdict};
use crate::check::{CauseKind, Reading};
use crate::output::{Line, numbers_in};
use base::names::NamedVariant;
use exercises::guessing::{Midpoint, Range};

const FRACTION: Reason = Reason {
    kind: CauseKind::Fraction,
    title: "A guess is no whole number",
    explanation: "Round the middle down. In Python, divide with //, since / gives a fraction.",
};
/// No search of 64 bits goes on for longer.
const MOST_LINES: usize = 500;

/// The first fraction of a search is a half, at the middle of what the turns before it have left.
pub(super) fn report(start: Range, reading: &mut Reading, lines: &[Line]) -> Option<Report> {
    let printed = lines.iter().filter(|line| !line.is_from_tool()).take(MOST_LINES);
    let mut numbers = printed.flat_map(|line| numbers_in(line.text).map(move |span| (line, span)));
    let value = |text: &str| text.replace(',', ".").parse::<f64>().unwrap_or(f64::NAN);
    let (line, span, left) = numbers.find_map(|(line, span)| {
        let earlier = reading.turns.iter().take_while(|turn| turn.line < line.number);
        let left = earlier.fold(start, |range, turn| turn.narrowed(range));
        let number = value(&line.text[span.clone()]);
        let is_half = number.fract().abs() == 0.5 && (number - left.middle(Midpoint::Down) as f64).abs() < 1.0;
        is_half.then_some((line, span, left))
    })?;
    // A right program may show the half before it rounds it.
    let is_rounded = |number: f64| Midpoint::all().any(|midpoint| left.middle(midpoint) as f64 == number);
    if numbers.any(|(line, span)| is_rounded(value(&line.text[span]))) {
        return None;
    }
    // What follows it is not to be trusted: 88.375 reads as a number of thousands.
    reading.turns.retain(|turn| turn.line < line.number);
    reading.taken.retain(|taken| taken.line.is_none_or(|at| at < line.number));
    reading.wanted = None;
    let mut expected = line.text.to_owned();
    expected.replace_range(span.clone(), &left.middle(Midpoint::Down).to_string());
    let summary = format!("Line {} asks about {}, which is no whole number.", line.number, &line.text[span]);
    let mut report = Report::new(Verdict::Wrong, summary);
    report.difference = Some(Difference::between(line.number, &expected, line.text));
    report.add_cause(FRACTION);
    Some(report)
}
