use super::Experiment;
use crate::model::InputError;
use crate::model::text::{Fields, counted, integer, is_comment, quoted};
use std::borrow::Cow;

/// The most lines that one input may have.
pub const MAX_LINES: usize = 100_000;
const MAX_LINE_BYTES: usize = 2000;

/// The seven experiments of the lab.
pub const LAB_INPUT: &str = "121 1 100 100\n122 1 100 1000\n123 1 100 10000\n123 2 101 10000\n123 -49 50 10000\n\
                             124 1 1000 10000\n125 1 10000 10000\n";

/// A file of experiments, one a line: `seed min max simulations`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    /// The good lines.
    pub experiments: Vec<Experiment>,
    /// The line number of each, from 1.
    pub line_numbers: Vec<usize>,
    /// The bad lines, each named by its number and cause.
    pub problems: Vec<String>,
    /// The titles and headers above the data, listed in case one was a mistyped experiment.
    pub skipped: Vec<String>,
}

impl Input {
    /// Reads every line that it can. Only an input with too many lines is refused whole.
    pub fn read(text: &str) -> Result<Self, InputError> {
        if text.trim_end().lines().nth(MAX_LINES).is_some() {
            return Err(InputError::new("The input has more than 100,000 lines, which is the limit."));
        }
        let mut input = Self::default();
        let (mut columns, mut width) = ([0, 1, 2, 3], 4);
        for (line, number) in text.trim_start_matches('\u{FEFF}').lines().zip(1..) {
            let comment = line.find('#').filter(|&at| is_comment(&line[at..]));
            let line = line[..comment.unwrap_or(line.len())].trim();
            if line.len() > MAX_LINE_BYTES {
                input.problems.push(format!("Line {number}: This line is far too long to be four numbers."));
                continue;
            }
            let fields = split(line, width);
            let numbers = fields.iter().filter(|field| integer(field).is_some()).count();
            let is_above_data = input.experiments.is_empty() && input.problems.is_empty();
            if fields.is_empty() {
                continue;
            } else if is_above_data && numbers < 3 && line.contains(char::is_alphabetic) {
                (columns, width) = named_columns(line).unwrap_or((columns, width));
                input.skipped.push(format!("Line {number}: {}", quoted(line)));
            } else if fields.len() != width && (fields.len() != 4 || columns.iter().any(|&column| column >= 4)) {
                let found = counted(fields.len() as u64, if numbers == fields.len() { "number" } else { "field" });
                input.problems.push(format!(
                    "Line {number}: Expected 4 numbers (seed, min, max, simulations), but {} has {found}.",
                    quoted(line)
                ));
            } else if let Some(field) = fields.iter().find(|field| is_ambiguous(field, line)) {
                input.problems.push(format!(
                    "Line {number}: Between commas, {} could be a decimal or thousands. Write it without the point.",
                    quoted(field)
                ));
            } else {
                match Experiment::parse(columns.map(|column| &*fields[column])) {
                    Ok(experiment) => {
                        input.experiments.push(experiment);
                        input.line_numbers.push(number);
                    }
                    Err(error) => input.problems.push(format!("Line {number}: {error}")),
                }
            }
        }
        Ok(input)
    }
}

/// Tries the separators that leave thousands whole before those that do not.
fn split(line: &str, width: usize) -> Vec<Cow<'_, str>> {
    let at = |separators: &[char]| -> Vec<Cow<str>> {
        let fields = line.split(separators).map(|field| field.trim().trim_matches([',', '"']));
        fields.filter(|field| !field.is_empty()).map(Cow::from).collect()
    };
    let by_spaces = at(&[' ', '\t', ';']);
    let is_plain = |fields: &[Cow<str>]| fields.len() == 4 && fields.iter().all(|field| integer(field).is_some());
    if is_plain(&by_spaces) {
        return by_spaces;
    }
    let by_cells = at(&['\t', ';']);
    let by_commas: Vec<Cow<str>> = Fields::new(line, ',').filter(|field| !field.is_empty()).collect();
    let by_anything = at(&[' ', '\t', ';', ',', '\u{A0}', '\u{3000}', '，', '；', '|']);
    [by_cells, by_commas, by_spaces]
        .into_iter()
        .find(|fields| [4, width].contains(&fields.len()))
        .unwrap_or(by_anything)
}

fn is_ambiguous(field: &str, line: &str) -> bool {
    field.rsplit_once('.').is_some_and(|(_, after)| after.len() == 3)
        && integer(field).is_some()
        && line.split([' ', '\t', ';']).filter(|part| !part.is_empty()).count() < 4
}

/// Where a header puts seed, min, max and simulations, and how many columns it has.
fn named_columns(line: &str) -> Option<([usize; 4], usize)> {
    let separator = ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator)).unwrap_or(' ');
    let header: Vec<String> =
        Fields::new(line, separator).filter(|name| !name.is_empty()).map(|name| name.to_ascii_lowercase()).collect();
    let find = |parts: &[&str]| header.iter().position(|name| parts.iter().any(|part| name.contains(part)));
    let [seed, min, max] = [find(&["seed"])?, find(&["min", "low"])?, find(&["max", "high", "upper"])?];
    let unnamed = (0..4).find(|column| header.len() == 4 && ![seed, min, max].contains(column));
    let columns = [seed, min, max, unnamed.or(find(&["sim", "runs", "trials"]))?];
    (1..4).all(|index| !columns[..index].contains(&columns[index])).then_some((columns, header.len()))
}
