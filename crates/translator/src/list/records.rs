//! Lists that are records and not rows, JSON and Toolbox's, as a table with tabs.

use super::json::Json;
use super::options::{Options, Separator};
use base::text::csv_row;

/// The markers of Toolbox's usual dictionary format that get a title. A subentry is a word of its own.
const TOOLBOX_TITLES: [(&str, &str); 4] = [("lx", "word"), ("se", "word"), ("ge", "gloss"), ("de", "definition")];
const MOST_COLUMNS: usize = 40;
/// What stands beside a list of records is repeated in each of their rows, so it has to be short.
const MOST_REPEATED_BYTES: usize = 1000;

/// A list as rows.
pub(crate) struct Tabulated {
    pub(crate) text: String,
    /// What need not be detected any more.
    pub(crate) options: Options,
}

/// The columns grow as new fields are met.
#[derive(Default)]
struct Grid {
    titles: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Grid {
    /// Puts a value into the last row. A field that is repeated holds them all, as a cell holds senses.
    fn put(&mut self, title: &str, value: &str) {
        let column = self.titles.iter().position(|known| known == title).unwrap_or(self.titles.len());
        let Some(row) = self.rows.last_mut().filter(|_| column < MOST_COLUMNS) else { return };
        if column == self.titles.len() {
            self.titles.push(title.into());
        }
        row.resize(row.len().max(column + 1), String::new());
        if !row[column].is_empty() && !value.trim().is_empty() {
            row[column].push_str("; ");
        }
        row[column].push_str(&value.trim().replace(char::is_control, " "));
    }

    /// However deep a value lies, the nearest name says what it is.
    fn put_all(&mut self, title: &str, value: &Json) {
        match value {
            Json::Text(text) => self.put(title, text),
            Json::List(items) => items.iter().for_each(|item| self.put_all(title, item)),
            Json::Record(fields) => {
                let mut lists = fields.iter().filter(|(_, value)| value.has_rows());
                let only_list = lists.next().filter(|_| lists.next().is_none());
                for (name, value) in fields.iter().filter(|(_, value)| only_list.is_none() || !value.has_rows()) {
                    self.put_all(name, value);
                }
                only_list.into_iter().for_each(|(name, rows)| self.spread(name, rows));
            }
        }
    }

    /// The words of a topic, or the forms of a word, each get a copy of the last row.
    fn spread(&mut self, title: &str, value: &Json) {
        let outer = self.rows.last().filter(|row| row.iter().map(String::len).sum::<usize>() <= MOST_REPEATED_BYTES);
        match (value, outer.cloned()) {
            (Json::List(items), Some(outer)) if value.has_rows() => {
                self.rows.pop();
                for item in items {
                    self.rows.push(outer.clone());
                    self.put_cells(title, item);
                }
            }
            _ => self.put_all(title, value),
        }
    }

    fn add_row(&mut self, value: &Json) {
        self.rows.push(Vec::new());
        self.put_cells("word", value);
    }

    fn put_cells(&mut self, title: &str, value: &Json) {
        match value {
            Json::List(cells) => (1..).zip(cells).for_each(|(number, cell)| self.put_all(&number.to_string(), cell)),
            Json::Text(_) | Json::Record(_) => self.put_all(title, value),
        }
    }

    /// A whole file is a list of rows, an object around such a list, or an object from words to their meanings.
    fn add_file(&mut self, file: &Json) {
        match file {
            Json::List(rows) => rows.iter().for_each(|row| self.add_row(row)),
            Json::Record(fields) => {
                let lists: Vec<&Json> =
                    fields.iter().map(|(_, value)| value).filter(|value| value.has_rows()).collect();
                if let [rows] = lists[..] {
                    return self.add_file(rows);
                }
                for (word, meaning) in fields {
                    self.rows.push(Vec::new());
                    // A name above a list of records may be a topic's, so it is not called a word.
                    self.put(if meaning.has_rows() { "name" } else { "word" }, word);
                    self.spread("meaning", meaning);
                }
            }
            Json::Text(_) => {}
        }
    }

    /// Comments and added entries stand `above` and `below` the records, and stay as they are.
    fn written(self, above: &str, below: &str) -> Tabulated {
        let line = |cells: &Vec<String>| csv_row(cells.iter().map(String::as_str), '\t') + "\n";
        let rows: String = [&self.titles].into_iter().chain(&self.rows).map(line).collect();
        let options = Options {
            separator: Some(Separator::Tab),
            skip_header: Some(true),
            cards_on_one_line: Some(false),
            ..Options::default()
        };
        Tabulated { text: [above, &rows, below.trim_start_matches(['\r', '\n'])].concat(), options }
    }
}

/// `None` for a list that is rows already.
pub(crate) fn tabulated(source: &str) -> Option<Tabulated> {
    let is_above = |line: &&str| line.trim().is_empty() || line.starts_with('#');
    let (above, records) = source.split_at(source.split_inclusive('\n').take_while(is_above).map(str::len).sum());
    match records.trim_start().chars().next()? {
        '[' | '{' => of_json(above, records),
        '\\' => of_toolbox(above, records),
        _ => None,
    }
}

fn of_json(above: &str, records: &str) -> Option<Tabulated> {
    let mut stream = serde_json::Deserializer::from_slice(records.as_bytes()).into_iter::<Json>();
    let (mut values, mut end) = (Vec::new(), 0);
    while let Some(value) = stream.next().and_then(Result::ok).filter(Json::has_parts) {
        values.push(value);
        end = stream.byte_offset();
    }
    let mut grid = Grid::default();
    match &values[..] {
        [file] => grid.add_file(file),
        lines => lines.iter().for_each(|line| grid.add_row(line)),
    }
    // A row such as `[1] gato,cat` only starts like JSON.
    (grid.titles.len() > 1).then(|| grid.written(above, &records[end..]))
}

fn of_toolbox(above: &str, records: &str) -> Option<Tabulated> {
    let (mut fields, mut below): (Vec<(&str, String)>, String) = Default::default();
    for line in records.lines().filter(|line| !line.starts_with("\\_")) {
        if let Some(field) = line.strip_prefix('\\') {
            let (marker, value) = field.split_once(char::is_whitespace).unwrap_or((field, ""));
            let title = TOOLBOX_TITLES.iter().find(|(known, _)| *known == marker).map_or(marker, |(_, title)| title);
            fields.push((title, value.into()));
        } else if line.contains('\t') || line.starts_with('#') {
            below.extend([line, "\n"]);
        } else if let Some((_, value)) = fields.last_mut() {
            value.extend([" ", line.trim()]);
        }
    }
    let (mut grid, first_title) = (Grid::default(), fields.first()?.0);
    for (title, value) in &fields {
        if *title == first_title {
            grid.rows.push(Vec::new());
        }
        grid.put(title, value);
    }
    (grid.titles.len() > 1).then(|| grid.written(above, &below))
}
