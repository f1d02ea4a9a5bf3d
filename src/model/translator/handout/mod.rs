//! A text as a handout for a class: glosses only under the words that are new to it, and those words listed beneath.
//!
//! ```
//! use common_programs::model::translator::handout::{Handout, KnownWords};
//! use common_programs::model::translator::{Glossary, Translation};
//! let translation = Translation::new("gou aeu".into(), Glossary::parse("gou,I\naeu,get"));
//! let handout = Handout::new(&translation, &KnownWords::read("gou", &translation));
//! assert_eq!(handout.new_words().map(|word| word.word.as_str()).collect::<Vec<_>>(), ["aeu"]);
//! ```

mod contents;
mod credit;
mod known;
mod optional;
mod settings;

pub use contents::{Handout, Term};
pub(super) use contents::{Item, Standing};
pub(super) use credit::CEDICT_CREDIT;
pub use known::KnownWords;
pub use settings::{Blank, Paper, Settings, Sheet};
