//! A zip archive's entries, one by one.

use crate::allowance::Allowance;
use crate::entry_names::entry_names;
use crate::refusal::Refusal;
use std::io::Cursor;
use zip::ZipArchive;
use zip::result::ZipError;

/// Only its table of contents, which comes last, tells which of these a zip is.
const KIND: &str = "zip archive, workbook or Word file";

/// A zip in memory.
pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// A file in an archive.
pub struct Entry {
    /// Its path, with `/` between folders.
    pub name: String,
    index: usize,
}

impl<'a> Archive<'a> {
    /// Reads its directory, and unpacks nothing yet.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(refusal)
    }

    /// The files that a person put in: no folders, and none of the hidden files that systems add.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (index, name) in entry_names(&self.0).into_iter().enumerate() {
            // Some Windows programs write their own separator.
            let name = name.replace('\\', "/");
            if !name.is_empty() && !name.ends_with('/') && !name.split('/').any(is_hidden) {
                entries.push(Entry { name, index });
            }
        }
        entries
    }

    /// The entry with this path, in any letter case.
    pub(super) fn find(&self, name: &str) -> Option<Entry> {
        self.entries().into_iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
    }

    /// An entry's bytes, which count against the allowance.
    pub fn unpack(&mut self, entry: &Entry, allowance: &mut Allowance) -> Result<Vec<u8>, Refusal> {
        allowance.unpack(self.0.by_index(entry.index).map_err(refusal)?, KIND)
    }

    /// What the entry says that it unpacks to, which need not be true.
    pub fn claimed_size(&self, entry: &Entry) -> u64 {
        self.0.by_index_data(entry.index).map_or(0, |data| data.size())
    }

    /// Checks the size of all that is in the archive, before it goes to a library that would unpack without a limit.
    pub(super) fn check_size(&mut self, allowance: &mut Allowance) -> Result<(), Refusal> {
        for index in 0..self.0.len() {
            allowance.unpack(self.0.by_index(index).map_err(refusal)?, KIND)?;
        }
        Ok(())
    }
}

/// Whether this is a file or folder that a system adds.
pub fn is_hidden(name: &str) -> bool {
    let is_dot_file = name.starts_with('.') && !matches!(name, "." | "..");
    // Office keeps `~$list.xlsx` beside an open `list.xlsx`.
    is_dot_file || name.starts_with("~$") || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

fn refusal(error: ZipError) -> Refusal {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => Refusal::Password,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Refusal::OtherArchive,
        _ => Refusal::Damaged(KIND),
    }
}
