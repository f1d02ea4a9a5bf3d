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

pub use super::text::MAX_FILE_BYTES;
pub use charset::Charset;
pub use file_text::{FileText, Preference};
pub use packing::pack;
pub use read::read_file;
// For the files of a class.
pub(super) use {allowance::Allowance, archive::Archive, archive::is_hidden};
// For the deprecated decoder.
pub(super) use {
    damage::{is_mostly_utf8, is_noise},
    kind::Kind,
    plain::{detector_of, tidy},
    refusal::Refusal,
};
