//! The page's state.

use super::keeper::Slot;
use super::selection::Selection;
use super::shown::Shown;
use super::word::{Choosing, NewEntry};
use super::work::Work;
use crate::browser::params::Params;
use crate::hooks::playback::Command;
use crate::hooks::shared::Shared;
use crate::widgets::Edit;
use common_programs::model::InputError;
use common_programs::model::translator::{Choices, Glossary, SenseOrder, Translation};
use std::rc::Rc;

pub const MAX_WIDTH: i64 = 1_000_000;

const MOST_UNDOS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Untouched,
    Restoring,
    Saving,
    Saved,
    Failed,
    /// What is stored cannot be read, and must be left alone.
    Unreadable,
}

pub struct State {
    pub work: Work,
    pub order: SenseOrder,
    pub width: usize,
    pub selection: Selection,
    /// The work that each sample or file took the place of, the latest last.
    pub replaced: Vec<Work>,
    pub slot: Slot,
    pub restores_from: Slot,
    pub status: Status,
    pub is_edited: bool,
    /// What a link adds to the work that is being restored.
    pub linked: Params,

    pub problems: Vec<String>,
}

impl State {
    pub fn shown(&self, glossary: Rc<Glossary>) -> Shown {
        let mut translation = Translation::new(self.work.text.0.clone(), glossary);
        translation.order = self.order.clone();
        translation.choices = self.work.choices.0.clone();
        Shown(translation)
    }

    pub fn change_work(&mut self, change: impl FnOnce(&mut Work)) {
        change(&mut self.work);
        self.is_edited = true;
    }

    /// Puts other work in place of this, in a way that can be undone.
    pub fn load(&mut self, work: Work) {
        // Leafing through the samples must not push the user's own work out of reach.
        if self.replaced.is_empty() || self.work.sample().is_none() {
            self.replaced.drain(..self.replaced.len().saturating_sub(MOST_UNDOS - 1));
            self.replaced.push(self.work.clone());
        }
        self.change_work(|own| *own = work);
        self.selection = Selection { place: None, turned_to: Some(0) };
    }

    pub fn undo_loading(&mut self) {
        if let Some(work) = self.replaced.pop() {
            self.change_work(|own| *own = work);
            self.selection.place = None;
        }
    }

    pub fn edit_text(&mut self, Edit { text, caret }: Edit) {
        let choices = Shared(self.work.choices.after_edit(&self.work.text, &text, caret).into());
        self.edit(Work { text, choices, ..self.work.clone() }, caret);
        self.selection.place = None;
    }

    pub fn edit_glossary(&mut self, Edit { text: glossary, caret }: Edit) {
        let old = &self.work.glossary;
        let is_pasted_over = glossary.lines().next() != old.lines().next() && glossary.len().abs_diff(old.len()) > 1;
        let options = if caret.is_none() || is_pasted_over {
            self.work.options.for_another_glossary()
        } else {
            self.work.options.clone()
        };
        self.edit(Work { glossary, options, ..self.work.clone() }, caret);
    }

    /// Typing has the text area's own undo, and a file has this page's.
    fn edit(&mut self, work: Work, caret: Option<usize>) {
        if caret.is_some() { self.change_work(|own| *own = work) } else { self.load(work) }
    }

    pub fn add_entry(&mut self, glossary: &Glossary, NewEntry { head, sense }: NewEntry) -> Result<(), InputError> {
        if sense.trim().is_empty() {
            return Err(InputError::new("Type the English first."));
        }
        let grown = glossary.layout().with_entry(&self.work.glossary, &head, &sense)?;
        self.change_work(|work| work.glossary = grown.as_str().into());
        Ok(())
    }

    pub fn choose(&mut self, translation: &Translation, choosing: Choosing) {
        let Some(column) = self.selection.column(translation) else { return };
        let words = &translation.text[column.words.clone()];
        let mut choices = Choices::clone(&self.work.choices);
        match choosing {
            Choosing::Here(sense) => choices.choose_here(column.words.start, words, &sense),
            Choosing::Everywhere(sense) => choices.choose_everywhere(words, &sense, &translation.glossary),
            Choosing::Forget => choices.forget(words, &translation.glossary),
        }
        self.change_work(|work| work.choices = Shared::new(choices));
    }

    fn choose_numbered(&mut self, translation: &Translation, number: usize) -> Option<()> {
        let senses = translation.senses(&self.selection.column(translation)?)?;
        let sense = senses.iter().nth(number - 1)?;
        self.choose(translation, Choosing::Here(sense.into()));
        Some(())
    }

    /// Says whether the key meant anything.
    pub fn press(&mut self, translation: &Translation, key: &str) -> bool {
        match (key.as_bytes(), Command::of_key(key)) {
            (_, Some(Command::Forward)) => self.selection.step_forward(translation),
            (_, Some(Command::Back)) => self.selection.step_back(translation),
            ([digit @ b'1'..=b'9'], _) => return self.choose_numbered(translation, (digit - b'0').into()).is_some(),
            (b"Escape", _) => self.selection.place = None,
            _ => return false,
        }
        true
    }
}
