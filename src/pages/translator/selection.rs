//! The chosen word, and the keys that move it.

use super::state::{Shown, State};
use crate::browser::dom;
use crate::old_widgets::{Command, key_command};
use common_programs::model::translator::{Column, Kind};

impl State {
    pub fn selected_column(&self) -> Option<Column> {
        let (Shown(translation), place) = (self.shown(), self.selected?);
        translation.block(translation.block_of(place)).find(|column| column.words.end > place)
    }

    fn step(&mut self, is_forward: bool) {
        let Shown(translation) = self.shown();
        let is_word = |column: &Column| column.kind != Kind::Punctuation;
        let next = match self.selected_column() {
            None => translation.columns_from(self.turned_to.unwrap_or(0)).find(is_word),
            Some(column) if is_forward => translation.columns_from(column.span.end).find(is_word),
            Some(column) => (0..=translation.block_of(column.span.start)).rev().find_map(|block| {
                translation
                    .block(block)
                    .take_while(|earlier| earlier.span.start < column.span.start)
                    .filter(is_word)
                    .last()
            }),
        };
        self.selected = next.map(|column| column.words.start).or(self.selected);
    }

    fn choose_numbered(&mut self, number: usize) -> Option<()> {
        let (Shown(translation), column) = (self.shown(), self.selected_column()?);
        let senses = translation.senses(&column)?;
        let sense = senses.iter().nth(number - 1)?;
        self.change_choices(|choices, _| {
            choices.choose_here(column.words.start, &translation.text[column.words.clone()], sense)
        });
        Some(())
    }

    /// Says whether the key meant anything.
    pub fn press(&mut self, key: &str) -> bool {
        match (key.as_bytes(), key_command(key)) {
            (_, Some(command @ (Command::Forward | Command::Back))) => self.step(command == Command::Forward),
            ([digit @ b'1'..=b'9'], _) => return self.choose_numbered((digit - b'0').into()).is_some(),
            (b"Enter", _) if self.selected.is_some() => dom::focus(".word li button, .word input"),
            (b"Escape", _) => self.selected = None,
            _ => return false,
        }
        true
    }
}
