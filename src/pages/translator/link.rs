//! Which work the page opens with, and its form in the address.

use super::keeper::{LargeParts, Slot, Stored, stored};
use super::state::{MAX_WIDTH, State, Status};
use super::work::{TEXT_NAMES, Work};
use crate::browser::params::Params;
use crate::hooks::address::{AddressReader, Link};
use crate::hooks::shared::Shared;
use common_programs::model::names::NamedVariant;
use common_programs::model::translator::SAMPLES;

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
            Stored::InDatabase(work) => (work, Status::Restoring),
            Stored::Nothing => (Work::of_sample(0), Status::Untouched),
            Stored::Unreadable => (Work::of_sample(0), Status::Unreadable),
        };
        Self {
            work: if returning.is_none() { base.with_params(&mut address) } else { base },
            order: address.read("order", str::parse).unwrap_or_default(),
            width: address.number("width", 0..=MAX_WIDTH).unwrap_or(80) as usize,
            selection: Default::default(),
            replaced: Vec::new(),
            slot,
            restores_from,
            status,
            is_edited: false,
            linked: if returning.is_none() { address.params } else { Params::default() },
            problems: address.problems,
        }
    }

    /// Fills in the large parts, and keeps all that the user has typed or opened while they were on their way.
    pub fn restored(&mut self, parts: Option<LargeParts>) {
        self.status = if parts.is_some() { Status::Untouched } else { Status::Unreadable };
        for (index, part) in parts.unwrap_or_default().into_iter().enumerate() {
            let Some(saved) = part.filter(|_| self.linked.get(TEXT_NAMES[index]).is_none()) else { continue };
            let typed = self.replaced.first().unwrap_or(&self.work).texts()[index].clone();
            let whole = if typed.is_empty() { saved } else { Shared::from(&*[&*saved, "\n", &typed].concat()) };
            for work in self.replaced.iter_mut().chain([&mut self.work]) {
                let text = if index == 0 { &mut work.text } else { &mut work.glossary };
                if *text == typed {
                    *text = whole.clone();
                }
            }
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
}
