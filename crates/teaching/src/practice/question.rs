//! One question: what it shows, how it is marked, and its solution.

use super::dice::Dice;
use super::figure::Figure;
use super::form::Form;
use super::kinds::{kind_of, seed_at_level};
use super::puzzle::{Kind, Mistake, Puzzle};
use super::topic::{Level, Topic};
use base::InputError;
use homework::links::Link;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is right.
    Right,
    /// It is wrong, perhaps in a known way.
    Wrong(Option<Mistake>),
}

/// A question, wholly fixed by its topic and its seed.
pub struct Question {
    topic: Topic,
    seed: u64,
    kind: &'static Kind,
    pub(super) puzzle: Puzzle,
}

impl Question {
    /// The question with this seed.
    pub fn new(topic: Topic, seed: u64) -> Self {
        let kind = kind_of(topic, seed);
        let mut dice = Dice::new(seed);
        loop {
            if let Some(puzzle) = (kind.make)(&mut dice) {
                return Self { topic, seed, kind, puzzle };
            }
        }
    }

    /// The first question of this level whose seed is at least `seed`.
    pub fn at_level(topic: Topic, level: Level, seed: u32) -> Self {
        Self::new(topic, seed_at_level(topic, level, seed))
    }

    /// Marks an answer as it was typed. One that cannot be read is refused, and is neither right nor wrong.
    ///
    /// # Errors
    ///
    /// If the text cannot be read as an answer to this question.
    pub fn mark(&self, typed: &str) -> Result<Mark, InputError> {
        let answer = self.puzzle.read(typed)?;
        if self.puzzle.right.contains(&answer) {
            return Ok(Mark::Right);
        }
        let trap = self.puzzle.traps.iter().find(|trap| trap.answer == answer);
        Ok(Mark::Wrong(trap.map(|trap| trap.mistake)))
    }

    /// Its topic.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How hard it is.
    pub fn level(&self) -> Level {
        self.kind.level
    }

    /// The name of its kind.
    pub fn title(&self) -> &'static str {
        self.kind.title
    }

    /// The words before its figures.
    pub fn given(&self) -> &str {
        &self.puzzle.given
    }

    /// What it shows.
    pub fn figures(&self) -> &[Figure] {
        &self.puzzle.figures
    }

    /// The words after its figures.
    pub fn asked(&self) -> &str {
        &self.puzzle.asked
    }

    /// What sort of answer it takes.
    pub fn form(&self) -> Form {
        self.puzzle.form
    }

    /// A right answer, as one would type it.
    pub fn answer(&self) -> &str {
        &self.puzzle.right[0]
    }

    /// The other answers that are marked right.
    pub fn other_answers(&self) -> &[String] {
        &self.puzzle.right[1..]
    }

    /// The steps of its solution.
    pub fn working(&self) -> &[String] {
        &self.puzzle.working
    }

    /// A picture of its solution.
    pub fn working_figure(&self) -> Option<&Figure> {
        self.puzzle.working_figure.as_ref()
    }

    /// The moment in the app that shows its solution.
    pub fn link(&self) -> &Link {
        &self.puzzle.link
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.topic == other.topic && self.seed == other.seed
    }
}
