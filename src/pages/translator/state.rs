use super::saving::{Slot, Status, Stored, stored};
use super::work::{TEXT_NAMES, Work};
use crate::browser::params::Params;
use crate::browser::{decompose, dom};
use crate::widgets::{AddressReader, Command, Edit, Link, Shared, key_command};
use common_programs::model::translator::*;
use common_programs::model::{InputError, Named};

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
    linked: Params,

    pub problems: Vec<String>,
}

impl State {
    pub fn open() -> Self {
        let mut address = AddressReader::current();
        let sample =
            address.number("sample", 1..=SAMPLES.len() as i64).map(|number| Work::of_sample(number as usize - 1));
        let given = TEXT_NAMES.map(|name| sample.is_some() || address.params.get(name).is_some());
        // An address that this page wrote is no link: storage has the same work, or newer.
        let returning: Option<Slot> = address
            .named("slot")
            .filter(|&slot| !matches!(stored(slot), Stored::Nothing) && (slot == Slot::Own || given != [true; 2]));
        // Nor is one with the very text and glossary that are saved.
        let is_own = matches!(stored(Slot::Own), Stored::Work(own) if own.is_all_in(&address.params));
        let returning = returning.or(is_own.then_some(Slot::Own));
        let restores_from = returning.unwrap_or(Slot::Own);
        let saved = stored(restores_from);
        let is_link = returning.is_none() && given != [false; 2];
        let slot = if is_link && !matches!(saved, Stored::Nothing) { Slot::Linked } else { restores_from };
        let (base, status) = match saved {
            _ if is_link && given == [true; 2] => (sample.unwrap_or_else(|| Work::new("", "")), Status::Untouched),
            Stored::Work(work) => (work, Status::Untouched),
            Stored::InDatabase => (Work::new("", ""), Status::Restoring),
            Stored::Nothing => (Work::of_sample(0), Status::Untouched),
            Stored::Unreadable => (Work::of_sample(0), Status::Unreadable),
        };
        Self {
            work: if returning.is_none() { base.with_params(&mut address) } else { base },
            glossary: Glossary::read("", decompose),
            order: address.read("order", str::parse).unwrap_or_default(),
            width: address.number("width", 0..=MAX_WIDTH).unwrap_or(80) as usize,
            selected: None,
            turned_to: None,
            replaced: Vec::new(),
            slot,
            restores_from,
            status,
            is_edited: false,
            linked: if returning.is_none() { address.params } else { Params::default() },

            problems: address.problems,
        }
    }

    pub fn restored(&mut self, work: Option<Work>) {
        if self.status == Status::Restoring {
            self.status = if work.is_some() { Status::Untouched } else { Status::Unreadable };
            self.work =
                work.unwrap_or_else(|| Work::of_sample(0)).with_params(&mut AddressReader::of(self.linked.clone()));
        }
    }

    pub fn link(&self) -> Link {
        let mut link = Link::of(
            Params::default().with("order", &self.order).with("width", &self.width).and(&self.work.option_params()),
        );
        let choices = self.work.choices.to_string();
        let sample = self.work.sample();
        link.params = link.params.unless("sample", &sample.map_or(0, |index| index + 1), "0");
        let texts = TEXT_NAMES.into_iter().zip(self.work.texts().map(|text| &**text)).filter(|_| sample.is_none());
        for (name, text) in texts.chain([("choices", &*choices)].into_iter().filter(|_| !choices.is_empty())) {
            if Link::fits(text) { link.params = link.params.with(name, &text) } else { link.omitted.push(name) }
        }
        if self.is_edited
            || (self.slot == self.restores_from
                && self.linked.get("text").is_none()
                && self.linked.get("sample").is_none())
        {
            link.private = Params::default().with("slot", &self.slot.name());
        }
        Link { is_moving: self.status == Status::Restoring, ..link }
    }

    pub fn shown(&self) -> Shown {
        let mut translation = Translation::new(self.work.text.0.clone(), self.glossary.clone());
        (translation.order, translation.choices) = (self.order.clone(), self.work.choices.0.clone());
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
        let work = Work { text, choices, ..self.work.clone() };
        if caret.is_some() {
            self.change_work(|own| *own = work)
        } else {
            self.load(work)
        }
        self.selected = None;
    }

    pub fn edit_glossary(&mut self, Edit { text: glossary, caret }: Edit) {
        if caret.is_some() {
            let is_another = glossary.lines().next() != self.work.glossary.lines().next()
                && glossary.len().abs_diff(self.work.glossary.len()) > 1;
            return self.change_work(|work| {
                *work = Work {
                    glossary,
                    options: if is_another { fresh_options(work) } else { work.options.clone() },
                    ..work.clone()
                }
            });
        }
        self.load(Work { glossary, options: fresh_options(&self.work), ..self.work.clone() });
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

/// The separator and columns of one glossary mean nothing for another.
fn fresh_options(work: &Work) -> Options {
    let mut options = work.options.clone();
    (options.separator, options.roles, options.skip_header) = (None, None, None);
    options
}
