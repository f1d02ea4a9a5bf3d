//! The part of reading that is the same for every exercise: lines, their words, and what is only noise.

mod crash;
mod items;
mod line;
mod noise;
mod sorting;
mod tidy;
mod tokens;

pub(super) use crash::Crash;
pub use items::numbers_in;
pub(super) use items::{Item, Vocabulary};
pub(super) use line::{Line, MAX_LINE_BYTES, shape};
pub(super) use sorting::lines_of;
pub(super) use tidy::Tidied;
pub use tidy::plain_line;
pub(super) use tokens::Tokens;
