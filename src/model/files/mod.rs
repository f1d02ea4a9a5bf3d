//! From a file's bytes to its text: plain text in any common encoding, workbooks, Word files, zip and gzip.

mod allowance;
mod archive;
mod cell;
mod charset;
mod damage;
mod document;
mod file_text;
mod kind;
mod ods_size;
mod plain;
mod read;
mod refusal;
mod table;
mod workbook;
mod xml;

pub use super::text::MAX_FILE_BYTES;
pub use charset::Charset;
pub use file_text::{FileText, Preference};
pub use read::read_file;
