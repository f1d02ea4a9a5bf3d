//! A program's questions, on the number line.

use crate::check::{CauseKind, Fate, Turn};
use crate::python::{Departure, Figure, Scene, Trial};
use exercises::guessing::{Midpoint, Range};

/// Shown until a range has been typed.
const USUAL_RANGE: (i64, i64) = (1, 100);
const MOST_TURNS: usize = 200;

pub(super) fn scene(trial: &Trial) -> Scene {
    let reading = &trial.report.reading;
    let bounds = |text: &String| {
        let mut numbers = text.split_whitespace().map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    };
    let (min, max) = [&trial.test.input].into_iter().chain(&reading.inputs).find_map(bounds).unwrap_or(USUAL_RANGE);
    let turns: Vec<Turn> = reading.turns.iter().take(MOST_TURNS).copied().collect();
    let lines: Vec<u32> = turns.iter().map(|turn| trial.line_of_row(turn.line)).collect();
    let departure = trial.report.difference.as_ref().map(|difference| {
        let (done, rest) = turns.split_at(turns.iter().take_while(|turn| turn.line < difference.line).count());
        let (line, yours) = if trial.report.has_cause(CauseKind::Fraction) {
            (trial.line_of_row(difference.line), "asks about a fraction".into())
        } else {
            (lines.get(done.len()).copied().unwrap_or(0), next_move(rest.first()))
        };
        let words = format!("{} Yours {yours}.", right_move(Range::between(min, max), done));
        Departure { step: turns.len().min(done.len() + 1), line, minute: None, words }
    });
    Scene { figure: Figure::Search { min, max, turns }, lines, departure }
}

fn right_move(whole: Range, done: &[Turn]) -> String {
    let left = done.iter().fold(whole, |range, turn| turn.narrowed(range));
    match left.size() {
        1 => format!("Only {} is left, so a right program announces it.", left.lo()),
        _ => format!("{} to {} are left, and their middle is {}.", left.lo(), left.hi(), left.middle(Midpoint::Down)),
    }
}

fn next_move(next: Option<&Turn>) -> String {
    match next {
        Some(Turn { number, fate: Fate::Announced, .. }) => format!("announces {number}"),
        Some(Turn { number, .. }) => format!("asks about {number}"),
        None => "stops".into(),
    }
}
