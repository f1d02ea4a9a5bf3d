//! The part of reading that is the same for every exercise: lines, their words, and what is only noise.

mod crash;
mod excerpts;
mod items;
mod line;
mod noise;
mod sorting;
mod tidy;
mod tokens;
mod user_names;

pub(crate) use crash::Crash;
pub(crate) use excerpts::{Excerpt, excerpts};
pub use items::numbers_in;
pub(crate) use items::{Item, Vocabulary};
pub(crate) use line::{Line, refuse_long_lines, shape};
pub(crate) use sorting::lines_of;
pub(crate) use tidy::Tidied;
pub use tidy::plain_line;
pub(crate) use tokens::Tokens;
pub use user_names::without_user_names;
