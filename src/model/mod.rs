//! One module a program, and what they share: reading text, reporting bad input, and long work.

pub mod art;
pub mod assignment;
pub mod check;
pub mod class;
pub mod clock;
pub mod code;
pub mod crime;
pub mod files;
pub mod guessing;
pub mod links;
pub mod names;
pub mod practice;
pub mod text;
pub mod translator;

#[deprecated(note = "kept for programs written against 1.0; docs/architecture.md names what replaces each item")]
mod deprecated;
mod input_error;
mod resumable;
#[cfg(test)]
mod seeded;

#[allow(deprecated, reason = "released paths")]
pub use deprecated::{in_pieces::InPieces, named::Named};
pub use input_error::InputError;
pub use resumable::Resumable;

use resumable::share;
