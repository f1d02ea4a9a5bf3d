//! The writer for each format.

use super::{html, latex, plain};
use crate::examples::Examples;
use crate::export::format::Format;

impl Examples {
    /// The examples with their free translations, and then the list of abbreviations.
    pub fn export(&self, format: Format) -> String {
        match format {
            Format::Text { width } => plain::text_file(self, width),
            Format::TabbedTable => plain::tabbed_table(self),
            Format::Table => html::tables(self),
            Format::Html => html::page(self),
            Format::Latex => latex::document(self),
        }
    }
}
