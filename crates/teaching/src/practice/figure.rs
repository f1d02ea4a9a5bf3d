//! What a question or its solution shows, for the page to draw.

use exercises::clock::Marble;
use exercises::crime::Clue;
use exercises::guessing::{Answer, Range};

/// A row of marbles: a tray, the reservoir or an orbit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rail {
    /// Its name.
    pub label: String,
    /// The marbles, from the first in.
    pub marbles: Vec<Marble>,
    /// How many more it has room for.
    pub room: usize,
}

/// A word or phrase, and the English that goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The word or phrase.
    pub head: String,
    /// Its senses, in order.
    pub senses: Vec<String>,
}

/// A picture. It is not `non_exhaustive`, so that a new one cannot go undrawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Rows of marbles.
    Rails(Vec<Rail>),
    /// The reservoir from its front, with its places numbered.
    Places(Vec<Marble>),
    /// Line-ups, and how many perpetrators each holds.
    Clues(Vec<Clue>),
    /// A glossary.
    Glossary(Vec<Entry>),
    /// A text as columns, with any English beneath them.
    Columns(Vec<Entry>),
    /// Guesses, and what was said of each.
    Dialogue(Vec<(i64, Answer)>),
    /// What was still possible before each guess of a search.
    Narrowing(Vec<Range>),
    /// A program, in pseudocode.
    Code(String),
    /// What a program printed: spaces and hashes.
    Picture(String),
    /// Pictures to choose from.
    PictureChoices(Vec<String>),
    /// Statements to choose from.
    Choices(Vec<&'static str>),
}
