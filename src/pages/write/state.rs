//! The program on screen, whose it is, and what has been asked of it.

use super::drafts::Drafts;
use super::runs::Runs;
use super::subject::Subject;
use crate::hooks::address::PageAddress;
use base::address::AddressReader;
use base::params::Params;
use base::shared::Shared;
use homework::assignment::Assignment;
use homework::python::{Job, Watched};

/// Marks an address that this page wrote, so that its copy of the code never stands in for what is kept.
const OWN: &str = "own";

/// Where the drafts last.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub read: fn(Subject) -> Drafts,
    /// Says whether they were stored.
    pub write: fn(Subject, &Drafts) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Own,
    Link,
    /// It is kept among the earlier versions.
    EditedLink,
}

pub struct State {
    pub subject: Subject,
    /// It holds only under its own program's tab.
    linked_assignment: Option<Shared<Assignment>>,
    pub source: Shared<str>,
    pub origin: Origin,
    shelf: Shelf,
    pub drafts: Drafts,
    /// What the shelf has refused lasts as long as the page.
    unstored: Vec<(Subject, Drafts)>,
    /// What is being run.
    pub job: Option<Shared<Job>>,
    job_source: Shared<str>,
    /// What the student has typed, if the run is by hand.
    typed: Option<Vec<Option<String>>>,
    seed: u32,
    pub runs: Option<Runs>,
    pub files_opening: usize,
    /// Run was pressed while a file was on its way, and is meant for that.
    is_run_due: bool,
    pub failure: Option<String>,
    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader, shelf: Shelf) -> Self {
        let subject = address.read("program", Subject::from_name).unwrap_or(Subject::FIRST);
        let drafts = (shelf.read)(subject);
        let own = drafts.own.clone().unwrap_or(subject.starter().into());
        let is_own_address = address.params.get(OWN).is_some() && drafts.own.is_some();
        let linked = address.text("source").filter(|source| *source != own && !is_own_address);
        Self {
            subject,
            linked_assignment: subject
                .program()
                .and_then(|program| crate::hooks::assignment::read(&mut address, program)),
            origin: if linked.is_some() { Origin::Link } else { Origin::Own },
            source: linked.unwrap_or(own).as_str().into(),
            shelf,
            drafts,
            unstored: Vec::new(),
            job: None,
            job_source: "".into(),
            typed: None,
            seed: 0,
            runs: None,
            files_opening: 0,
            is_run_due: false,
            failure: None,
            problems: address.problems,
        }
    }

    pub fn link(&self) -> PageAddress {
        let mut link = PageAddress::of(Params::default().with("program", &self.subject.name()));
        if let Some(assignment) = self.linked_assignment() {
            link = link.with_assignment(assignment);
        }
        link.private = link.private.flag(OWN, self.origin == Origin::Own && self.is_stored());
        link.with_text("source", &self.source, if self.origin == Origin::Own { self.subject.starter() } else { "" })
    }

    fn linked_assignment(&self) -> Option<&Assignment> {
        self.linked_assignment.as_deref().filter(|assignment| Some(assignment.program) == self.subject.program())
    }

    pub fn assignment(&self) -> Option<Assignment> {
        self.linked_assignment().cloned().or_else(|| self.subject.program().map(Assignment::standard))
    }

    pub fn is_stored(&self) -> bool {
        self.unstored.iter().all(|(subject, _)| *subject != self.subject)
    }

    /// In any exercise.
    pub fn has_unstored_code(&self) -> bool {
        !self.unstored.is_empty()
    }

    fn read_drafts(&mut self) {
        let unstored = self.unstored.iter().find(|(subject, _)| *subject == self.subject);
        self.drafts = unstored.map_or_else(|| (self.shelf.read)(self.subject), |(_, drafts)| drafts.clone());
    }

    fn change_drafts(&mut self, change: impl FnOnce(&mut Drafts)) {
        self.read_drafts();
        change(&mut self.drafts);
        self.unstored.retain(|(subject, _)| *subject != self.subject);
        if !(self.shelf.write)(self.subject, &self.drafts) {
            self.unstored.push((self.subject, self.drafts.clone()));
        }
    }

    pub fn show_own(&mut self) {
        self.read_drafts();
        (self.source, self.origin) = (self.drafts.own.as_deref().unwrap_or(self.subject.starter()).into(), Origin::Own);
    }

    pub fn follow_other_tab(&mut self) {
        let before = self.drafts.own.clone();
        self.read_drafts();
        // Where storage has been cleared, the code on screen is the last copy.
        if self.origin == Origin::Own && self.drafts.own.is_some() && self.drafts.own != before {
            self.show_own();
        }
    }

    pub fn choose(&mut self, subject: Subject) {
        if subject != self.subject {
            (self.subject, self.job, self.runs, self.failure, self.is_run_due) = (subject, None, None, None, false);
            self.show_own();
        }
    }

    pub fn edit(&mut self, text: String) {
        let (before, origin) = (std::mem::replace(&mut self.source, text.as_str().into()), self.origin);
        self.change_drafts(|drafts| match origin {
            Origin::Own => drafts.edit(&before, &text),
            Origin::Link => drafts.set_aside(&text, None),
            Origin::EditedLink => drafts.set_aside(&text, Some(&before)),
        });
        self.origin = if origin == Origin::Own { origin } else { Origin::EditedLink };
        self.runs.iter_mut().for_each(|runs| runs.stepper.is_playing = false);
    }

    /// Makes it the student's own.
    pub fn replace(&mut self, text: String) {
        self.change_drafts(|drafts| drafts.replace(&text));
        self.show_own();
    }

    pub fn take_file(&mut self, read: Result<String, String>) {
        self.files_opening -= 1;
        self.failure = read.map(|text| self.replace(text)).err();
        if self.files_opening == 0 && std::mem::take(&mut self.is_run_due) && self.failure.is_none() {
            self.start();
        }
    }

    pub fn run_tests(&mut self, seed: u32) {
        (self.typed, self.seed) = ((self.subject == Subject::Art).then(Vec::new), seed);
        self.start();
    }

    pub fn run_by_hand(&mut self, seed: u32) {
        (self.typed, self.seed) = (Some(Vec::new()), seed);
        self.start();
    }

    /// `None` ends the input.
    pub fn type_line(&mut self, line: Option<String>) {
        self.typed.get_or_insert_default().push(line);
        self.job = Some(Shared::new(self.job_for(&self.job_source)));
    }

    fn start(&mut self) {
        (self.is_run_due, self.failure) = (self.files_opening > 0, None);
        self.job = (!self.is_run_due).then(|| Shared::new(self.job_for(&self.source)));
        self.job_source = self.source.clone();
    }

    fn job_for(&self, source: &str) -> Job {
        let (source, seed, test) = (source.into(), self.seed, self.runs.as_ref().map_or(0, |runs| runs.test));
        match (self.assignment(), self.typed.clone()) {
            (Some(assignment), None) => Job::Tests { assignment, source, seed },
            (Some(assignment), Some(typed)) => Job::ByHand { assignment, test, source, typed, seed },
            (None, typed) => Job::Art { source, typed: typed.unwrap_or_default(), seed },
        }
    }

    pub fn stop(&mut self) {
        (self.job, self.runs, self.is_run_due) = (None, None, false);
    }

    pub fn finish(&mut self, outcome: Result<Vec<Watched>, String>, may_play: bool) {
        let test = self.runs.as_ref().map_or(0, |runs| runs.test);
        self.stop();
        match outcome {
            Ok(all) => self.runs = Runs::new(all, test, may_play),
            Err(failure) => self.failure = Some(failure),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.is_run_due
    }

    /// Whether the runs are of other code than is on screen.
    pub fn is_stale(&self) -> bool {
        *self.job_source != *self.source
    }
}
