//! How a list is laid out, and writing a row in the same way.

use super::guess::Guess;
use super::options::{Options, Role, Separator};
use super::preamble::{is_skipped, options_line};
use super::rows::Rows;
use super::style::{Splitting, Style};
use base::InputError;
use base::html::escaped;
use base::names::NamedVariant;
use base::text::{csv_row, quoted};
use std::ops::Range;

/// How a glossary is read: the [`Options`], with the rest detected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Whether it is a CC-CEDICT file. Comma lines may stand among its entries.
    pub is_cedict: bool,
    /// The separator.
    pub separator: Separator,
    /// What stands between the cells, where that is [`Separator::Other`].
    pub mark: String,
    /// Whether its senses only say how Chinese heads are read.
    pub lacks_english: bool,
    /// The number of the header's line, from 1, if one is skipped.
    pub header_line: Option<usize>,
    /// The first rows, with their line numbers.
    pub preview: Vec<(usize, Vec<String>)>,
    /// What the user should check, if the list does not say how it is to be read.
    pub guess: Option<Guess>,
    pub(super) options: Options,
    pub(super) roles: Vec<Role>,
    /// The columns of each entry in a row. There are several where tables stand side by side.
    pub(crate) parts: Vec<Range<usize>>,
    pub(super) has_guessed_columns: bool,
    /// The best first.
    pub(super) reading_columns: Vec<usize>,
    pub(super) has_cards: bool,
    /// Whether the list is records, and these rows only its table.
    pub(super) is_of_records: bool,
    pub(super) style: Style,
}

impl Layout {
    /// The role of a column, from 0. Senses run on to the end of the line if the last known column holds one.
    pub fn role(&self, column: usize) -> Role {
        let beyond = if self.roles.last() == Some(&Role::Sense) { Role::Sense } else { Role::Unused };
        self.roles.get(column).copied().unwrap_or(beyond)
    }

    /// The first column with this role. A reading is the head only where there is no other.
    pub(crate) fn column_of(&self, role: Role) -> Option<usize> {
        let columns = (0..self.roles.len()).filter(|&column| self.roles[column] == role);
        columns.min_by_key(|column| self.reading_columns.contains(column))
    }

    /// A row is cut wherever a word and its sense are followed by another word and its sense.
    pub(super) fn side_by_side(&self) -> Vec<Range<usize>> {
        let used = (0..self.roles.len()).filter(|column| !self.reading_columns.contains(column));
        let used: Vec<usize> = used.filter(|&column| self.roles[column] != Role::Unused).collect();
        let is_entry = |columns: &[usize]| columns.iter().any(|&column| self.roles[column] != self.roles[columns[0]]);
        let (mut parts, mut start, mut first) = (Vec::new(), 0, 0);
        for (index, &column) in used.iter().enumerate() {
            if self.roles[column] == self.roles[used[first]]
                && is_entry(&used[first..index])
                && is_entry(&used[index..])
            {
                parts.push(start..column);
                (start, first) = (column, index);
            }
        }
        parts.push(start..usize::MAX);
        parts
    }

    /// How many columns its first rows have.
    pub fn width(&self) -> usize {
        self.preview.iter().map(|(_, row)| row.len()).max().unwrap_or(0)
    }

    /// What a sentence calls the separator.
    pub fn separator_title(&self) -> String {
        match self.separator {
            Separator::Other if self.mark.trim().is_empty() => "gaps".into(),
            Separator::Other => quoted(&self.mark),
            Separator::Dash => "dashes".into(),
            Separator::Equals => "equals signs".into(),
            other => format!("{}s", other.name()),
        }
    }

    /// Which of these columns says how the heads are pronounced: pinyin, kana or the like. It is never one of senses.
    pub fn reading_column(&self, among: &Range<usize>) -> Option<usize> {
        self.reading_columns.iter().copied().find(|column| among.contains(column))
    }

    /// The options in force: the user's, and else those of the list's own `#options:` line.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Whether a cell such as `get, want` is two senses.
    pub fn splits_at_commas(&self) -> bool {
        matches!(self.style.splitting, Splitting::AtCommas | Splitting::Everywhere)
    }

    /// Whether a cell such as `get; want` is two senses.
    pub fn splits_at_semicolons(&self) -> bool {
        self.style.splitting != Splitting::Never
    }

    /// Whether it is in the exercise's own format.
    pub(crate) fn is_plain(&self) -> bool {
        self.style.is_plain
    }

    pub(crate) fn of_records(self) -> Self {
        Self { is_of_records: true, ..self }
    }

    pub(crate) fn has_cards(&self) -> bool {
        self.has_cards
    }

    pub(crate) fn rows(&self, source: &str) -> Rows {
        Rows::new(source, self)
    }

    /// The glossary's text with one more entry, written in its own layout.
    ///
    /// To add a sense to a word of a text, take the head from [`Translation::head`](super::super::Translation::head).
    ///
    /// # Errors
    ///
    /// If the layout has no head column, or no sense column.
    pub fn with_entry(&self, source: &str, head: &str, sense: &str) -> Result<String, InputError> {
        let (Some(head_column), Some(sense_column)) = (self.column_of(Role::Head), self.column_of(Role::Sense)) else {
            return Err(InputError::new("Choose a head column and a sense column for the glossary first."));
        };
        let written = |text: &str| if self.style.has_markup { escaped(text) } else { text.to_owned() };
        let mut cells = vec![String::new(); head_column.max(sense_column) + 1];
        cells[head_column] = written(head);
        cells[sense_column] = written(sense.trim());
        let row = self.row(cells.iter().map(String::as_str));
        let content = source.trim_end();
        let grown = if self.has_cards && !is_skipped(content.lines().next_back().unwrap_or_default()) {
            format!("{};{row}\n", content.trim_end_matches(';'))
        } else {
            let line_end = if source.is_empty() || source.ends_with('\n') { "" } else { "\n" };
            format!("{source}{line_end}{row}\n")
        };
        Ok(if self.is_of_records { grown } else { self.kept_in(grown) })
    }

    /// One more row can tip the guess about a short list. The list then gets a line that says how it is read.
    fn kept_in(&self, grown: String) -> String {
        let after = Self::detect(&grown, &self.options);
        if (after.separator, &after.roles, after.has_cards) == (self.separator, &self.roles, self.has_cards) {
            return grown;
        }
        let fixed = Options {
            separator: Some(self.separator),
            between: (self.separator == Separator::Other).then(|| self.mark.clone()),
            roles: Some(self.roles.clone()),
            cards_on_one_line: Some(self.has_cards),
            ..Options::default()
        };
        options_line(&fixed) + grown.trim_start_matches('\u{FEFF}')
    }

    /// The cells as a row of this list, without a line end.
    pub(crate) fn row<'a>(&self, cells: impl Iterator<Item = &'a str>) -> String {
        let between = match self.separator {
            Separator::Dash => " - ",
            Separator::Equals => " = ",
            Separator::Colon => ": ",
            // Tabs are read in such a list too, and leave no doubt where a cell ends.
            Separator::Space | Separator::Other => "\t",
            _ => return csv_row(cells, self.separator.character().unwrap_or(',')),
        };
        cells.map(|cell| csv_row([cell], '\t')).collect::<Vec<_>>().join(between)
    }
}
