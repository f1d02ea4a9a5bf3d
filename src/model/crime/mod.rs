//! Three-of-a-crime: find which three of seven suspects did it. Start at `textbook.rs`.
//!
//! ```
//! use common_programs::model::crime::{Game, Move, Player};
//! let mut game = Game::new(7, &[Player::Detective])?;
//! while game.outcome().is_none() {
//!     game.play(Move::Pass)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(0));
//! # Ok::<(), common_programs::model::InputError>(())
//! ```

mod deal;
mod deduction;
mod evidence;
mod game;
mod hint;
mod moves;
mod notebook;
mod player;
#[cfg_attr(not(test), allow(dead_code, reason = "the model uses its parts, and only the tests play its whole game"))]
#[allow(clippy::needless_range_loop, reason = "a class counts with i, j and k")]
pub(super) mod textbook;
#[cfg(test)]
mod textbook_tests;
mod trio;

pub use deduction::Hint;
pub use evidence::{Accusation, Clue, Evidence, Fact, Judgement};
pub use game::{Game, MAX_SEATS, Outcome};
pub use hint::hint;
pub use moves::Move;
pub use notebook::{Mark, Notebook};
pub use player::Player;
pub use trio::{Suspect, Trio, names};

/// The exercise as a student would write it, for showing to a class.
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");
