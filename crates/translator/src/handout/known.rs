//! The words that a class knows.

use super::optional::spellings;
use crate::glossing::translation::{Kind, Translation};
use crate::script::brackets::{split_outside_brackets, without_notes};
use crate::script::characters::is_unspaced;
use crate::script::fold::{Ignoring, phrase_key};
use crate::script::markup::without_markup;
use rustc_hash::FxHashSet;
use std::rc::Rc;

const CELL_ENDS: [char; 11] = ['\t', ',', ';', '|', ':', '=', '，', '；', '：', '、', '–'];
const ALTERNATIVE_MARKS: [char; 3] = ['/', '／', '｜'];
/// So many rows decide which columns hold words.
const SAMPLED_ROWS: usize = 60;
const MOST_COLUMNS: usize = 12;

/// Words that need no gloss, in any letter case.
#[derive(Clone, Debug, Default)]
pub struct KnownWords(FxHashSet<String>);

impl KnownWords {
    /// Reads words with line ends, commas or spaces between them, or a word list with readings and meanings.
    ///
    /// A meaning must not pass for a word: `Hut,hat` does not teach the German `hat`. So a column counts only if the
    /// translation has glosses for half of it. The first also counts if no full column does.
    pub fn read(list: &str, translation: &Translation) -> Self {
        let mut rows: Vec<Vec<String>> = list.lines().filter(|line| !line.starts_with('#')).map(cells).collect();
        rows.retain(|row| !row.is_empty());
        let counted = columns_of_words(&rows, translation);
        let mut known = Self::default();
        for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            if counted.get(column) != Some(&false) {
                let phrases = split_outside_brackets(cell, &ALTERNATIVE_MARKS).flat_map(spellings);
                phrases.for_each(|phrase| known.add_phrase(&phrase, translation));
            }
        }
        known
    }

    /// `der Hund` is two words, unless the glossary has it as one phrase.
    fn add_phrase(&mut self, phrase: &str, translation: &Translation) {
        self.set(phrase, true);
        let phrase = phrase.trim();
        if phrase.contains(char::is_whitespace) && translation.glossary.look_up(phrase).is_none() {
            phrase.split_whitespace().for_each(|word| self.set(word, true));
        }
    }

    /// What all spellings of a word have in common.
    pub fn key(word: &str) -> String {
        phrase_key(word, Ignoring::Case).trim().into()
    }

    /// Says that the class knows a word, or that it does not.
    pub fn set(&mut self, word: &str, is_known: bool) {
        let key = Self::key(word);
        if is_known && !key.is_empty() {
            self.0.insert(key);
        } else {
            self.0.remove(&key);
        }
    }

    /// Whether the class knows this word.
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&Self::key(word))
    }
}

/// Whether each column counts. Words that merely run on over lines have no columns.
fn columns_of_words(rows: &[Vec<String>], translation: &Translation) -> Vec<bool> {
    if rows.len() < 2 || rows.iter().any(|row| row.len() > MOST_COLUMNS) {
        return Vec::new();
    }
    let holds_words = |column: usize| {
        let sample: Vec<&String> = rows.iter().filter_map(|row| row.get(column)).take(SAMPLED_ROWS).collect();
        2 * sample.iter().filter(|cell| is_foreign(without_notes(cell).trim(), translation)).count() >= sample.len()
    };
    let mut counted: Vec<bool> = (0..MOST_COLUMNS).map(holds_words).collect();
    let full_columns = rows.iter().map(Vec::len).min().unwrap_or(0);
    if !counted[..full_columns].contains(&true) {
        counted[0] = true;
    }
    counted
}

/// Without the row's number, and without cells that hold only a note in brackets.
fn cells(line: &str) -> Vec<String> {
    let plain = without_markup(line).replace(" - ", "\t");
    let unnumbered = |cell: &str| {
        let after_digits = cell.trim_start_matches(|first: char| first.is_ascii_digit());
        let is_numbered = after_digits.is_empty() || after_digits.starts_with(['.', ')', '．', ' ']);
        if is_numbered { after_digits.trim_start_matches(['.', ')', '．', ' ']).to_owned() } else { cell.to_owned() }
    };
    let cells = split_outside_brackets(&plain, &CELL_ENDS).map(|cell| unnumbered(cell.trim()));
    cells.filter(|cell| !without_notes(cell).trim().is_empty()).collect()
}

/// Whether a cell is in the text's language, as far as can be told.
fn is_foreign(cell: &str, translation: &Translation) -> bool {
    let mut alone = translation.clone();
    (alone.text, alone.choices) = (cell.into(), Rc::default());
    cell.contains(is_unspaced) || alone.columns_from(0).all(|column| column.kind != Kind::Unknown)
}
