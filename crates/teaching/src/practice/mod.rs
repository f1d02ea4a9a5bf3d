//! Practice questions. Each is generated from a seed and answered by the model. Start at `question.rs`.

mod dice;
mod figure;
mod form;
mod kinds;
mod paper;
mod paraphrase;
mod puzzle;
mod question;
#[cfg(test)]
mod textbook_tests;
mod topic;

pub use figure::{Entry, Figure, Rail};
pub use form::{Form, choice_letter};
pub use paper::{MAX_QUESTIONS, MAX_VERSIONS, Version, paper};
pub use puzzle::Mistake;
pub use question::{Mark, Question};
pub use topic::{Level, Topic};
