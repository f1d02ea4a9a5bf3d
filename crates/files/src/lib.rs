//! From a file's bytes to its text: plain text in any common encoding, workbooks, Word files, zip and gzip.

mod allowance;
mod archive;
mod cell;
mod charset;
mod damage;
mod document;
mod entry_names;
mod file_text;
mod kind;
mod ods_size;
mod office;
mod packing;
mod plain;
mod read;
mod refusal;
mod sheet;
mod table;
mod workbook;
mod xml;

pub use allowance::Allowance;
pub use archive::{Archive, Entry, is_hidden};
pub use charset::Charset;
pub use file_text::{FileText, Preference};
pub use packing::pack;
pub use read::read_file;
pub use refusal::Refusal;
