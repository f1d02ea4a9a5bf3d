use super::keeper::Slot;
use super::saving::Status;
use super::work::Work;
use crate::browser::params::Params;
use crate::old_widgets::{Edit, Shared};
use common_programs::model::InputError;
use common_programs::model::translator::{Choices, Glossary, Options, SenseOrder, Translation};
use std::rc::Rc;

pub const MAX_WIDTH: i64 = 1_000_000;

const MOST_UNDOS: usize = 8;

/// A translation, compared by pointer.
#[derive(Clone)]
pub struct Shown(pub Translation);

impl PartialEq for Shown {
    fn eq(&self, Self(other): &Self) -> bool {
        let own = &self.0;
        Rc::ptr_eq(&own.text, &other.text)
            && Rc::ptr_eq(&own.glossary, &other.glossary)
            && Rc::ptr_eq(&own.choices, &other.choices)
            && own.order == other.order
    }
}

pub struct State {
    pub work: Work,
    /// The last glossary that was read to its end.
    pub glossary: Rc<Glossary>,
    pub order: SenseOrder,
    pub width: usize,
    /// Where the chosen word starts.
    pub selected: Option<usize>,
    /// Where the section that the user last turned to starts.
    pub turned_to: Option<usize>,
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
    pub fn shown(&self) -> Shown {
        let mut translation = Translation::new(self.work.text.0.clone(), self.glossary.clone());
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
        (self.selected, self.turned_to) = (None, Some(0));
    }

    pub fn undo_loading(&mut self) {
        if let Some(work) = self.replaced.pop() {
            self.change_work(|own| *own = work);
            self.selected = None;
        }
    }

    pub fn edit_text(&mut self, Edit { text, caret }: Edit) {
        let choices = Shared(self.work.choices.after_edit(&self.work.text, &text, caret).into());
        self.edit(Work { text, choices, ..self.work.clone() }, caret);
        self.selected = None;
    }

    pub fn edit_glossary(&mut self, Edit { text: glossary, caret }: Edit) {
        let old = &self.work.glossary;
        let is_pasted_over = glossary.lines().next() != old.lines().next() && glossary.len().abs_diff(old.len()) > 1;
        let options =
            if caret.is_none() || is_pasted_over { fresh_options(&self.work) } else { self.work.options.clone() };
        self.edit(Work { glossary, options, ..self.work.clone() }, caret);
    }

    /// Typing has the text area's own undo, and a file has this page's.
    fn edit(&mut self, work: Work, caret: Option<usize>) {
        if caret.is_some() { self.change_work(|own| *own = work) } else { self.load(work) }
    }

    pub fn add_entry(&mut self, head: &str, sense: &str) -> Result<(), InputError> {
        if sense.trim().is_empty() {
            return Err(InputError::new("Type the English first."));
        }
        let grown = self.glossary.layout().with_entry(&self.work.glossary, head, sense)?;
        self.change_work(|work| work.glossary = grown.as_str().into());
        Ok(())
    }

    pub fn change_choices(&mut self, change: impl FnOnce(&mut Choices, &Glossary)) {
        let mut choices = Choices::clone(&self.work.choices);
        change(&mut choices, &self.glossary);
        self.change_work(|work| work.choices = Shared(choices.into()));
    }
}

/// The separator and columns of one glossary mean nothing for another.
fn fresh_options(work: &Work) -> Options {
    let mut options = work.options.clone();
    (options.separator, options.roles, options.skip_header) = (None, None, None);
    options
}
