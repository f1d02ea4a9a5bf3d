//! Where the teacher is in a lesson: on which step, and whether on its path.

use super::plan::{Lesson, Step};
use crate::browser::address::{Address, GUEST};
use crate::hooks::address::PageAddress;
use crate::hooks::keys::is_clicker;
use crate::hooks::playback::Command;
use base::address::{AFRESH, AddressReader};
use base::names::NamedVariant;
use base::params::Params;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Footing {
    /// The page is as the step set it.
    OnPath,
    /// The teacher has used the page, under the step's words.
    Playing,
    /// The words and the covers are put away, and the page is whole.
    Exploring,
}

/// Whether this is the address of a lesson whose page is not as its step set it.
pub fn is_off_path(address: &Address) -> bool {
    address.private.get("footing").is_some()
}

#[derive(Clone, PartialEq)]
pub struct Walk {
    pub lesson: &'static Lesson,
    index: usize,
    pub footing: Footing,
    /// What the teacher had made of the page before a reload.
    resumed: Option<Params>,
    /// Goes up whenever the page has to open afresh.
    pub opening: u32,
}

impl Walk {
    pub fn open(lesson: &'static Lesson, address: &mut AddressReader) -> Self {
        let number = address.number("step", 1..=lesson.steps.len() as i64).unwrap_or(1);
        let footing = address.named("footing").unwrap_or(Footing::OnPath);
        let resumed = address.params.get(GUEST).filter(|_| footing != Footing::OnPath).map(Params::parse);
        Self { lesson, index: number as usize - 1, footing, resumed, opening: 0 }
    }

    /// A link leads to the step. What was played there is kept only for a reload.
    pub fn link(&self) -> PageAddress {
        let mut link = PageAddress::of(self.lesson.step_params(self.number()));
        link.private = Params::default().unless("footing", &self.footing.name(), Footing::OnPath.name());
        link
    }

    pub fn page_address(&self) -> Address {
        let params = self.resumed.as_ref().unwrap_or(&self.step().params).clone();
        let private = Params::default().flag(AFRESH, self.resumed.is_none());
        Address { route: self.lesson.page.route.into(), params, private, ..Address::default() }
    }

    pub fn step(&self) -> &'static Step {
        &self.lesson.steps[self.index]
    }

    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn is_last(&self) -> bool {
        self.number() == self.lesson.steps.len()
    }

    pub fn cue(&self) -> Option<Command> {
        self.step().cue.filter(|_| self.footing == Footing::OnPath)
    }

    pub fn covers(&self) -> &'static str {
        if self.footing == Footing::Exploring { "" } else { self.step().covers }
    }

    /// A page that is as the new step wants it stays open, and so does not flicker.
    fn go_to(&mut self, index: usize) {
        let (old, new) = (self.step(), &self.lesson.steps[index]);
        let is_still = self.footing == Footing::OnPath && old.cue.is_none() && new.cue.is_none();
        if !is_still || old.params != new.params {
            self.opening += 1;
        }
        self.index = index;
        self.footing = Footing::OnPath;
        self.resumed = None;
    }

    pub fn forward(&mut self) {
        if !self.is_last() {
            self.go_to(self.index + 1);
        }
    }

    pub fn back(&mut self) {
        if self.index > 0 {
            self.go_to(self.index - 1);
        }
    }

    pub fn return_to_path(&mut self) {
        self.go_to(self.index);
    }

    pub fn play(&mut self) {
        if self.footing == Footing::OnPath {
            self.footing = Footing::Playing;
        }
    }

    pub fn explore(&mut self) {
        self.footing = Footing::Exploring;
    }

    /// Says whether the key was the lesson's. Off the path, the arrows are the page's.
    pub fn press(&mut self, key: &str) -> bool {
        if self.footing != Footing::OnPath && !is_clicker(key) {
            return false;
        }
        match Command::of_key(key) {
            // The class has to see a question again before it gets the answer.
            _ if self.footing == Footing::Exploring => self.return_to_path(),
            Some(Command::Forward) => self.forward(),
            Some(Command::Back) => self.back(),
            _ => return false,
        }
        true
    }
}
