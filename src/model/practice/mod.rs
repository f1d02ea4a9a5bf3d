//! Practice questions. Each is generated from a seed and answered by the model. Start at `question.rs`.
//!
//! ```
//! use common_programs::model::practice::{Mark, Question, Topic};
//! let question = Question::new(Topic::Search, 7);
//! assert_eq!(question.mark(question.answer())?, Mark::Right);
//! assert!(question.mark("no idea").is_err());
//! # Ok::<(), common_programs::model::InputError>(())
//! ```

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
