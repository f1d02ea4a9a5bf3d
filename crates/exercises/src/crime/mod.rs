//! Three-of-a-crime: find which three of seven suspects did it. Start at `examples/crime.rs`.

mod deal;
mod deduction;
mod evidence;
mod game;
mod hint;
mod moves;
mod notebook;
mod player;
#[path = "../../../../examples/crime.rs"]
#[allow(dead_code, reason = "only its parts are used here")]
mod textbook;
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
pub const TEXTBOOK_SOURCE: &str = include_str!("../../../../examples/crime.rs");
