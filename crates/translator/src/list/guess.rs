//! Telling the user what was guessed about a list, and what else it could be.

use super::content::{Content, mostly};
use super::options::{Options, Role};
use super::roles::Table;
use base::text::{listed, quoted};

const MOST_OTHER_SENSES: usize = 2;

/// A way of reading a list that its user should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// What was guessed, with a row of the list as the example.
    pub description: String,
    /// The options that have the list read just so, and no longer as a guess.
    pub confirmed: Options,
    /// The likeliest other readings.
    pub alternatives: Vec<Alternative>,
}

/// Another way of reading a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// What to put on its button.
    pub label: String,
    /// The options that have the list read so.
    pub options: Options,
}

/// Words guesses in terms of the list's first full row.
pub(super) struct Explainer<'a> {
    table: &'a Table,
    example: &'a [String],
    options: &'a Options,
    /// Those that are in force.
    roles: &'a [Role],
}

impl<'a> Explainer<'a> {
    pub(super) fn new(table: &'a Table, options: &'a Options, roles: &'a [Role]) -> Option<Self> {
        let filled = |row: &&Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
        Some(Self { table, example: table.rows.iter().take(10).rev().max_by_key(filled)?, options, roles })
    }

    fn cell(&self, column: usize) -> Option<String> {
        let cell = self.example.get(column).filter(|cell| !cell.is_empty())?;
        Some(quoted(&cell.replace('\n', " ")))
    }

    fn guess(&self, description: String, alternatives: Vec<Alternative>) -> Guess {
        let confirmed = Options { roles: Some(self.roles.to_vec()), ..self.options.clone() };
        Guess { description, confirmed, alternatives }
    }

    fn alternative(&self, label: String, roles: Vec<Role>) -> Alternative {
        Alternative { label, options: Options { roles: Some(roles), ..self.options.clone() } }
    }

    fn with_role(&self, role: Role) -> Vec<usize> {
        let filled = self.table.columns(|_| true);
        filled.into_iter().filter(|&column| self.roles.get(column) == Some(&role)).collect()
    }

    /// Without repeats, since simplified and traditional forms are often the same.
    fn cells(&self, columns: &[usize]) -> Vec<String> {
        let mut cells: Vec<String> = columns.iter().filter_map(|&column| self.cell(column)).collect();
        cells.dedup();
        cells
    }

    /// For roles that were told from what the columns hold.
    pub(super) fn guessed_columns(&self) -> Option<Guess> {
        let reading = self.table.reading_column();
        let mut forms = self.with_role(Role::Head);
        forms.retain(|&column| Some(column) != reading && !self.table.contents[column].is_reading());
        let sense = *self.with_role(Role::Sense).first()?;

        let mut description = format!("The columns are a guess: {}", listed(&self.cells(&forms), "or"));
        if let Some(reading) = reading.and_then(|column| self.cell(column)) {
            description += &format!(" is read {reading} and");
        }
        description += &format!(" means {}.", self.cell(sense).unwrap_or_default());
        let unused = self.cells(&self.with_role(Role::Unused));
        if !unused.is_empty() {
            description += &format!(" Left out: {}.", listed(&unused, "and"));
        }

        let mut others = self.table.columns(|content| content != Content::Labels);
        others.retain(|column| !forms.contains(column) && *column != sense);
        others.retain(|&column| Some(column) == reading || !self.table.contents[column].is_reading());
        others.sort_by_key(|&column| self.table.contents[column] != Content::Latin);
        let other_senses = others.into_iter().filter_map(|column| self.with_sense_in(column)).take(MOST_OTHER_SENSES);
        Some(self.guess(description, other_senses.chain(self.as_plain()).collect()))
    }

    fn with_sense_in(&self, column: usize) -> Option<Alternative> {
        let mut roles = vec![Role::Unused; self.table.contents.len() + 1];
        for head in self.with_role(Role::Head) {
            roles[head] = Role::Head;
        }
        roles[column] = Role::Sense;
        Some(self.alternative(format!("It means {}", self.cell(column)?), roles))
    }

    fn as_plain(&self) -> Option<Alternative> {
        let first = *self.table.columns(|_| true).first()?;
        let label = match self.roles.get(first) {
            Some(Role::Head) => "The rest are all meanings".into(),
            _ => format!("The word is {}", self.cell(first)?),
        };
        let mut plain = self.alternative(label, self.table.plain_roles());
        plain.options.keep_cells_whole = true;
        Some(plain)
    }

    /// For a list that is read as a head and its senses, where those do not look like English.
    pub(super) fn doubted_senses(&self) -> Option<Guess> {
        let [head, sense, ..] = self.table.columns(|_| true)[..] else { return None };
        let (head_cell, sense_cell) = (self.cell(head)?, self.cell(sense)?);
        let latin = self.table.columns(|content| content == Content::Latin);
        if latin.contains(&sense) || self.table.contents[sense] == Content::Labels {
            return None;
        }
        let later = latin.iter().find(|&&column| column > sense).and_then(|&column| self.with_sense_in(column));
        let swap = || self.alternative(format!("{sense_cell} means {head_cell}"), self.table.roles(&[sense], head));
        let alternatives: Vec<Alternative> = later.into_iter().chain(latin.contains(&head).then(swap)).collect();
        let description = match &alternatives[..] {
            [] if self.table.reading_column().is_none() => return None,
            [] => format!("This list seems to have no English: {head_cell} is glossed {sense_cell}."),
            _ => format!("The columns are a guess: {head_cell} means {sense_cell}."),
        };
        Some(self.guess(description, alternatives))
    }

    /// For heads in another script before full columns in Latin letters, as in `집,jip,house`.
    pub(super) fn doubted_romanisation(&self) -> Option<Guess> {
        let [head, sense, ..] = self.table.columns(|_| true)[..] else { return None };
        let is_filled = |row: &Vec<String>, column: usize| row.get(column).is_some_and(|cell| !cell.is_empty());
        let mut full = self.table.columns(|content| content == Content::Latin);
        full.retain(|&column| mostly(&self.table.rows, 9, |row| is_filled(row, column)));
        let (&first, later) = full.split_first()?;
        let script = self.table.contents[head];
        if first != sense || later.is_empty() || !(script.is_han_or_kana() || script == Content::OtherScript) {
            return None;
        }
        let description = format!("The columns are a guess: {} means {}.", self.cell(head)?, self.cell(sense)?);
        let others = later.iter().filter_map(|&column| self.with_sense_in(column)).take(MOST_OTHER_SENSES);
        Some(self.guess(description, others.collect()))
    }

    /// For a line that was cut into cards.
    pub(super) fn guessed_cards(&self) -> Guess {
        let options = Options { cards_on_one_line: Some(false), ..self.options.clone() };
        let description = "The rows are a guess: a semicolon is taken to start the next card, as Quizlet writes.";
        self.guess(description.into(), vec![Alternative { label: "Each line is one entry".into(), options }])
    }
}
