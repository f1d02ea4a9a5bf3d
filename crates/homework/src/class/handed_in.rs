//! The files of a class, with every zip among them opened.

use base::InputError;
use base::text::quoted;
use files::{Allowance, Archive, Refusal, is_hidden};
use unicode_normalization::UnicodeNormalization;

/// The most that a class's files may have, packed or unpacked.
pub const MAX_CLASS_BYTES: usize = 200 * 1024 * 1024;
/// The most files that a class may have.
pub const MAX_CLASS_FILES: usize = 20_000;
/// A student's zip in a platform's zip, which someone has zipped again, lies this deep.
const MAX_DEPTH: usize = 3;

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

fn confined(path: &str) -> String {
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

fn too_large() -> InputError {
    InputError::new("Unpacked, the files have more than 200 MB, which is the limit for a class.")
}

/// The files, where each zip has become a folder of its name. Hidden files and `__MACOSX` are left out.
pub(super) fn unpacked(files: Vec<HandedFile>) -> Result<Vec<HandedFile>, InputError> {
    let mut unpacking = Unpacking { allowance: Allowance::of(MAX_CLASS_BYTES), files: Vec::new() };
    let is_alone = files.len() == 1;
    for file in files {
        unpacking.add(file, 0)?;
    }
    // One student's damaged zip is that student's result, but the class's own is refused.
    match &unpacking.files[..] {
        [HandedFile { path, content: Err(problem) }] if is_alone => {
            Err(InputError::new(format!("{}: {problem}", quoted(path))))
        }
        _ => Ok(unpacking.files),
    }
}

struct Unpacking {
    allowance: Allowance,
    files: Vec<HandedFile>,
}

impl Unpacking {
    fn add(&mut self, file: HandedFile, depth: usize) -> Result<(), InputError> {
        if file.path.is_empty() || file.path.split('/').any(is_hidden) {
            return Ok(());
        }
        let (folder, bytes) = match (file.path.rsplit_once('.'), &file.content) {
            (Some((folder, extension)), Ok(bytes)) if extension.eq_ignore_ascii_case("zip") => (folder, bytes),
            _ => {
                self.files.push(file);
                return check_limits(self.files.len(), 0);
            }
        };
        match Archive::open(bytes)
            .and_then(|archive| (depth < MAX_DEPTH).then_some(archive).ok_or(Refusal::PackedTooDeep))
        {
            Ok(archive) => self.add_entries(archive, folder, depth + 1),
            Err(refusal) => {
                self.files.push(HandedFile { path: file.path.clone(), content: Err(refusal.to_string()) });
                Ok(())
            }
        }
    }

    fn add_entries(&mut self, mut archive: Archive, folder: &str, depth: usize) -> Result<(), InputError> {
        let entries = archive.entries();
        // What the entries claim refuses most at once. The allowance catches those that lie.
        let claimed = entries.iter().fold(0u64, |sum, entry| sum.saturating_add(archive.claimed_size(entry)));
        check_limits(self.files.len() + entries.len(), claimed)?;
        for entry in entries {
            let content = match archive.unpack(&entry, &mut self.allowance) {
                Err(Refusal::UnpacksTooLarge) => return Err(too_large()),
                unpacked => unpacked.map_err(|refusal| refusal.to_string()),
            };
            self.add(HandedFile { path: format!("{folder}/{}", confined(&entry.name)), content }, depth)?;
        }
        Ok(())
    }
}
