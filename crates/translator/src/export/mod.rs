//! Writing a translation or a glossary out.

mod examples;
mod exporter;
mod format;
mod glossary;
mod handout;
mod html;
mod latex;
mod list;
mod plain;
mod style;
mod writer;

pub use exporter::Exporter;
pub use format::Format;
pub use glossary::GlossaryExport;
pub(crate) use html::{PAGE_END, bare_page_start, language_attribute};
pub use list::ListExport;
pub use writer::Export;
