//! Finds the trays and the reservoir in a clock's output: lists of numbers, in any notation.

use crate::output::Line;
use exercises::clock::Marble;
use rustc_hash::FxHashSet;

/// So many numbers in a row are a list, and no sentence or row of a table.
const SURELY_A_LIST: usize = 5;
const SENTENCE_PARTS: [&str; 6] = ["cycle", "day", "marbles", "balls", "enter", "?"];
const MOST_STAMPS: usize = 4;
/// In place of the label of a number that is itself part of a label.
const NO_LIST: &str = "#";
const PADDING: [char; 5] = [' ', ',', '\'', '"', '-'];

/// The lists of one line: all of a state, or a part of one.
pub(super) struct State {
    pub(super) line: usize,
    /// The lists that are not empty.
    pub(super) groups: Vec<Vec<Marble>>,
    /// The lines that one `print` writes have the same.
    pub(super) first_word: String,
    /// Other numbers on the line or above it, which may be the minute or the cycle.
    pub(super) stamps: Vec<u32>,
}

/// Numbers with only commas, spaces or arrows between them.
struct Series<'a> {
    /// What stands between it and the number before.
    label: &'a str,
    start: usize,
    end: usize,
    numbers: Vec<i64>,
    is_bracketed: bool,
}

pub(super) struct Lists<'a> {
    has_list: bool,
    /// The labels that stand before a list somewhere. After any other, a single number is a count or a time.
    labels: FxHashSet<&'a str>,
    stamps: Vec<u32>,
}

impl<'a> Lists<'a> {
    pub(super) fn of(lines: &[Line<'a>]) -> Self {
        let (mut labels, mut has_list) = (FxHashSet::default(), false);
        for series in lines.iter().filter(|line| line.has_content()).flat_map(|line| series_in(line.lower)) {
            let has_label = series.label.ends_with([':', '=']);
            let length = series.numbers.len();
            has_list |= length >= SURELY_A_LIST || (length >= 3 && (series.is_bracketed || has_label));
            if !series.is_bracketed && (length >= SURELY_A_LIST || (length >= 2 && has_label)) {
                labels.insert(series.label);
            }
        }
        labels.remove("");
        Self { has_list, labels, stamps: Vec::new() }
    }

    /// The line as a state, if it is one, and how many of its bytes come before the first list.
    pub(super) fn state_in(&mut self, line: &Line) -> Option<(State, usize)> {
        if !self.has_list || !line.has_content() {
            return None;
        }
        let is_list = |series: &Series| {
            series.is_bracketed || series.numbers.len() >= SURELY_A_LIST || self.labels.contains(series.label)
        };
        let (lists, others): (Vec<Series>, Vec<Series>) = series_in(line.lower).into_iter().partition(is_list);
        let stamps = others.iter().flat_map(|series| &series.numbers).filter_map(|&number| u32::try_from(number).ok());
        let stamps: Vec<u32> = stamps.take(MOST_STAMPS).collect();
        // A count may stand after a label as common as a colon, and a prompt may have its limits in brackets.
        let is_sentence = lists.iter().all(|list| list.numbers.len() < 3)
            && SENTENCE_PARTS.iter().any(|part| line.lower.contains(part));
        if !stamps.is_empty() {
            self.stamps = stamps;
        }
        let is_empty_tray = lists.is_empty() && self.labels.contains(line.lower.trim());
        if is_sentence || (lists.is_empty() && !is_empty_tray) {
            return None;
        }
        let label_bytes = lists.first().map_or(0, |first| first.start);
        let groups =
            lists.into_iter().map(|series| marbles(series.numbers)).filter(|group| !group.is_empty()).collect();
        Some((
            State { line: line.number, groups, first_word: first_word(line.lower), stamps: self.stamps.clone() },
            label_bytes,
        ))
    }
}

/// An array of fixed size fills its empty places with 0 or −1.
fn marbles(mut numbers: Vec<i64>) -> Vec<Marble> {
    if numbers.iter().filter(|&&number| number == 0).count() > 1 {
        numbers.retain(|&number| number != 0);
    }
    numbers.into_iter().filter_map(|number| Marble::try_from(number).ok()).collect()
}

fn first_word(line: &str) -> String {
    line.split(|next: char| !next.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default().to_owned()
}

fn series_in(line: &str) -> Vec<Series<'_>> {
    let bytes = line.as_bytes();
    let digits_end = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (mut all, mut end): (Vec<Series>, usize) = (Vec::new(), 0);
    while let Some(offset) = bytes[end..].iter().position(u8::is_ascii_digit) {
        let (between, start) = (&line[end..end + offset], end + offset);
        end = grouped_number_end(line, start).unwrap_or_else(|| digits_end(start));
        let is_negative = [" -", ",-", "[-"].iter().any(|sign| between.ends_with(sign));
        let number = if is_negative { -1 } else { line[start..end].parse().unwrap_or(-1) };
        let is_separator = between.trim_matches([' ', '\t', ',', '-', '>', '<', '\'', '"', '→']).is_empty();
        let label = if is_part_of_label(between, &line[end..]) { NO_LIST } else { last_label(between) };
        match all.last_mut() {
            Some(series) if is_separator && label != NO_LIST && series.label != NO_LIST => {
                series.numbers.push(number);
                series.end = end;
            }
            _ => all.push(Series { label, start, end, numbers: vec![number], is_bracketed: false }),
        }
    }
    for series in &mut all {
        let (before, after) =
            (line[..series.start].trim_end_matches(PADDING), line[series.end..].trim_start_matches(PADDING));
        // `[17] …` numbers its line, unless the other trays follow in the same way.
        let is_first_tray = || after.starts_with("] [") && !after.starts_with("] [[") && line.matches('[').count() > 3;
        let numbers_line = before == "[" && series.numbers.len() == 1 && !is_first_tray();
        series.is_bracketed = before.ends_with(['[', '{']) && after.starts_with([']', '}']) && !numbers_line;
    }
    all
}

/// As the numbers in `tray 1:`, `5-minute` and `0:15` are.
fn is_part_of_label(before: &str, after: &str) -> bool {
    let ends_time = before == ":" && !after.starts_with(',');
    ends_time || after.starts_with(':') || after.trim_start_matches('-').starts_with(char::is_alphabetic)
}

/// Where a number such as `5,145,418,320` ends, if one starts here.
fn grouped_number_end(line: &str, start: usize) -> Option<usize> {
    if line[..start].ends_with([',', '[']) {
        return None;
    }
    let whole = line[start..].split(|next: char| !next.is_ascii_digit() && next != ',').next()?.trim_end_matches(',');
    let (_, groups) = whole.split_once(',')?;
    groups.split(',').all(|group| group.len() == 3).then_some(start + whole.len())
}

/// Where trays are empty, several labels stand in a row, and only the last belongs to the list.
fn last_label(between: &str) -> &str {
    let label = between.trim();
    let body = label.trim_end_matches([':', '=', ' ']);
    let start = body.rfind([':', '=', '|', ';', ',', ']']).map_or(0, |at| at + 1);
    label[start..].trim_start()
}
