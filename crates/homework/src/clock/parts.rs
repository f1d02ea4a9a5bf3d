//! A line of a clock's output as values, units and what joins them.

use crate::output::Item::{self, Number, Symbol, Word};
use crate::output::{Tokens, Vocabulary};

const NUMBERED: Vocabulary = Vocabulary(
    "lab project assignment homework hw version option choice test case run trial step tray orbit part week mode",
);
/// These may stand between a number and its unit.
const FILLERS: Vocabulary = Vocabulary("full complete completed whole total entire clock x s th st nd rd");

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Measure {
    Marbles,
    Cycles,
    Days,
    Hours,
    Minutes,
    /// Rounds, iterations and the like, which are most likely cycles.
    Repeats,
    /// Seconds, years and all else that is never the result.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part<'a> {
    /// With its index among the line's items.
    Value(usize, &'a str),
    Unit(Measure, Grammar),
    /// What joins a label to its value, such as a colon.
    Link,
    Comma,
    FullStop,
    Text(&'a str),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grammar {
    Singular,
    Plural,
}

fn unit(word: &str) -> Option<Part<'static>> {
    let measure = match word.strip_suffix('s').unwrap_or(word) {
        "marble" | "ball" | "n" | "nummarble" | "numball" => Measure::Marbles,
        "cycle" | "halfday" | "numcycle" => Measure::Cycles,
        "period" | "round" | "iteration" | "rotation" | "revolution" | "repetition" | "loop" | "passe" => {
            Measure::Repeats
        }
        "time" | "run" if word.ends_with('s') => Measure::Repeats,
        "day" => Measure::Days,
        "hour" | "hr" => Measure::Hours,
        "minute" | "min" => Measure::Minutes,
        "second" | "sec" | "millisecond" | "m" | "year" | "month" | "week" | "tray" | "orbit" => Measure::Other,
        _ => return None,
    };
    Some(Part::Unit(measure, if word.ends_with('s') || word == "n" { Grammar::Plural } else { Grammar::Singular }))
}

/// The part that these items begin with, and how many of them it takes. Asides, such as times of day, are no part.
fn next_part<'a>(items: &[Item<'a>], index: usize) -> (Option<Part<'a>>, usize) {
    let plural = |measure| Some(Part::Unit(measure, Grammar::Plural));
    let hyphen = usize::from(matches!(items.get(1), Some(Symbol('-' | '_'))));
    match (items[0], items.get(1 + hyphen..).unwrap_or_default()) {
        (Number("12" | "24"), [Word("hour" | "hr" | "h"), Word("clock"), ..]) => (None, 3 + hyphen),
        (Number("12") | Word("twelve"), [Word("hour" | "hours" | "hr" | "hrs" | "h"), ..])
        | (Word("half"), [Word("day" | "days"), ..]) => (plural(Measure::Cycles), 2 + hyphen),
        (Number("24"), [Word("hour" | "hours" | "hr" | "h"), ..]) => (plural(Measure::Days), 2 + hyphen),
        (Word("reservoir" | "queue"), [Word("size"), ..]) => (plural(Measure::Marbles), 2 + hyphen),
        (Number(_), [Word("marbles" | "balls"), Word("left" | "remaining" | "remain"), ..]) => (None, 3),
        (Word("of"), [Number("12" | "24" | "720"), Word("hours" | "minutes"), ..]) => (None, 3),
        (Number(hours), [Symbol(':'), Number(minutes), ..]) if hours.len() < 3 && minutes.starts_with('0') => (None, 3),
        (Word("min" | "minimum"), [Symbol(':'), Number("21" | "27"), ..]) => (None, 3),
        (Word(word), [Number(_), ..]) if NUMBERED.has(word) => (None, 2),
        (Word(word), [Symbol('#' | ':'), Number(number), ..]) if NUMBERED.has(word) && number.len() == 1 => (None, 3),
        (Number(number), _) => (Some(Part::Value(index, number)), 1),
        (Word(word), _) if FILLERS.has(word) => (None, 1),
        (Word("is" | "was" | "are" | "were" | "be") | Symbol(':' | '=' | '?' | '>' | '→' | '：'), _) => {
            (Some(Part::Link), 1)
        }
        (Word(word), _) => (unit(word).or(Some(Part::Text(word))), 1),
        (Symbol(',' | ';' | '|'), _) => (Some(Part::Comma), 1),
        (Symbol('.' | '!'), _) => (Some(Part::FullStop), 1),
        (Symbol(_), _) => (None, 1),
    }
}

pub(super) fn parts<'a>(tokens: &Tokens<'a>) -> Vec<Part<'a>> {
    let (mut parts, mut index) = (Vec::new(), 0);
    while index < tokens.items.len() {
        let (part, length) = next_part(&tokens.items[index..], index);
        let setting = &tokens.settings[index];
        let is_aside = match (parts.last(), part) {
            (_, Some(Part::Value(..))) => tokens.is_limit(index) || (setting.in_prompt && setting.in_brackets),
            // `12-hour cycles` is one unit, and so is `cycles (half days)`.
            (Some(Part::Unit(Measure::Cycles | Measure::Days, _)), Some(Part::Unit(second, _))) => {
                second != Measure::Marbles
            }
            _ => false,
        };
        parts.extend(part.filter(|_| !is_aside));
        index += length;
    }
    parts
}

/// What the columns of a table count, if this line is its head.
pub(super) fn table_head(tokens: &Tokens) -> Option<Vec<Measure>> {
    let parts = parts(tokens);
    let unit = |part: &Part| if let Part::Unit(measure, _) = part { Some(*measure) } else { None };
    let columns: Vec<Measure> = parts.iter().filter_map(unit).collect();
    let is_head = columns.contains(&Measure::Marbles) && columns.len() > 1 && parts.len() <= 3 * columns.len();
    (is_head && !tokens.is_prompt()).then_some(columns)
}

/// What the line announces, if it ends in a label such as `Number of cycles:`.
pub(super) fn result_label(tokens: &Tokens) -> Option<Measure> {
    let last = tokens.settings.last().filter(|last| !last.in_prompt)?;
    let mut label = last.clause.clone().filter_map(|index| next_part(&tokens.items[index..], index).0);
    label.find_map(|part| match part {
        Part::Unit(measure @ (Measure::Cycles | Measure::Days), Grammar::Plural) => Some(measure),
        _ => None,
    })
}
