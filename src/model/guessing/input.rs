use super::experiment::Experiment;
use crate::model::text::{Fields, counted, integer, is_comment, quoted};
use crate::model::{InputError, Resumable, share};
use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

/// The most lines that one input may have.
pub const MAX_LINES: usize = 100_000;
const MAX_LINE_BYTES: usize = 2000;
const LINES_PER_STEP: usize = 100;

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
        InputReader::new(text.into()).finish().input
    }
}

/// [`Input::read`] in steps, for a page that must stay alive.
pub struct InputReader {
    text: Rc<str>,
    unread: Range<usize>,
    lines_read: usize,
    columns: Columns,
    input: Result<Input, InputError>,
}

impl InputReader {
    /// A reader that has read nothing yet.
    pub fn new(text: Rc<str>) -> Self {
        let content = text.trim_end();
        let mut unread = content.len() - content.trim_start_matches('\u{FEFF}').len()..content.len();
        let mut input = Ok(Input::default());
        if content.lines().nth(MAX_LINES).is_some() {
            input = Err(InputError::new("The input has more than 100,000 lines, which is the limit."));
            unread.start = unread.end;
        }
        Self { text, unread, lines_read: 0, columns: ([0, 1, 2, 3], 4), input }
    }

    /// The input, once the work is finished.
    pub fn input(&self) -> Option<&Result<Input, InputError>> {
        self.unread.is_empty().then_some(&self.input)
    }
}

impl Resumable for InputReader {
    fn advance(&mut self) -> bool {
        let Ok(input) = &mut self.input else { return true };
        for line in self.text[self.unread.clone()].split_inclusive('\n').take(LINES_PER_STEP) {
            self.unread.start += line.len();
            self.lines_read += 1;
            if let Err(cause) = input.add_line(line, self.lines_read, &mut self.columns) {
                input.problems.push(format!("Line {}: {cause}", self.lines_read));
            }
        }
        self.unread.is_empty()
    }

    fn progress(&self) -> f64 {
        share(self.unread.start, self.unread.end)
    }
}

/// Where seed, min, max and simulations stand, and how many columns there are.
type Columns = ([usize; 4], usize);

impl Input {
    fn add_line(&mut self, line: &str, number: usize, columns: &mut Columns) -> Result<(), InputError> {
        let comment = line.find('#').filter(|&at| is_comment(&line[at..]));
        let line = line[..comment.unwrap_or(line.len())].trim();
        if line.len() > MAX_LINE_BYTES {
            return Err(InputError::new("This line is far too long to be four numbers."));
        }
        let (places, width) = *columns;
        let fields = split(line, width);
        if fields.is_empty() {
            return Ok(());
        }
        let numbers = fields.iter().filter(|field| integer(field).is_some()).count();
        let is_above_data = self.experiments.is_empty() && self.problems.is_empty();
        if is_above_data && numbers < 3 && line.contains(char::is_alphabetic) {
            *columns = named_columns(line).unwrap_or(*columns);
            self.skipped.push(format!("Line {number}: {}", quoted(line)));
            return Ok(());
        }
        if fields.len() != width && (fields.len() != 4 || places.iter().any(|&place| place >= 4)) {
            let found = counted(fields.len() as u64, if numbers == fields.len() { "number" } else { "field" });
            return Err(InputError::new(format!(
                "Expected 4 numbers (seed, min, max, simulations), but {} has {found}.",
                quoted(line)
            )));
        }
        if let Some(field) = fields.iter().find(|field| is_ambiguous(field, line)) {
            return Err(InputError::new(format!(
                "Between commas, {} could be a decimal or thousands. Write it without the point.",
                quoted(field)
            )));
        }
        self.experiments.push(Experiment::parse(places.map(|place| &*fields[place]))?);
        self.line_numbers.push(number);
        Ok(())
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

fn named_columns(line: &str) -> Option<Columns> {
    let separator = ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator)).unwrap_or(' ');
    let header: Vec<String> =
        Fields::new(line, separator).filter(|name| !name.is_empty()).map(|name| name.to_ascii_lowercase()).collect();
    let find = |parts: &[&str]| header.iter().position(|name| parts.iter().any(|part| name.contains(part)));
    let [seed, min, max] = [find(&["seed"])?, find(&["min", "low"])?, find(&["max", "high", "upper"])?];
    let unnamed = (0..4).find(|column| header.len() == 4 && ![seed, min, max].contains(column));
    let columns = [seed, min, max, unnamed.or(find(&["sim", "runs", "trials"]))?];
    (1..4).all(|index| !columns[..index].contains(&columns[index])).then_some((columns, header.len()))
}
