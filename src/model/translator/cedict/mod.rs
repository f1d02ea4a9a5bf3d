//! CC-CEDICT, whose lines read `說 说 [shuo1] /to speak; to talk/to explain/`.

mod definition;
mod dictionary;
mod entry;
mod pinyin;

pub(super) use dictionary::Dictionary;
pub(super) use entry::Entry;
