//! A student's files, made fit to build.

use super::languages::{self, Language};
use crate::class::HandedFile;
use files::{Preference, read_file};

pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub language: &'static Language,
}

impl<'a> Source<'a> {
    pub fn of(file: &'a HandedFile) -> Option<Self> {
        Some(Self { path: &file.path, text: text_of(file)?, language: languages::of(&file.path)? })
    }

    pub fn folder(&self) -> &'a str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn stem(&self) -> &'a str {
        self.path.rsplit(['/', '.']).nth(1).unwrap_or_default()
    }
}

pub fn is_code(path: &str) -> bool {
    languages::of(path).is_some() || [".h", ".hpp"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

fn text_of(file: &HandedFile) -> Option<&str> {
    str::from_utf8(file.content.as_ref().ok()?).ok()
}

/// The student's own files, from the folder that has them all, with the code in UTF-8.
pub fn tidied(files: &[HandedFile]) -> Vec<HandedFile> {
    let mut files = files.to_vec();
    while let Some((folder, _)) = files.first().and_then(|first| first.path.split_once('/')) {
        let prefix = format!("{folder}/");
        if !files.iter().all(|file| file.path.starts_with(&prefix)) {
            break;
        }
        files.iter_mut().for_each(|file| file.path.replace_range(..prefix.len(), ""));
    }
    for file in files.iter_mut().filter(|file| is_code(&file.path)) {
        file.content.iter_mut().for_each(|bytes| *bytes = decoded(bytes).into());
    }
    files
}

/// The text in any common encoding, without a byte-order mark.
pub fn decoded(bytes: &[u8]) -> String {
    read_file(bytes, &Preference::default()).map_or_else(|_| String::from_utf8_lossy(bytes).into(), |file| file.text)
}
