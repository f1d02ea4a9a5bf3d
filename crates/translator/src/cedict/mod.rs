//! CC-CEDICT, whose lines read `說 说 [shuo1] /to speak; to talk/to explain/`.

mod definition;
mod entry;
mod index;
mod pinyin;
mod ranking;
mod reference;
mod situated;
mod usual;

pub(super) use entry::{Candidate, Entry};
pub(super) use index::Index;
pub(super) use ranking::Ranking;
pub(super) use situated::situated_senses;
