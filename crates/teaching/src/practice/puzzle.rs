//! What a kind of question makes from its dice.

use super::dice::Dice;
use super::figure::Figure;
use super::form::Form;
use super::topic::Level;
use homework::catalogue::Reason;
use homework::links::Link;

/// A known way to a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What went wrong.
    pub title: &'static str,
    /// What is right.
    pub explanation: &'static str,
}

impl From<Reason> for Mistake {
    fn from(Reason { title, explanation, .. }: Reason) -> Self {
        Self { title, explanation }
    }
}

/// The answer that a mistake gives.
pub(super) struct Trap {
    pub(super) answer: String,
    pub(super) mistake: Mistake,
}

impl Mistake {
    pub(super) fn gives(self, answer: impl ToString) -> Trap {
        Trap { answer: answer.to_string(), mistake: self }
    }
}

/// Its answers are spelled as its form reads them.
pub(super) struct Puzzle {
    pub(super) given: String,
    pub(super) figures: Vec<Figure>,
    pub(super) asked: String,
    pub(super) form: Form,
    /// Never empty. The first is the one that the solution finds.
    pub(super) right: Vec<String>,
    /// The likeliest first. One that happens to give a right answer is never met.
    pub(super) traps: Vec<Trap>,
    pub(super) working: Vec<String>,
    pub(super) working_figure: Option<Figure>,
    pub(super) link: Link,
}

pub(super) struct Kind {
    pub(super) title: &'static str,
    pub(super) level: Level,
    /// Gives `None` where the dice fall on a dull or ambiguous question. They are then thrown again.
    pub(super) make: fn(&mut Dice) -> Option<Puzzle>,
}
