//! From a text and its glossary to columns, each with its gloss.

pub(super) mod blocks;
pub(super) mod coverage;
pub(super) mod cursor;
pub(super) mod look_up;
pub(super) mod neighbours;
pub(super) mod order;
pub(super) mod segmenting;
pub(super) mod senses;
pub(super) mod translation;
pub(super) mod word;
