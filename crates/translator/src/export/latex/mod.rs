//! LaTeX, in which every character of the text must reach the PDF.

mod escaping;
mod fonts;
mod pairs;
mod preamble;

pub(super) use escaping::{cell, escaped};
pub(super) use pairs::{Latex, WIDEST_PAIR, write_gloss};
pub(super) use preamble::{DOCUMENT_END, Preamble, cedict_comment};
