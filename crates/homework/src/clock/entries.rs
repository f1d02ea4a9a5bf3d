//! Sorts the lines of a clock's output into prompts, numbers and states.

use super::lists::{Lists, State};
use super::parts::{Measure, result_label, table_head};
use super::run::{FEWEST_MARBLES, Marbles, Source};
use super::statements::{Evidence, Statement, statements, topic};
use crate::check::reading::{LineKind, Reading};
use crate::output::{Line, shape};
use base::text::integer;
use rustc_hash::FxHashMap;

/// What one line holds.
pub(super) enum Entry<'a> {
    /// A shell or an editor speaks, and so the program ends or begins.
    Tool(Option<Marbles>),
    AsksForMarbles,
    Numbers(Vec<Statement<'a>>),
    State(State),
}

pub(super) fn entries<'a>(lines: &[Line<'a>], reading: &mut Reading) -> Vec<Entry<'a>> {
    let (mut entries, mut lists) = (Vec::new(), Lists::of(lines));
    // What a number on a line of its own would be, going by the prompt or the label above it.
    let mut asked: Option<(Measure, Evidence)> = None;
    let mut columns: Vec<Measure> = Vec::new();
    for line in lines {
        if line.is_from_tool() {
            let argument = line.arguments().into_iter().find(|(_, count)| i128::from(*count) >= FEWEST_MARBLES);
            let marbles =
                |(place, count): (_, i64)| Marbles { count: count.into(), place: Some(place), source: Source::Given };
            entries.push(Entry::Tool(argument.map(marbles)));
        } else if line.is_menu() {
            asked = Some((Measure::Other, Evidence::Typed));
        } else if let Some((state, label_bytes)) = lists.state_in(line) {
            reading.sort(line.number, LineKind::Trace);
            entries.extend(result_before_list(line, label_bytes));
            entries.extend((!state.groups.is_empty()).then_some(Entry::State(state)));
        } else if line.has_content() {
            let tokens = line.tokens();
            let mut found = statements(line, &tokens);
            if found.iter().all(|number| number.evidence == Evidence::Bare) {
                label_bare_numbers(&mut found, &columns, asked);
            }
            let waits = tokens.is_prompt() && !found.iter().any(|number| number.evidence > Evidence::Counter);
            let is_request = tokens.settings.iter().any(|setting| setting.in_prompt);
            let label = result_label(&tokens).map(|measure| (measure, Evidence::Unit));
            asked = label.or_else(|| Some((topic(&tokens, tokens.items.len())?, Evidence::Typed))).filter(|_| waits);
            if tokens.is_prompt() {
                reading.sort(line.number, LineKind::Prompt);
            }
            if is_request && (1..=tokens.items.len().min(40)).any(|end| topic(&tokens, end) == Some(Measure::Marbles)) {
                entries.push(Entry::AsksForMarbles);
            }
            if found.is_empty() {
                columns = table_head(&tokens).unwrap_or(columns);
            } else {
                entries.push(Entry::Numbers(found));
            }
        }
    }
    find_running_counts(&mut entries, lines, reading);
    drop_listed_marbles(&mut entries, lines, reading);
    prefer_exact_results(&mut entries, lines);
    entries
}

/// Where the result is worded as the handout asks, a line that names no marbles is none, unless it was clicked.
fn prefer_exact_results(entries: &mut [Entry], lines: &[Line]) {
    let is_exact = |number: &Statement| shape(lines[number.place.line - 1].text) == "0 marbles: 0 cycles";
    let has_exact = |entry: &Entry| matches!(entry, Entry::Numbers(found) if found.iter().any(is_exact));
    if !entries.iter().any(has_exact) {
        return;
    }
    for entry in entries {
        if let Entry::Numbers(found) = entry
            && found.iter().all(|number| number.measure != Some(Measure::Marbles))
        {
            found.retain(|number| matches!(number.evidence, Evidence::Typed | Evidence::Corrected));
        }
    }
}

/// Lines of one shape that each name a marble are a listing, and do not say how many marbles there are.
fn drop_listed_marbles(entries: &mut [Entry], lines: &[Line], reading: &mut Reading) {
    let is_named = |number: &Statement| (number.measure, number.evidence) == (Some(Measure::Marbles), Evidence::Unit);
    let is_aside = |number: &Statement| is_named(number) || number.evidence < Evidence::Typed;
    let listing_line = |entry: &Entry| match entry {
        Entry::Numbers(found) if found.iter().any(is_named) && found.iter().all(is_aside) => {
            Some(&lines[found[0].place.line - 1])
        }
        _ => None,
    };
    let go_together = |one: &Entry, next: &Entry| {
        let lines = listing_line(one).zip(listing_line(next));
        lines.is_some_and(|(one, next)| one.text != next.text && shape(one.lower) == shape(next.lower))
    };
    for entry in entries.chunk_by_mut(go_together).filter(|listing| listing.len() > 2).flatten() {
        listing_line(entry).into_iter().for_each(|line| reading.sort(line.number, LineKind::Trace));
        *entry = Entry::Numbers(Vec::new());
    }
}

/// A result may stand before a list, as in `Back in order after 210 cycles: 1 2 3 …`.
fn result_before_list<'a>(line: &Line<'a>, label_bytes: usize) -> Option<Entry<'a>> {
    let label = line.start(label_bytes);
    let tokens = label.tokens();
    let is_result = label.lower.contains("back") || label.lower.contains("original") || label.lower.contains("repeat");
    let mut found = statements(&label, &tokens);
    found.retain(|number| number.evidence == Evidence::Corrected || (number.evidence == Evidence::Unit && is_result));
    (!found.is_empty()).then_some(Entry::Numbers(found))
}

/// Numbers with no words beside them take their meaning from a table's head, or from the prompt above them.
fn label_bare_numbers(found: &mut [Statement], columns: &[Measure], asked: Option<(Measure, Evidence)>) {
    match (found, asked) {
        (row, _) if row.len() == columns.len() => {
            for (cell, &measure) in row.iter_mut().zip(columns) {
                (cell.measure, cell.evidence) = (Some(measure), Evidence::Unit);
            }
        }
        ([marbles, _], _) => (marbles.measure, marbles.evidence) = (Some(Measure::Marbles), Evidence::Unit),
        ([only], Some((measure, evidence))) => (only.measure, only.evidence) = (Some(measure), evidence),
        _ => {}
    }
}

/// Lines of one shape whose count goes 1, 2, 3 or 100, 200, 300 show progress, whatever their words.
fn find_running_counts(entries: &mut [Entry], lines: &[Line], reading: &mut Reading) {
    let mut series: FxHashMap<(String, Option<&str>), Vec<&mut Vec<Statement>>> = FxHashMap::default();
    for entry in entries {
        if let Entry::Numbers(found) = entry {
            let marbles =
                found.iter().find(|number| number.measure == Some(Measure::Marbles)).map(|number| number.printed);
            series.entry((shape(lines[found[0].place.line - 1].lower), marbles)).or_default().push(found);
        }
    }
    let is_count = |number: &Statement| number.measure != Some(Measure::Marbles) && number.evidence != Evidence::Typed;
    for ((shape, _), found) in series {
        let first_count = |line: &&mut Vec<Statement>| integer(line.iter().find(|number| is_count(number))?.printed);
        let values: Vec<i128> = found.iter().take(4).filter_map(first_count).collect();
        let is_running = match values[..] {
            [.., first, second, third] if first < second && second - first == third - second => true,
            [first, second, ..] => {
                shape.len() > 1 && first < second && (second == 2 * first && first % 10 == 0 || first <= 1)
            }
            _ => false,
        };
        for number in found.into_iter().flatten().filter(|number| is_running && is_count(number)) {
            if number.evidence != Evidence::Corrected {
                number.evidence = Evidence::Counter;
                reading.sort(number.place.line, LineKind::Trace);
            }
        }
    }
}
