//! The question on screen, what has been tried on it, and its form in the address.

use super::paper_settings::PaperSettings;
use super::progress::Progress;
use crate::hooks::address::PageAddress;
use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use std::rc::Rc;
use strum::{IntoStaticStr, VariantArray};
use teaching::practice::{Level, Mark, Question, Topic};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Question,
    Paper,
}

/// How much of the solution is in the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disclosed {
    Nothing,
    /// Folded away, for one whose answer could not be read and who may be stuck.
    Offered,
    Shown,
}

/// An answer that was marked.
struct Attempt {
    typed: String,
    mark: Mark,
}

pub struct State {
    pub view: View,
    pub question: Rc<Question>,
    pub draft: String,
    /// Why the draft could not be read.
    pub refusal: Option<InputError>,
    pub solution: Disclosed,
    pub progress: Progress,
    pub paper: PaperSettings,
    /// Counts the questions and solutions that the user has brought on screen.
    pub news: u32,
    pub problems: Vec<String>,
    attempt: Option<Attempt>,
    /// The progress before it was forgotten.
    forgotten: Option<Params>,
    next_level: Level,
    earlier: Vec<Rc<Question>>,
}

impl State {
    pub fn open(mut address: AddressReader, progress: Progress, new_seed: u32) -> Self {
        let topic = address.named("topic").unwrap_or(Topic::Clock);
        let question = match address.number("seed", 0..=i64::MAX) {
            Some(seed) => Question::new(topic, seed as u64),
            None => Question::at_level(topic, progress.level_reached(topic), new_seed),
        };
        let typed = address.text("typed").unwrap_or_default();
        let draft = address.text("draft").unwrap_or_else(|| typed.clone());
        let attempt = question.mark(&typed).ok().map(|mark| Attempt { typed, mark });
        Self {
            view: address.named("view").unwrap_or(View::Question),
            solution: if address.flag("solution") || attempt.is_some() { Disclosed::Shown } else { Disclosed::Nothing },
            paper: PaperSettings::read(&mut address, new_seed),
            forgotten: address.params.get("forgotten").map(Params::parse),
            next_level: question.level(),
            question: question.into(),
            refusal: None,
            news: 0,
            problems: address.problems,
            earlier: Vec::new(),
            draft,
            attempt,
            progress,
        }
    }

    /// What was tried, and what has been typed since, comes back with a reload, but is never shared.
    pub fn link(&self) -> PageAddress {
        let mut params =
            Params::default().with("topic", &self.question.topic().name()).with("seed", &self.question.seed());
        if self.view == View::Paper {
            params = params.with("view", &self.view.name()).and(&self.paper.params());
        }
        let typed = self.attempt.as_ref().map_or("", |attempt| &attempt.typed);
        let private = Params::default()
            .unless("typed", &typed, "")
            .unless("draft", &self.draft, typed)
            .with_optional("forgotten", self.forgotten.as_ref())
            .flag("solution", self.solution == Disclosed::Shown);
        PageAddress { private, writes_at_once: true, ..PageAddress::of(params) }
    }

    pub fn mark(&self) -> Option<Mark> {
        self.attempt.as_ref().map(|attempt| attempt.mark)
    }

    pub fn edit(&mut self, draft: String) {
        self.draft = draft;
        self.refusal = None;
    }

    pub fn submit(&mut self) {
        let marked = self.question.mark(&self.draft);
        self.refusal = marked.clone().err();
        self.attempt = marked.ok().map(|mark| Attempt { typed: self.draft.clone(), mark });
        if self.attempt.is_some() {
            self.show_solution();
        } else if self.solution == Disclosed::Nothing && !self.draft.trim().is_empty() {
            self.solution = Disclosed::Offered;
        }
    }

    /// With no right answer before it, the question counts as missed.
    pub fn show_solution(&mut self) {
        let topic = self.question.topic();
        let reached = self.progress.level_reached(topic);
        self.progress.count(&self.question, self.mark() == Some(Mark::Right));
        if self.question.level() == reached {
            self.next_level = self.progress.level_reached(topic);
        }
        self.solution = Disclosed::Shown;
        self.refusal = None;
        self.news += 1;
    }

    pub fn forget(&mut self) {
        if !self.progress.is_empty() {
            self.forgotten = Some(self.progress.replace(Params::default()));
        }
    }

    /// Until another answer has counted, forgetting can be undone.
    pub fn can_remember(&self) -> bool {
        self.forgotten.is_some() && self.progress.is_empty()
    }

    pub fn remember(&mut self) {
        if let Some(record) = self.forgotten.take().filter(|_| self.progress.is_empty()) {
            self.progress.replace(record);
        }
    }

    pub fn next(&mut self, seed: u32) {
        self.choose_level(self.next_level, seed);
        self.news += 1;
    }

    pub fn choose_level(&mut self, level: Level, seed: u32) {
        self.go_on_to(Question::at_level(self.question.topic(), level, seed));
    }

    pub fn choose_topic(&mut self, topic: Topic, seed: u32) {
        if topic != self.question.topic() {
            self.go_on_to(Question::at_level(topic, self.progress.level_reached(topic), seed));
        }
    }

    /// Hides the solution, or else returns to the question before.
    pub fn back(&mut self) {
        let question = if self.solution == Disclosed::Shown { Some(self.question.clone()) } else { self.earlier.pop() };
        if let Some(question) = question {
            self.ask(question);
            self.news += 1;
        }
    }

    fn go_on_to(&mut self, question: Question) {
        self.earlier.push(self.question.clone());
        self.ask(question.into());
    }

    fn ask(&mut self, question: Rc<Question>) {
        self.next_level = question.level();
        self.question = question;
        self.edit(String::new());
        self.attempt = None;
        self.solution = Disclosed::Nothing;
    }
}
