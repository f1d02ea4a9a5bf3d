//! Telling the user what was guessed about a list, and what else it could be.

use super::content::Content;
use super::roles::Table;
use crate::model::text::{listed, quoted};
use crate::model::translator::options::{Options, Role};

const MOST_OTHER_SENSES: usize = 3;

/// A way of reading a list that its user should check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// What was guessed, with a row of the list as the example.
    pub description: String,
    /// The likeliest other readings.
    pub alternatives: Vec<Alternative>,
}

/// Another way of reading a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

impl<'a> Explainer<'a> {
    pub(super) fn new(table: &'a Table, options: &'a Options) -> Option<Self> {
        let filled = |row: &&Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
        Some(Self { table, example: table.rows.iter().take(10).rev().max_by_key(filled)?, options })
    }

    fn cell(&self, column: usize) -> Option<String> {
        let cell = self.example.get(column).filter(|cell| !cell.is_empty())?;
        Some(quoted(&cell.replace('\n', " ")))
    }

    fn alternative(&self, label: String, roles: Vec<Role>) -> Alternative {
        Alternative { label, options: Options { roles: Some(roles), ..self.options.clone() } }
    }

    /// For roles that were told from what the columns hold.
    pub(super) fn guessed_columns(&self, roles: &[Role]) -> Option<Guess> {
        let with_role = |role: Role| {
            self.table.columns(|_| true).into_iter().filter(move |&column| roles.get(column) == Some(&role))
        };
        let cells = |columns: Vec<usize>| {
            let mut cells: Vec<String> = columns.into_iter().filter_map(|column| self.cell(column)).collect();
            cells.dedup();
            cells
        };
        let is_reading =
            |&column: &usize| self.table.contents[column].is_reading() || self.table.reading_column() == Some(column);
        let (readings, forms): (Vec<usize>, Vec<usize>) = with_role(Role::Head).partition(is_reading);
        let sense = with_role(Role::Sense).next()?;
        let mut description = format!("The columns are a guess: {}", listed(&cells(forms.clone()), "or"));
        if let Some(reading) = cells(readings).last() {
            description += &format!(" is read {reading} and");
        }
        description += &format!(" means {}.", self.cell(sense).unwrap_or_default());
        let unused = cells(with_role(Role::Unused).collect());
        if !unused.is_empty() {
            description += &format!(" Left out: {}.", listed(&unused, "and"));
        }
        let main_head = *forms.first()?;
        let mut others = self.table.columns(|content| content != Content::Labels && content != Content::Han);
        others.retain(|&column| column != main_head && column != sense);
        others.sort_by_key(|&column| self.table.contents[column] != Content::Latin);
        let other_senses = others.into_iter().filter_map(|column| {
            let heads: Vec<usize> = with_role(Role::Head).filter(|&head| head != column).collect();
            let mut roles = vec![Role::Unused; self.table.contents.len() + 1];
            heads.into_iter().for_each(|head| roles[head] = Role::Head);
            roles[column] = Role::Sense;
            Some(self.alternative(format!("It means {}", self.cell(column)?), roles))
        });
        Some(Guess { description, alternatives: other_senses.take(MOST_OTHER_SENSES).chain(self.as_plain()).collect() })
    }

    fn as_plain(&self) -> Option<Alternative> {
        let head = self.cell(*self.table.columns(|_| true).first()?)?;
        let mut plain = self.alternative(format!("All after {head} are its meanings"), self.table.plain_roles());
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
        let later = latin.iter().filter(|&&column| column > sense).filter_map(|&column| {
            Some(self.alternative(format!("It means {}", self.cell(column)?), self.table.roles(&[head], column)))
        });
        let swap = || self.alternative(format!("{sense_cell} means {head_cell}"), self.table.roles(&[sense], head));
        let alternatives: Vec<Alternative> = later.take(1).chain(latin.contains(&head).then(swap)).collect();
        let description = match &alternatives[..] {
            [] if !self.table.contents[sense].is_reading() => return None,
            [] => format!("This list seems to have no English: {head_cell} is glossed with its reading, {sense_cell}."),
            _ => format!("The columns are a guess: {head_cell} means {sense_cell}."),
        };
        Some(Guess { description, alternatives })
    }

    /// For a line that was cut into cards.
    pub(super) fn guessed_cards(&self) -> Guess {
        let options = Options { cards_on_one_line: Some(false), ..self.options.clone() };
        Guess {
            description: "The rows are a guess: a semicolon is taken to start the next card, as Quizlet writes.".into(),
            alternatives: vec![Alternative { label: "Each line is one entry".into(), options }],
        }
    }
}
