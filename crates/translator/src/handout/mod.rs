//! A text as a handout for a class: glosses only under the words that are new to it, and those words listed beneath.

mod contents;
mod credit;
mod known;
mod look;
mod optional;
mod settings;

pub use contents::{Handout, Term};
pub(super) use contents::{Item, Standing};
pub(super) use credit::CEDICT_CREDIT;
pub use known::KnownWords;
pub use look::{Look, SIZES};
pub use settings::{Blank, Paper, Settings, Sheet};
