//! Telling the roles of columns that have no titles from what they hold.

use super::content::{Content, are_categories, cells_of, contents_of, is_han, mostly};
use super::options::Role;
use super::titles::is_among;
use crate::script::brackets::without_notes;

const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve twenty thirty forty \
    fifty hundred thousand million first second third";

/// The first rows of a list, with what each column holds.
pub(super) struct Table {
    pub(super) rows: Vec<Vec<String>>,
    pub(super) contents: Vec<Content>,
}

impl Table {
    pub(super) fn new(rows: Vec<Vec<String>>, unused_columns: &[usize]) -> Self {
        let mut contents = contents_of(&rows);
        for (column, content) in contents.iter_mut().enumerate() {
            if unused_columns.contains(&column) {
                *content = Content::Blank;
            }
        }
        Self { rows, contents }
    }

    pub(super) fn cells(&self, column: usize) -> Vec<&str> {
        cells_of(&self.rows, column)
    }

    /// The columns that hold something which passes the test.
    pub(super) fn columns(&self, test: impl Fn(Content) -> bool) -> Vec<usize> {
        let is_wanted = |&column: &usize| self.contents[column] != Content::Blank && test(self.contents[column]);
        (0..self.contents.len()).filter(is_wanted).collect()
    }

    /// The exercise's format: a head, and then senses.
    pub(super) fn plain_roles(&self) -> Vec<Role> {
        let margin = self.columns(|_| true).first().copied().unwrap_or(0);
        [vec![Role::Unused; margin], vec![Role::Head, Role::Sense]].concat()
    }

    /// `None` if nothing speaks against the exercise's format.
    pub(super) fn guessed_roles(&self, may_start_with_english: bool) -> Option<Vec<Role>> {
        let [first, second, ..] = self.columns(|_| true)[..] else { return None };
        let roles = if may_start_with_english && self.is_english_before_other_script(first, second) {
            self.roles(&[second], first)
        } else if self.starts_with_head_and_sense(first, second) {
            return None;
        } else {
            self.roles_by_content(self.holds_categories(first, second).then_some(first))?
        };
        Some(roles).filter(|roles| *roles != self.plain_roles())
    }

    fn starts_with_head_and_sense(&self, first: usize, second: usize) -> bool {
        let could_be_senses = matches!(self.contents[second], Content::Latin | Content::OtherScript);
        match self.contents[first] {
            Content::Labels => !self.holds_levels_or_row_numbers(first, second),
            Content::Reading | Content::MarkedPinyin => false,
            Content::Latin if self.holds_categories(first, second) => false,
            // `gou,我,I` has senses in two languages, but `I,我,wǒ` is a Chinese word.
            Content::Latin if self.contents[second].is_han_or_kana() => self.reading_column().is_none(),
            _ => could_be_senses,
        }
    }

    fn roles_by_content(&self, categories: Option<usize>) -> Option<Vec<Role>> {
        let mut words = self.columns(|content| content != Content::Labels);
        words.retain(|&column| Some(column) != categories);
        let han_or_kana = words.iter().find(|&&column| self.contents[column].is_han_or_kana());
        let main_head = *han_or_kana.filter(|_| self.reading_column().is_some()).or(words.first())?;
        let (before, after): (Vec<usize>, Vec<usize>) =
            words.iter().filter(|&&column| column != main_head).partition(|&&column| column < main_head);
        let find = |columns: &[usize], wanted: Content| {
            columns.iter().copied().find(|&column| self.contents[column] == wanted)
        };
        let english = find(&after, Content::Latin).or(find(&before, Content::Latin));
        let sense = english
            .or(find(&after, Content::OtherScript))
            .or(self.reading_column().filter(|_| self.contents[0] == Content::Labels))?;
        words.retain(|&column| column != sense && self.is_form_of(column, main_head));
        Some(self.roles(&words, sense))
    }

    /// Senses run on from `sense` as long as the columns hold the same.
    pub(super) fn roles(&self, heads: &[usize], sense: usize) -> Vec<Role> {
        let mut roles = vec![Role::Unused; self.contents.len()];
        let senses = (sense..roles.len()).take_while(|&column| self.contents[column] == self.contents[sense]);
        senses.for_each(|column| roles[column] = Role::Sense);
        heads.iter().for_each(|&column| roles[column] = Role::Head);
        while roles.ends_with(&[Role::Sense, Role::Sense]) {
            roles.pop();
        }
        roles
    }

    /// Whether a column has the same words in another way: traditional characters, kana or pinyin.
    fn is_form_of(&self, column: usize, main_head: usize) -> bool {
        let is_first_of_kind = self.columns(|content| content == self.contents[column])[0] == column;
        let length = |row: &[String], column: usize| {
            row.get(column).map_or(0, |cell| without_notes(cell).chars().filter(|&next| is_han(next)).count())
        };
        let is_as_long = |row: &Vec<String>| length(row, column) == 0 || length(row, column) == length(row, main_head);
        match self.contents[column] {
            _ if column == main_head => true,
            Content::Reading | Content::MarkedPinyin => true,
            Content::Kana => is_first_of_kind,
            Content::Han => is_first_of_kind || mostly(&self.rows, 8, is_as_long),
            _ => false,
        }
    }

    /// The best reading: pinyin with marks, else kana beside kanji, else any.
    pub(super) fn reading_column(&self) -> Option<usize> {
        let first = |wanted: Content| self.contents.iter().position(|&content| content == wanted);
        first(Content::MarkedPinyin).or(first(Content::Han).and(first(Content::Kana))).or(first(Content::Reading))
    }

    /// Numbers may also be heads, as in `10,ten,X`.
    fn holds_levels_or_row_numbers(&self, first: usize, second: usize) -> bool {
        let cells = self.cells(first);
        let counts_from = |start: usize| cells.iter().zip(start..).all(|(cell, number)| *cell == number.to_string());
        let counts_rows = cells.len() >= 3 && (counts_from(0) || counts_from(1));
        let names_number = |cell: &&str| cell.split([' ', '-']).any(|word| is_among(word, NUMBER_WORDS));
        let could_be_heads = self.contents[second] == Content::Latin
            && (cells.len() < 2 || mostly(&self.cells(second), 6, names_number));
        let has_rows_of_three = mostly(&self.rows, 5, |row| row.iter().filter(|cell| !cell.is_empty()).count() > 2);
        has_rows_of_three && (counts_rows || !could_be_heads)
    }

    /// As in `Food,米饭,rice`. Before words in Latin letters it could be a head that is repeated.
    fn holds_categories(&self, first: usize, second: usize) -> bool {
        self.contents[first] == Content::Latin
            && !matches!(self.contents[second], Content::Latin | Content::Labels)
            && are_categories(&self.cells(first))
    }

    fn is_english_before_other_script(&self, first: usize, second: usize) -> bool {
        let has_small_word = |cell: &&str| ["to ", "the ", "a ", "an "].iter().any(|word| cell.starts_with(word));
        self.columns(|content| content == Content::Latin) == [first]
            && self.reading_column().is_none()
            && self.contents[second] != Content::Labels
            && mostly(&self.cells(first), 1, has_small_word)
    }
}
