//! Writing linguists' examples out.

mod choosing;
mod html;
mod latex;
mod plain;
mod rows;

pub(super) use html::{EXAMPLE_STYLE, abbreviation_list, example_block};
