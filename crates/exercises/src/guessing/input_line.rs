//! One line of the guesser's input, however its numbers are separated.

use super::experiment::Experiment;
use base::InputError;
use base::text::{Fields, counted, integer, is_comment, quoted};

const MAX_LINE_BYTES: usize = 2000;
const SPACES: [char; 3] = [' ', '\t', ';'];

/// What a line turned out to be.
pub(super) enum Line<'a> {
    Empty,
    Title(&'a str),
    Experiment(Experiment),
}

/// Reads lines in order, since a header says where the numbers stand in the lines below it.
pub(super) struct LineReader {
    columns: Columns,
    /// Making one takes longer than reading a short input, so it waits for a line that needs it.
    commas: Option<Fields>,
}

struct Columns {
    /// Those of seed, min, max and simulations.
    places: [usize; 4],
    count: usize,
}

impl LineReader {
    pub(super) fn new() -> Self {
        Self { columns: Columns { places: [0, 1, 2, 3], count: 4 }, commas: None }
    }

    /// Only a line above the data can be a title.
    pub(super) fn read<'a>(&mut self, line: &'a str, is_above_data: bool) -> Result<Line<'a>, InputError> {
        let comment = line.find('#').filter(|&at| is_comment(&line[at..]));
        let line = line[..comment.unwrap_or(line.len())].trim();
        if line.len() > MAX_LINE_BYTES {
            return Err(InputError::new("This line is far too long to be four numbers."));
        }
        let fields = self.split(line);
        if fields.is_empty() {
            return Ok(Line::Empty);
        }
        if is_above_data && is_title(line, &fields) {
            if let Some(columns) = Self::named_columns(line) {
                self.columns = columns;
            }
            return Ok(Line::Title(line));
        }
        self.check_count(line, &fields)?;
        check_ambiguity(line, &fields)?;
        Experiment::parse(self.columns.places.map(|place| fields[place].as_str())).map(Line::Experiment)
    }

    /// Tries the separators that leave thousands whole before those that do not.
    fn split(&mut self, line: &str) -> Vec<String> {
        let by_spaces = split_at(line, &SPACES);
        if by_spaces.len() == 4 && count_numbers(&by_spaces) == 4 {
            return by_spaces;
        }
        let by_cells = split_at(line, &['\t', ';']);
        let commas = self.commas.get_or_insert_with(|| Fields::new(','));
        commas.read(line);
        let by_commas = commas.iter().filter(|field| !field.is_empty()).map(String::from).collect();
        let fitting = [by_cells, by_commas, by_spaces].into_iter().find(|fields| self.fits(fields.len()));
        fitting.unwrap_or_else(|| split_at(line, &[' ', '\t', ';', ',', '\u{A0}', '\u{3000}', '，', '；', '|']))
    }

    fn fits(&self, count: usize) -> bool {
        count == 4 || count == self.columns.count
    }

    fn check_count(&self, line: &str, fields: &[String]) -> Result<(), InputError> {
        if self.fits(fields.len()) && self.columns.places.iter().all(|&place| place < fields.len()) {
            return Ok(());
        }
        let noun = if count_numbers(fields) == fields.len() { "number" } else { "field" };
        let (line, found) = (quoted(line), counted(fields.len() as u64, noun));
        Err(InputError::new(format!("Expected 4 numbers (seed, min, max, simulations), but {line} has {found}.")))
    }

    fn named_columns(line: &str) -> Option<Columns> {
        let separator = ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator)).unwrap_or(' ');
        let header = line.to_ascii_lowercase();
        if !header.contains("seed") {
            return None;
        }
        let mut fields = Fields::new(separator);
        fields.read(&header);
        let titles: Vec<&str> = fields.iter().filter(|title| !title.is_empty()).collect();
        let find = |parts: &[&str]| titles.iter().position(|title| parts.iter().any(|part| title.contains(part)));
        let [seed, min, max] = [find(&["seed"])?, find(&["min", "low"])?, find(&["max", "high", "upper"])?];
        let unnamed = (0..4).find(|column| titles.len() == 4 && ![seed, min, max].contains(column));
        let places = [seed, min, max, unnamed.or(find(&["sim", "runs", "trials"]))?];
        let are_distinct = (1..4).all(|index| !places[..index].contains(&places[index]));
        are_distinct.then_some(Columns { places, count: titles.len() })
    }
}

fn split_at(line: &str, separators: &[char]) -> Vec<String> {
    let fields = line.split(separators).map(|field| field.trim().trim_matches([',', '"']));
    fields.filter(|field| !field.is_empty()).map(String::from).collect()
}

fn count_numbers(fields: &[String]) -> usize {
    fields.iter().filter(|field| integer(field).is_some()).count()
}

/// `Lab 3` is a title, but `1O 1 1OO 100` is an experiment with slips of the finger.
fn is_title(line: &str, fields: &[String]) -> bool {
    let is_like_number = |field: &&String| {
        let unsigned = field.trim_start_matches(['-', '+', '−']);
        unsigned.starts_with(|first: char| first.is_ascii_digit())
            || unsigned.chars().all(|character| character.is_ascii_digit() || "OolI".contains(character))
    };
    let is_mistyped = fields.len() >= 3 && 4 * fields.iter().filter(is_like_number).count() >= 3 * fields.len();
    line.contains(char::is_alphabetic) && count_numbers(fields) < 3 && !is_mistyped
}

/// Refuses what could be read in two ways.
fn check_ambiguity(line: &str, fields: &[String]) -> Result<(), InputError> {
    let by_spaces = split_at(line, &SPACES);
    if by_spaces.len() == 3
        && count_numbers(&by_spaces) == 3
        && let Some(grouped) = by_spaces.iter().find(|field| field.contains(','))
    {
        return Err(InputError::new(format!(
            "{} has three fields or four, since {} could be one number or two. Separate all four in the same way.",
            quoted(line),
            quoted(grouped)
        )));
    }
    let has_three_decimals = |field: &&String| {
        integer(field).is_some() && field.rsplit_once('.').is_some_and(|(_, decimals)| decimals.len() == 3)
    };
    match fields.iter().find(has_three_decimals) {
        Some(field) if by_spaces.len() < 4 => Err(InputError::new(format!(
            "Between commas, {} could be a decimal or thousands. Write it without the point.",
            quoted(field)
        ))),
        _ => Ok(()),
    }
}
