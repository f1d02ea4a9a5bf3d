//! What a lesson is made of.

use crate::hooks::playback::Command;
use crate::widgets::PageInfo;
use base::params::Params;
use strum::{IntoStaticStr, VariantArray};

pub const ROUTE: &str = "lesson";

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Say,
    Ask,
    /// To the question of the step before.
    Answer,
}

/// A likely wrong answer.
pub struct Slip {
    pub answer: &'static str,
    /// What lies behind it, and what helps.
    pub remedy: &'static str,
}

pub struct Step {
    pub kind: Kind,
    pub words: &'static str,
    /// What the page opens with.
    pub params: Params,
    /// What the page then does by itself.
    pub cue: Option<Command>,
    /// The parts of the page that would give the answer away, by their names in `style/lesson-pages.css`.
    pub covers: &'static str,
    pub seconds: u32,
    /// These two are for the teacher alone.
    pub notes: Vec<&'static str>,
    pub slips: Vec<Slip>,
}

pub struct Lesson {
    pub name: &'static str,
    pub page: &'static PageInfo,
    pub title: &'static str,
    pub about: &'static str,
    /// What the class has to know already.
    pub before: &'static str,
    pub goals: Vec<&'static str>,
    /// What the class can do next.
    pub after: Vec<&'static str>,
    /// The topic on the practice page.
    pub practice: Option<&'static str>,
    /// At least one.
    pub steps: Vec<Step>,
}

impl Lesson {
    pub fn minutes(&self) -> u32 {
        let seconds: u32 = self.steps.iter().map(|step| step.seconds).sum();
        (seconds + 30) / 60
    }

    pub fn params(&self) -> Params {
        Params::default().with("name", &self.name)
    }

    /// Steps are numbered from 1.
    pub fn step_params(&self, number: usize) -> Params {
        self.params().with("step", &number)
    }

    /// The notes lead back to the step with this number.
    pub fn notes_params(&self, number: usize) -> Params {
        self.params().unless("step", &number, "1").with("view", &"notes")
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
