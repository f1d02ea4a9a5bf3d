//! Telling the roles of columns that have no titles from what they hold.

use super::content::{Content, are_categories, cells_of, contents_of, is_han, mostly};
use crate::model::translator::brackets::without_notes;
use crate::model::translator::options::Role;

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
        let filled = self.columns(|_| true);
        let [first, second, ..] = filled[..] else { return None };
        let is_meaning = |column: usize| matches!(self.contents[column], Content::Latin | Content::OtherScript);
        let has_reading = self.reading_column().is_some();
        let starts_with_heads = match self.contents[first] {
            Content::Labels => !self.has_margin_of_labels(&filled),
            Content::Reading | Content::MarkedPinyin => false,
            Content::Latin if is_meaning(second) => !self.has_margin_of_categories(&filled),
            Content::Latin if self.contents[second] == Content::Labels => true,
            Content::Latin => !has_reading && !self.has_margin_of_categories(&filled),
            _ => true,
        };
        let is_back_to_front = may_start_with_english && self.is_english_before_other_script(first, second);
        let roles = match self.contents[first] {
            _ if is_back_to_front => self.roles(&[second], first),
            Content::Labels if starts_with_heads => return None,
            _ if starts_with_heads && is_meaning(second) => return None,
            Content::Latin if starts_with_heads && self.contents[second] != Content::Labels => return None,
            _ => self.roles_by_content(starts_with_heads)?,
        };
        Some(roles).filter(|roles| *roles != self.plain_roles())
    }

    fn roles_by_content(&self, starts_with_heads: bool) -> Option<Vec<Role>> {
        let mut words = self.columns(|content| content != Content::Labels);
        if !starts_with_heads && self.has_margin_of_categories(&self.columns(|_| true)) {
            words.remove(0);
        }
        let is_of_asia = |&column: &usize| self.contents[column].is_han_or_kana();
        let main_head = match words.iter().copied().find(is_of_asia) {
            Some(column) if column == words[0] || self.reading_column().is_some() => column,
            _ => *words.first()?,
        };
        let find_after =
            |wanted: Content| words.iter().find(|&&column| column > main_head && self.contents[column] == wanted);
        let english_before =
            words.iter().rfind(|&&column| column < main_head && self.contents[column] == Content::Latin);
        let sense = *find_after(Content::Latin).or(english_before).or(find_after(Content::OtherScript))?;
        let heads: Vec<usize> = words.into_iter().filter(|&column| self.is_form_of(column, main_head)).collect();
        Some(self.roles(&heads, sense))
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
            Content::Han => is_first_of_kind || (column == main_head + 1 && mostly(&self.rows, 8, is_as_long)),
            _ => false,
        }
    }

    /// The best reading: pinyin with marks, else kana beside kanji, else any.
    pub(super) fn reading_column(&self) -> Option<usize> {
        let first = |wanted: Content| self.contents.iter().position(|&content| content == wanted);
        first(Content::MarkedPinyin).or(first(Content::Han).and(first(Content::Kana))).or(first(Content::Reading))
    }

    /// Numbers may also be heads, as in `10,ten,X`. Levels repeat, and row numbers count up.
    fn has_margin_of_labels(&self, filled: &[usize]) -> bool {
        let cells = self.cells(filled[0]);
        let numbers: Vec<Option<u64>> = cells.iter().map(|cell| cell.parse().ok()).collect();
        let counts_up = |pair: &[Option<u64>]| pair[0].and_then(|number| number.checked_add(1)) == pair[1];
        let are_row_numbers =
            cells.len() >= 3 && mostly(&numbers.windows(2).collect::<Vec<_>>(), 5, |pair| counts_up(pair));
        let repeats = (1..cells.len()).any(|index| cells[..index].contains(&cells[index]));
        let is_before_other_script = self.contents[filled[1]] != Content::Latin;
        let is_more_than_number = mostly(&cells, 9, |cell| cell.contains(char::is_alphabetic) || cell.ends_with('.'));
        let has_rows_of_three = mostly(&self.rows, 5, |row| row.iter().filter(|cell| !cell.is_empty()).count() > 2);
        has_rows_of_three && (are_row_numbers || repeats || is_before_other_script || is_more_than_number)
    }

    /// As in `Food,米饭,rice`. Before words in Latin letters it could be a head that is repeated.
    fn has_margin_of_categories(&self, filled: &[usize]) -> bool {
        filled.len() > 2
            && self.contents[filled[0]] == Content::Latin
            && !matches!(self.contents[filled[1]], Content::Latin | Content::Labels)
            && are_categories(&self.cells(filled[0]))
    }

    fn is_english_before_other_script(&self, first: usize, second: usize) -> bool {
        let has_small_word = |cell: &&str| ["to ", "the ", "a ", "an "].iter().any(|word| cell.starts_with(word));
        self.columns(|content| content == Content::Latin) == [first]
            && self.reading_column().is_none()
            && self.contents[second] != Content::Labels
            && mostly(&self.cells(first), 1, has_small_word)
    }
}
