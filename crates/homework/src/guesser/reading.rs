//! Sorts the lines of a guesser's output into results, repeated input, prompts and the rest.

use super::printed::Printed;
use crate::check::corrections::Role;
use crate::check::reading::{LineKind, Reading};
use crate::output::{Line, Tokens, Vocabulary, shape};
use base::text::integer;
use rustc_hash::FxHashMap;

const AVERAGE: Vocabulary = Vocabulary("average avg mean avarage averge avrage");

/// How much a line looks like a result. Only those that do so most are taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// It ends in a number with decimals, or has four numbers.
    Shaped,
    SaysAverage,
    /// It has a seed, a min and a max as well, or was clicked.
    Whole,
}

pub(super) struct Read<'a, 'lines> {
    pub(super) results: Vec<Printed<'a>>,
    /// Whether the words of the results say that they are averages.
    pub(super) are_certain: bool,
    /// The lines that are just four whole numbers, as typed experiments are.
    pub(super) typed: Vec<&'lines Line<'a>>,
    /// What else the program printed, but for prompts.
    others: Vec<&'lines Line<'a>>,
}

pub(super) fn read<'a, 'lines>(lines: &'lines [Line<'a>], reading: &mut Reading) -> Read<'a, 'lines> {
    let (mut candidates, mut typed, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines.iter().filter(|line| line.has_content()) {
        let tokens = line.tokens();
        let result = result_in(line, &tokens);
        let fields = line.text.rsplit([':', '>', '?']).next().unwrap_or_default().split([' ', '\t', ',', ';']);
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
        let is_typed = fields.len() == 4 && fields.iter().all(|field| field.parse::<i64>().is_ok());
        match result {
            _ if is_typed && !line.has_role(Role::Average) => {
                reading.sort(line.number, LineKind::Input);
                typed.push(line);
            }
            Some((likeness, printed)) if likeness > Likeness::Shaped || !tokens.is_prompt() => {
                candidates.push((likeness, printed))
            }
            _ if tokens.is_prompt() && tokens.says(Vocabulary("enter file filename name input type please")) => {
                reading.sort(line.number, LineKind::Prompt);
            }
            _ if asks_for_menu_choice(line, lines) => reading.sort(line.number, LineKind::Prompt),
            _ => others.push(line),
        }
    }
    let best = candidates.iter().map(|(likeness, _)| *likeness).max();
    let mut results = Vec::new();
    for (likeness, printed) in candidates {
        if Some(likeness) == best { results.push(printed) } else { others.push(&lines[printed.place.line - 1]) }
    }
    others.sort_by_key(|line| line.number);
    Read { results, are_certain: best > Some(Likeness::Shaped), typed, others }
}

/// Such as `Choice: 1` under a menu. It comes again with every round, as debugging does.
fn asks_for_menu_choice(line: &Line, lines: &[Line]) -> bool {
    let above = lines[..line.number - 1].iter().rfind(|above| !above.is_blank() && !above.is_rule());
    let without_choice = line.text.trim_end_matches(|next: char| next.is_ascii_digit()).trim_end();
    above.is_some_and(Line::is_menu) && without_choice.ends_with([':', '>', '?'])
}

fn result_in<'a>(line: &Line<'a>, tokens: &Tokens<'a>) -> Option<(Likeness, Printed<'a>)> {
    let start_of = |index: usize| tokens.settings[index].span.start;
    // With piped input, a prompt shares the line of the first result.
    let after_prompt = |&at: &usize| line.text[..at].trim_end().ends_with([':', '?', '>', '.', ')']);
    let start = line
        .text
        .rfind("Seed: ")
        .filter(after_prompt)
        .filter(|_| line.text.matches("Seed: ").count() == 1)
        .unwrap_or(0);
    let numbers: Vec<(usize, &str)> = tokens.numbers().filter(|&(index, _)| start_of(index) >= start).collect();
    let clicked = numbers.iter().position(|&(index, _)| line.role_at(start_of(index)) == Some(Role::Average));
    let at =
        clicked.or(numbers.iter().rposition(|(_, number)| number.contains('.'))).or(numbers.len().checked_sub(1))?;
    let (index, number) = numbers[at];
    // In `122,1,100,5.807` the commas part the fields.
    let (lead, average) = number.rsplit_once(',').filter(|(_, last)| last.contains('.')).unwrap_or(("", number));
    let other_numbers = numbers.iter().filter(|(other, _)| *other != index).map(|(_, number)| *number);
    let fields: Vec<i128> = other_numbers.chain(lead.split(',')).filter_map(integer).collect();
    let likeness = match tokens.says(AVERAGE) {
        _ if clicked.is_some() => Likeness::Whole,
        true if fields.len() >= 3 && tokens.says(Vocabulary("seed")) => Likeness::Whole,
        true => Likeness::SaysAverage,
        false if average.contains(['.', ',']) || fields.len() >= 3 => Likeness::Shaped,
        false => return None,
    };
    let place = line.place(start_of(index));
    Some((likeness, Printed { place, line: &line.text[start..], average: average.replace(',', "."), fields }))
}

impl<'a> Read<'a, '_> {
    /// A banner or a farewell stands once, outside the results. Debugging is repeated, or stands among them.
    pub(super) fn debug_lines(&self, results: &[Printed], run: std::ops::Range<usize>) -> Vec<&Line<'a>> {
        let (Some(first), Some(last)) = (results.first(), results.last()) else { return Vec::new() };
        let others: Vec<&Line> = self.others.iter().copied().filter(|line| run.contains(&line.number)).collect();
        let mut repeats: FxHashMap<String, usize> = FxHashMap::default();
        for line in &others {
            *repeats.entry(shape(line.lower)).or_default() += 1;
        }
        let is_debugging = |line: &&Line| {
            let has_number = line.text.contains(|next: char| next.is_ascii_digit());
            (first.place.line..last.place.line).contains(&line.number)
                || (has_number && repeats[&shape(line.lower)] > 1)
                || line.lower.contains("debug")
                || (has_number && line.tokens().says(Vocabulary("secret target guess guessed mid lo hi")))
        };
        others.into_iter().filter(is_debugging).collect()
    }
}
