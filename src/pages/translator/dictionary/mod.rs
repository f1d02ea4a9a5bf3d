//! The dictionary that stands behind every document's glossary: loading it, keeping it, and its card.

pub mod card;
mod download;
pub mod keeper;
pub mod state;
