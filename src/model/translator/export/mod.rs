//! Writing a translation or a glossary out.

mod document;
mod examples;
mod format;
mod glossary;
mod handout;
mod html;
mod latex;
mod list;
mod plain;
mod style;
mod writer;

pub use document::Document;
pub use format::Format;
pub use glossary::GlossaryExport;
pub use list::ListExport;
pub use writer::Export;
