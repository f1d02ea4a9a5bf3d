//! Telling the user what was guessed about a list.

use super::content::{Content, mostly};
use super::layout::Layout;
use super::options::{Options, Role, Separator};
use super::roles::Table;
use crate::script::fold::{Ignoring, word_key};
use base::text::quoted;

const MOST_WORDS_OF_GLOSS: usize = 5;
/// Fewer rows may well have as many senses each by chance.
const FEWEST_TELLING_ROWS: usize = 5;

/// A way of reading a list that its user should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// What was guessed, with a row of the list as the example.
    pub description: String,
    /// The options that have the list read just so, and no longer as a guess.
    pub confirmed: Options,
}

impl Layout {
    /// For a list that has not said what its columns are.
    pub(super) fn doubt(&self, table: &Table) -> Option<Guess> {
        let (head, sense) = self.example()?;
        let is_full =
            |&&column: &&usize| mostly(&table.rows, 9, |row| row.get(column).is_some_and(|cell| !cell.is_empty()));
        let full_columns = table.columns(|content| content != Content::Labels).iter().filter(is_full).count();
        let sense_content = table.contents.get(self.column_of(Role::Sense)?)?;
        let is_doubtful = self.has_guessed_columns
            || (full_columns > 2 && !self.are_senses(table, full_columns))
            || !matches!(sense_content, Content::Latin | Content::Labels);
        let description = if self.lacks_english {
            format!("This list seems to have no English: {head} is glossed {sense}.")
        } else if self.has_cards && self.options.cards_on_one_line.is_none() {
            "The rows are a guess: a semicolon is taken to start the next card, as Quizlet writes.".into()
        } else {
            is_doubtful.then(|| format!("The columns are a guess: {head} means {sense}."))?
        };
        Some(Guess { description, confirmed: Options { roles: Some(self.roles.clone()), ..self.options.clone() } })
    }

    /// With commas, `男,man,male` is the exercise's own format. But there the rows differ in length, and begin with a meaning.
    fn are_senses(&self, table: &Table, full_columns: usize) -> bool {
        let is_of_table = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count() == full_columns;
        let has_no_meaning = |row: &Vec<String>| !looks_like_meaning(&row[1], &row[0]);
        matches!(self.separator, Separator::Comma | Separator::WideComma)
            && (table.rows.len() < FEWEST_TELLING_ROWS
                || !(mostly(&table.rows, 9, is_of_table) || mostly(&table.rows, 6, has_no_meaning)))
    }

    /// The head and the sense of one of the first rows, each in quotation marks.
    pub fn example(&self) -> Option<(String, String)> {
        let (head, sense) = (self.column_of(Role::Head)?, self.column_of(Role::Sense)?);
        let cell = |row: &[String], column: usize| Some(quoted(row.get(column)?.lines().next()?));
        let mut rows = self.preview.iter().filter(|(line, _)| self.header_line.is_none_or(|header| *line > header));
        rows.find_map(|(_, row)| cell(row, head).zip(cell(row, sense)))
    }
}

/// A few plain words. A sentence, several senses, or another form of the head is some other cell.
pub(crate) fn looks_like_meaning(gloss: &str, head: &str) -> bool {
    let key = |text: &str| word_key(text, Ignoring::Accents, &mut String::new()).to_owned();
    let word = key(head.rsplit(' ').next().unwrap_or(head));
    let stem: String = word.chars().take(word.chars().count().saturating_sub(1).max(3)).collect();
    gloss.starts_with(|first: char| first.is_alphabetic() || first == '(')
        && gloss.chars().all(|next| next.is_alphabetic() || " -'’()".contains(next))
        && gloss.split(' ').count() <= MOST_WORDS_OF_GLOSS
        && !gloss.contains(" -")
        && !key(gloss).split(' ').any(|part| stem.chars().count() >= 3 && part.starts_with(&stem))
}
