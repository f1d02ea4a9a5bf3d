//! Each exercise's program at one moment of its run: the line that is lit, what it did, and the variables.
//!
//! ```
//! use common_programs::model::code::{Mark, Notation, game};
//! use common_programs::model::guessing::{Game, Range};
//! let trace = game::asking(&Game::new(Range::between(1, 100)));
//! let rows = trace.listing.rows(Notation::Pseudo);
//! assert_eq!(rows.iter().find(|row| row.mark == Mark::Lit).unwrap().text, "ask “Is it mid?”");
//! assert_eq!(trace.value("mid"), Some("50"));
//! ```

pub mod art;
pub mod clock;
pub mod crime;
pub mod game;
pub mod guesser;
mod line;
mod listing;
mod place;
#[cfg(test)]
mod textbook_tests;
mod trace;
pub mod translator;

pub use listing::{Listing, Mark, Notation, Row};
pub use place::Place;
pub use trace::{Trace, Variable};
