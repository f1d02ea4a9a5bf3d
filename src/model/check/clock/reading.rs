use crate::model::check::scan::{Item, items, numbers};
use crate::model::text::integer;

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Marbles,
    Cycles,
    Days,
    Hours,
    Minutes,
}

/// A result that the output states.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub(super) line: usize,
    pub(super) marbles: i128,
    /// As it was printed.
    pub(super) printed: String,
    pub(super) measure: Measure,
    /// Whether more follows that could carry half a day.
    pub(super) may_round_down: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part<'a> {
    Number(&'a str),
    Keyword(Measure),
    /// Anything that parts a keyword from a number.
    Gap,
}

fn keyword(word: &str) -> Option<Measure> {
    Some(match word.trim_end_matches('s') {
        "marble" | "ball" | "n" => Measure::Marbles,
        "cycle" | "period" | "round" | "iteration" | "halfday" | "time" => Measure::Cycles,
        "day" => Measure::Days,
        "hour" | "hr" => Measure::Hours,
        "minute" | "min" => Measure::Minutes,
        _ => return None,
    })
}

/// Drops the numbers that are not results: `12-hour`, a prompt's `21-1000` or `at least 21`, and times of day.
fn parts<'a>(line: &[Item<'a>]) -> Vec<Part<'a>> {
    use Item::*;
    let (mut parts, mut rest) = (Vec::new(), line);
    while !rest.is_empty() {
        let (length, part) = match rest {
            [Number("12") | Word("twelve"), Symbol('-'), Word("hour" | "hours" | "hr" | "h"), ..] => (3, None),
            [Number("12") | Word("twelve"), Word("hour" | "hr" | "h"), ..] => (2, None),
            [Number("12"), Word("hours"), Word("cycle" | "cycles" | "each"), ..] => (2, None),
            [Word("of"), Number("12" | "24" | "720"), Word("hours" | "minutes"), ..] => (3, None),
            [Number("24"), Symbol('-'), Word("hour"), Word("periods" | "cycles"), ..] => {
                (4, Some(Part::Keyword(Measure::Days)))
            }
            [Number("24"), Symbol('-'), Word("hour"), ..] => (3, None),
            [Word("half"), Symbol('-'), Word("day" | "days"), ..] => (3, Some(Part::Keyword(Measure::Cycles))),
            [Word("half"), Word("day" | "days"), ..] => (2, Some(Part::Keyword(Measure::Cycles))),
            [Word("between"), Number(_), Word("and"), Number(_), ..] => (4, None),
            [Number(_), Symbol('.'), Symbol('.'), Number(_), ..] => (4, None),
            [Number(_), Symbol('-' | '–') | Word("to"), Number(_), Symbol(')' | ']' | ':'), ..] => (3, None),
            [Number(hours), Symbol(':'), Number(minutes), ..] if hours.len() < 3 && minutes.starts_with('0') => {
                (3, None)
            }
            [Number(_), Word("or"), Word("more"), ..] | [Symbol('>'), Symbol('='), Number(_), ..] => (3, None),
            [Word("least" | "than" | "most" | "minimum" | "min" | "max") | Symbol('≥'), Number(_), ..] => (2, None),
            [Symbol('('), Symbol('>'), Number(_), ..] | [Word("from"), Number("1"), Word("to"), ..] => (3, None),
            [Number(number), ..] => (1, Some(Part::Number(number))),
            [Symbol(':' | '=' | '?') | Word("is" | "full" | "complete" | "whole"), ..] => (1, None),
            [Word(word), ..] => (1, Some(keyword(word).map_or(Part::Gap, Part::Keyword))),
            _ => (1, Some(Part::Gap)),
        };
        parts.extend(part);
        rest = &rest[length..];
    }
    parts
}

type Measured<'a> = (&'a str, Option<Measure>);

/// Each number of a line, with the keyword after it (`30 marbles`) or else before it (`marbles: 30`).
fn measured<'a>(parts: &[Part<'a>]) -> Vec<Measured<'a>> {
    let mut taken = None;
    let mut found = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let Part::Number(number) = *part else { continue };
        let keyword_at =
            |at: usize| if let Some(Part::Keyword(measure)) = parts.get(at) { Some(*measure) } else { None };
        let before = index.checked_sub(1).filter(|&at| Some(at) != taken).and_then(keyword_at);
        let labels_next = before.is_some() && matches!(parts.get(index + 2), Some(Part::Number(_)));
        let after = keyword_at(index + 1).filter(|_| !labels_next);
        taken = after.map(|_| index + 1);
        found.push((number, after.or(before)));
    }
    found
}

/// What has been learnt from the lines so far.
#[derive(Default)]
struct Reader {
    /// The numbers of marbles in the input.
    given: Vec<i128>,
    /// The last number of marbles in the output.
    stated: Option<i128>,
    claims: Vec<Claim>,
    /// Results whose number of marbles is yet to come.
    unmatched: Vec<Claim>,
    lines_with_results: usize,
}

impl Reader {
    fn next_given(&self) -> Option<i128> {
        self.given.get(self.lines_with_results).or(self.given.last()).copied()
    }

    /// Takes the number of marbles out of a line's numbers, if it is among them.
    fn take_marbles(&mut self, found: &mut Vec<Measured>, names_result: bool, is_last_line: bool) {
        let given = self.next_given();
        let could_be_echo = self.stated.is_none() && !names_result;
        let is_bare_count = |number: &str| match given {
            Some(marbles) => integer(number) == Some(marbles) && (found.len() > 1 || (could_be_echo && !is_last_line)),
            None => found.len() > 1 || could_be_echo,
        };
        let labelled = found.iter().position(|(_, measure)| *measure == Some(Measure::Marbles));
        let bare = || found.iter().position(|(number, measure)| measure.is_none() && is_bare_count(number));
        let Some(at) = labelled.or_else(bare) else { return };
        // After a prompt whose answer was not echoed, `marbles: 210` is the result.
        let is_result = found.len() == 1
            && given.is_some_and(|marbles| integer(found[at].0) != Some(marbles))
            && is_last_line
            && self.claims.is_empty();
        if is_result { found[at].1 = None } else { self.stated = integer(found.remove(at).0) }
    }

    fn read(&mut self, line: &str, line_number: usize, is_last_line: bool) {
        let line = line.to_ascii_lowercase();
        let parts = parts(&items(&line));
        let [says_cycles, says_days] =
            [Measure::Cycles, Measure::Days].map(|measure| parts.contains(&Part::Keyword(measure)));
        let mut found = measured(&parts);
        self.take_marbles(&mut found, says_cycles || says_days, is_last_line);
        found.retain(|(_, measure)| *measure != Some(Measure::Marbles));
        if found.iter().any(|(_, measure)| measure.is_some()) {
            found.retain(|(_, measure)| measure.is_some());
        }
        let default = if says_days && !says_cycles { Measure::Days } else { Measure::Cycles };
        let marbles = self.stated.or(self.next_given());
        let destination = if marbles.is_some() { &mut self.claims } else { &mut self.unmatched };
        destination.extend(found.iter().map(|&(number, measure)| Claim {
            line: line_number,
            marbles: marbles.unwrap_or(0),
            printed: number.to_owned(),
            measure: measure.unwrap_or(default),
            may_round_down: found.len() > 1,
        }));
        self.lines_with_results += usize::from(!found.is_empty());
        if let Some(marbles) = self.stated {
            self.claims.extend(self.unmatched.drain(..).map(|claim| Claim { marbles, ..claim }));
        }
    }
}

/// The results in an output, each with its number of marbles, from the output or else from the input.
pub(super) fn claims(input: &str, lines: &[&str]) -> Vec<Claim> {
    let mut reader = Reader { given: numbers(input).into_iter().filter_map(integer).collect(), ..Reader::default() };
    for (line, line_number) in lines.iter().zip(1..) {
        reader.read(line, line_number, line_number == lines.len());
    }
    without_asides(reader.claims)
}

/// Hours and minutes count only where no cycles or days are given, and of a running count only the last value does.
fn without_asides(mut claims: Vec<Claim>) -> Vec<Claim> {
    let is_main = |claim: &Claim| matches!(claim.measure, Measure::Cycles | Measure::Days);
    if claims.iter().any(is_main) {
        claims.retain(is_main);
    }
    let has_cycles = claims.iter().any(|claim| claim.measure == Measure::Cycles);
    claims.iter_mut().for_each(|claim| claim.may_round_down |= has_cycles);
    claims.reverse();
    claims.dedup_by(|earlier, later| (earlier.marbles, earlier.measure) == (later.marbles, later.measure));
    claims.reverse();
    claims
}
