//! Scratch folders, which are removed when they are dropped, and the files that go into them.

use super::failure::{Outcome, at};
use homework::class::{HandedFile, MAX_CLASS_BYTES, MAX_CLASS_FILES};
use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::{PermissionsExt, lchown, symlink};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use tempfile::TempDir;

/// The folder in each scratch folder that is the program's home, and holds its temporary files.
pub const HOME: &str = ".home";
const PAST_LIMIT: &str = "This folder is past the limit of 20,000 files and 200 MB.";

/// A program cannot be started while a file of it is open for writing, and a new process briefly holds every file that
/// any thread has open. So threads take turns to write and to start.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Its name is random, so no student's name is part of any path that a command sees.
pub fn empty() -> Outcome<TempDir> {
    tempfile::Builder::new().prefix("common-check-").tempdir().map_err(at(&std::env::temp_dir()))
}

/// The files, folders and links below a folder, as paths from it, each after its own folder. Links are not followed.
pub fn contents(folder: &Path, is_left_out: fn(&str) -> bool) -> Outcome<Vec<(PathBuf, fs::Metadata)>> {
    let mut found = Vec::new();
    let mut unread = vec![PathBuf::new()];
    while let Some(inner) = unread.pop() {
        let path = folder.join(&inner);
        for entry in fs::read_dir(&path).map_err(at(&path))? {
            let entry = entry.map_err(at(&path))?;
            if is_left_out(&entry.file_name().to_string_lossy()) {
                continue;
            }
            let metadata = entry.metadata().map_err(at(&entry.path()))?;
            if found.len() >= MAX_CLASS_FILES {
                return Err(at(folder)(PAST_LIMIT));
            }
            unread.extend(metadata.is_dir().then(|| inner.join(entry.file_name())));
            found.push((inner.join(entry.file_name()), metadata));
        }
    }
    Ok(found)
}

/// Each plain file with the time of its last change, which shows afterwards what a program has written.
pub type Files = BTreeSet<(PathBuf, Option<SystemTime>)>;

pub fn files_in(folder: &Path) -> Outcome<Files> {
    let files = contents(folder, |name| name.starts_with('.'))?.into_iter().filter(|(_, metadata)| metadata.is_file());
    Ok(files.map(|(path, metadata)| (path, metadata.modified().ok())).collect())
}

pub fn copy_of(folder: &Path) -> Outcome<TempDir> {
    let contents = contents(folder, |name| name == ".git" || name == HOME)?;
    if contents.iter().map(|(_, metadata)| metadata.len()).sum::<u64>() > MAX_CLASS_BYTES as u64 {
        return Err(at(folder)(PAST_LIMIT));
    }
    let scratch = empty()?;
    let _turn = take_turn();
    for (path, metadata) in contents {
        let (original, copy) = (folder.join(&path), scratch.path().join(&path));
        let copied = match metadata.file_type() {
            kind if kind.is_dir() => fs::create_dir(copy),
            kind if kind.is_symlink() => fs::read_link(&original).and_then(|target| symlink(target, copy)),
            kind if kind.is_file() => {
                fs::copy(&original, &copy).and_then(|_| fs::File::open(copy)?.set_modified(metadata.modified()?))
            }
            _ => Ok(()),
        };
        copied.map_err(at(&original))?;
    }
    Ok(scratch)
}

/// Makes a scratch folder another user's.
pub fn hand_over(folder: &Path, user: u32) -> Outcome<()> {
    let inner = contents(folder, |_| false)?.into_iter().map(|(path, _)| folder.join(path));
    inner.chain([folder.into()]).try_for_each(|path| lchown(&path, Some(user), Some(user)).map_err(at(&path)))
}

/// A folder of a student's files. Their paths cannot lead out of it, and none of them becomes a link.
pub fn holding(files: &[HandedFile]) -> Outcome<TempDir> {
    let scratch = empty()?;
    let _turn = take_turn();
    for file in files {
        let (path, Ok(bytes)) = (scratch.path().join(&file.path), &file.content) else { continue };
        let written = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, bytes))
            // A zip from Windows does not say which files are scripts.
            .and_then(|()| fs::set_permissions(&path, fs::Permissions::from_mode(0o700)));
        written.map_err(at(Path::new(&file.path)))?;
    }
    Ok(scratch)
}
