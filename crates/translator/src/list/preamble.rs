//! The lines in which a list says how it is to be read: Excel's `sep=`, Anki's `#` headers, and our own.

use super::options::{Options, Separator};
use crate::script::characters::starts_with_common_han;
use base::names::NamedVariant;
use base::params::Params;
use base::text::is_comment;

const MOST_LINES: usize = 30;
const OPTIONS_MARK: &str = "#options:";
/// Before a head and the sense that was chosen for it everywhere.
pub(crate) const CHOSEN_MARK: &str = "#chosen ";
const ANKI_BOOKKEEPING: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];

#[derive(Default)]
pub(super) struct Preamble {
    pub(super) options: Options,
    pub(super) separator: Option<Separator>,
    pub(super) is_anki: bool,
    pub(super) has_html: Option<bool>,
    /// The columns, from 0, that hold Anki's own bookkeeping.
    pub(super) unused_columns: Vec<usize>,
    /// The row of titles that Anki's `#columns:` gives.
    pub(super) titles: Option<String>,
}

impl Preamble {
    pub(super) fn read(text: &str) -> Self {
        let mut preamble = Self::default();
        for line in text.lines().take(MOST_LINES).filter(|line| is_skipped(line)) {
            if let Some(separator) = named_by_excel(line) {
                preamble.separator = Separator::of_character(separator);
            } else if let Some(query) = line.strip_prefix(OPTIONS_MARK) {
                for (name, value) in Params::parse(without_padding(query)).iter() {
                    // Like any comment, a line that cannot be read changes nothing.
                    _ = preamble.options.set(name, value);
                }
            } else if let Some((key, value)) = line.strip_prefix('#').and_then(|header| header.split_once(':')) {
                preamble.read_anki_header(&key.to_ascii_lowercase(), value);
            }
        }
        preamble
    }

    fn read_anki_header(&mut self, key: &str, value: &str) {
        let word = without_padding(value).to_ascii_lowercase();
        match (key, word.as_str()) {
            ("separator", "") => self.separator = value.chars().find_map(Separator::of_character),
            ("separator", "pipe" | "|") => self.separator = Some(Separator::Bar),
            ("separator", name) => self.separator = Separator::from_name(name).ok(),
            ("html", "true" | "false") => self.has_html = Some(word == "true"),
            ("columns", _) => self.titles = Some(value.into()),
            _ if ANKI_BOOKKEEPING.contains(&key) => {
                self.unused_columns.extend(word.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
            }
            _ => return,
        }
        self.is_anki |= key != "columns";
    }
}

/// A spreadsheet fills every line up with empty fields.
fn without_padding(value: &str) -> &str {
    value.trim().trim_end_matches([',', ';', '\t'])
}

fn named_by_excel(line: &str) -> Option<char> {
    let mut characters = line.trim_start_matches('"').strip_prefix("sep=")?.chars();
    let separator = characters.next().filter(|character| !character.is_alphanumeric())?;
    characters.all(|character| !character.is_alphanumeric()).then_some(separator)
}

/// Whether the line holds no entry. Pleco's categories start with `//`.
pub(super) fn is_skipped(line: &str) -> bool {
    // Nearly every line starts with a letter, and of those only Excel's `sep=` is skipped.
    if (starts_with_common_han(line.as_bytes()) || line.starts_with(|first: char| first.is_ascii_alphabetic()))
        && !line.starts_with(['s', 'S'])
    {
        return false;
    }
    let line = line.trim_start();
    // An empty line, or one that only rules a table.
    line.trim_end().chars().all(|sign| "|-:= ".contains(sign))
        || line.starts_with("//")
        || is_comment(line)
        || is_separator_line(line)
}

pub(crate) fn is_separator_line(line: &str) -> bool {
    named_by_excel(line).is_some()
}

pub(crate) fn is_options_line(line: &str) -> bool {
    line.starts_with(OPTIONS_MARK)
}

/// The line that has a list read with these options; nothing for the defaults.
pub(crate) fn options_line(options: &Options) -> String {
    let query = options.to_params().to_string();
    if query.is_empty() { query } else { format!("{OPTIONS_MARK} {query}\n") }
}
