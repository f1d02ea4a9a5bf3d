//! The files of a class, and the limits on them.

use super::loading::RESULTS_FILE;
use base::InputError;
use unicode_normalization::UnicodeNormalization;

/// The most that a class's files may have, packed or unpacked.
pub const MAX_CLASS_BYTES: usize = 200 * 1024 * 1024;
/// The most files that a class may have.
pub const MAX_CLASS_FILES: usize = 20_000;
/// The most that one of a student's files may have. [`check_file_size`] knows the exceptions.
pub const MAX_FILE_BYTES: usize = 10 * 1024 * 1024;

/// A file that was handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedFile {
    /// Folders and a name, with `/` between them. It never leads out of the folder that it is taken from.
    pub path: String,
    /// What is in it, or why that cannot be had.
    pub content: Result<Vec<u8>, String>,
}

impl HandedFile {
    /// A file. Its path loses any root, drive and `..`, and its accents are composed, which macOS does not do.
    pub fn new(path: &str, bytes: Vec<u8>) -> Self {
        Self { path: confined(path), content: Ok(bytes) }
    }

    /// The last part of its path.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

pub(super) fn confined(path: &str) -> String {
    let path: String = path.nfc().filter(|character| !character.is_control()).collect();
    let is_drive = |part: &str| part.len() == 2 && part.ends_with(':');
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..") && !is_drive(part));
    parts.collect::<Vec<_>>().join("/")
}

/// Refuses a class of so many files and bytes, if that is past a limit.
///
/// # Errors
///
/// If there are too many files or bytes.
pub fn check_limits(files: usize, bytes: u64) -> Result<(), InputError> {
    if files > MAX_CLASS_FILES {
        Err(InputError::new("There are more than 20,000 files, which is the limit for a class."))
    } else if bytes > MAX_CLASS_BYTES as u64 {
        Err(too_large())
    } else {
        Ok(())
    }
}

/// Refuses one file of so many bytes. A zip or a results file may hold a whole class, and so be as large as one.
///
/// # Errors
///
/// If it is too large. The reason is meant to stand in place of the file's content.
pub fn check_file_size(path: &str, bytes: u64) -> Result<(), String> {
    let megabytes = most_bytes(path) >> 20;
    let is_too_large = bytes > most_bytes(path) as u64;
    if is_too_large { Err(format!("The file is larger than the limit of {megabytes} MB.")) } else { Ok(()) }
}

fn most_bytes(path: &str) -> usize {
    if zip_stem(path).is_some() || path.ends_with(RESULTS_FILE) { MAX_CLASS_BYTES } else { MAX_FILE_BYTES }
}

pub(super) fn zip_stem(path: &str) -> Option<&str> {
    path.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("zip")).map(|(stem, _)| stem)
}

/// The name of the zip or folder that the files came in, or nothing if any is loose.
pub(super) fn download_of(files: &[HandedFile]) -> String {
    let is_loose = |file: &HandedFile| !file.path.contains('/') && zip_stem(&file.path).is_none();
    let first = files.first().filter(|_| !files.iter().any(is_loose));
    first.and_then(|file| file.path.split('/').next()).unwrap_or_default().into()
}

pub(super) fn too_large() -> InputError {
    InputError::new("Unpacked, the files have more than 200 MB, which is the limit for a class.")
}
