//! How a list is laid out, and writing a row in the same way.

use super::guess::Guess;
use super::options::{Options, Role, Separator};
use super::preamble::{is_skipped, options_line};
use super::rows::Rows;
use super::style::{Splitting, Style};
use crate::choosing::own_gloss::NewSense;
use base::InputError;
use base::html::escaped;
use base::text::csv_row;

/// How a glossary is read: the [`Options`], with the rest detected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Whether it is a CC-CEDICT file. Comma lines may stand among its entries.
    pub is_cedict: bool,
    /// The separator.
    pub separator: Separator,
    /// The number of the header's line, from 1, if one is skipped.
    pub header_line: Option<usize>,
    /// The first rows, with their line numbers.
    pub preview: Vec<(usize, Vec<String>)>,
    /// What the user should check, if the list does not say how it is to be read.
    pub guess: Option<Guess>,
    pub(super) options: Options,
    pub(super) roles: Vec<Role>,
    pub(super) has_guessed_columns: bool,
    /// The best first.
    pub(super) reading_columns: Vec<usize>,
    pub(super) has_cards: bool,
    pub(super) style: Style,
}

impl Layout {
    /// The role of a column, from 0. Senses run on to the end of the line if the last known column holds one.
    pub fn role(&self, column: usize) -> Role {
        let beyond = if self.roles.last() == Some(&Role::Sense) { Role::Sense } else { Role::Unused };
        self.roles.get(column).copied().unwrap_or(beyond)
    }

    /// The column, from 0, that says how the heads are pronounced: pinyin, kana or the like. It is never one of senses.
    pub fn reading_column(&self) -> Option<usize> {
        self.reading_columns.first().copied()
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

    pub(crate) fn has_cards(&self) -> bool {
        self.has_cards
    }

    pub(crate) fn rows(&self, source: &str) -> Rows {
        Rows::new(source, self.separator, self.has_cards, self.is_cedict)
    }

    /// The glossary's text with one more entry, written in its own layout.
    ///
    /// To add a sense to a word of a text, take the head from [`Translation::head`](super::super::Translation::head).
    ///
    /// # Errors
    ///
    /// If the layout has no head column, or no sense column.
    pub fn with_entry(&self, source: &str, head: &str, sense: &str) -> Result<String, InputError> {
        self.with_sense(source, head, &NewSense { gloss: sense.into(), reading: None })
    }

    /// As [`Layout::with_entry`], with any reading in the list's column for it, or else beside the head.
    ///
    /// # Errors
    ///
    /// If the layout has no head column, or no sense column.
    pub fn with_sense(&self, source: &str, head: &str, sense: &NewSense) -> Result<String, InputError> {
        let columns = |role: Role| (0..self.roles.len()).filter(move |&column| self.roles[column] == role);
        let head_column = columns(Role::Head).min_by_key(|column| self.reading_columns.contains(column));
        let (Some(head_column), Some(sense_column)) = (head_column, columns(Role::Sense).next()) else {
            return Err(InputError::new("Choose a head column and a sense column for the glossary first."));
        };
        let written = |text: &str| if self.style.has_markup { escaped(text) } else { text.to_owned() };
        let mut cells = vec![String::new(); head_column.max(sense_column) + 1];
        cells[head_column] = written(head);
        cells[sense_column] = written(sense.gloss.trim());
        if let Some(reading) = &sense.reading {
            match self.reading_column().filter(|&column| column != head_column) {
                Some(column) => {
                    cells.resize(cells.len().max(column + 1), String::new());
                    cells[column] = written(reading);
                }
                None => cells[head_column] = written(&format!("{head} {reading}")),
            }
        }
        let row = self.row(cells.iter().map(String::as_str));
        let content = source.trim_end();
        let grown = if self.has_cards && !is_skipped(content.lines().next_back().unwrap_or_default()) {
            format!("{};{row}\n", content.trim_end_matches(';'))
        } else {
            let line_end = if source.is_empty() || source.ends_with('\n') { "" } else { "\n" };
            format!("{source}{line_end}{row}\n")
        };
        Ok(self.kept_in(grown))
    }

    /// One more row can tip the guess about a short list. The list then gets a line that says how it is read.
    fn kept_in(&self, grown: String) -> String {
        let after = Self::detect(&grown, &self.options);
        if (after.separator, &after.roles, after.has_cards) == (self.separator, &self.roles, self.has_cards) {
            return grown;
        }
        let fixed = Options {
            separator: Some(self.separator),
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
            Separator::Space => "\t",
            _ => return csv_row(cells, self.separator.character().unwrap_or(',')),
        };
        cells.map(|cell| csv_row([cell], '\t')).collect::<Vec<_>>().join(between)
    }
}
