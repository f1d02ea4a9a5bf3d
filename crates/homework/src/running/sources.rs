//! A student's files, made fit to build.

use super::languages::{self, Language};
use crate::class::HandedFile;
use files::{Preference, read_file};
use regex_lite::Regex;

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

/// The student's own files, from the folder that has them all, with the code in UTF-8 and named as its compiler wants.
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
    for index in 0..files.len() {
        let free = java_path(&files[index]).filter(|path| files.iter().all(|other| other.path != *path));
        free.into_iter().for_each(|path| files[index].path = path);
    }
    files
}

/// Java wants a file named after its public class, but browsers and platforms make `Clock (1).java` of it.
fn java_path(file: &HandedFile) -> Option<String> {
    let source = Source::of(file).filter(|source| source.language.name == "Java")?;
    let declaration = Regex::new(r"(?m)^public\s+(?:final\s+)?class\s+([^\s<{/.]+)").expect("it is a constant");
    let classes: Vec<&str> =
        declaration.captures_iter(source.text).filter_map(|found| Some(found.get(1)?.as_str())).collect();
    let class = classes.first().filter(|_| !classes.contains(&source.stem()))?;
    Some(format!("{}{class}.java", &file.path[..file.path.rfind('/').map_or(0, |slash| slash + 1)]))
}

/// The text in any common encoding, without a byte-order mark.
pub fn decoded(bytes: &[u8]) -> String {
    read_file(bytes, &Preference::default()).map_or_else(|_| String::from_utf8_lossy(bytes).into(), |file| file.text)
}
