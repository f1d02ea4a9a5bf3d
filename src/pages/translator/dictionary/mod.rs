//! The dictionary that stands behind every document's glossary: loading it, keeping it, and its card.

pub mod card;
mod hosted;
pub mod keeper;
pub mod state;
