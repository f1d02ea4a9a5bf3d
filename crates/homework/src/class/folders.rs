//! Whose files are whose where no platform has labelled them: a folder a student, or a file a student.

use super::file_kinds::{is_impersonal, is_impersonal_word, is_source, may_be_output, stem};
use super::platforms::Label;
use std::collections::BTreeSet;

/// A label for each path, or none for a file that is nobody's, such as the teacher's notes beside the folders.
pub(super) fn labels(paths: &[&str]) -> Vec<Option<Label>> {
    let parts: Vec<Vec<&str>> = paths.iter().map(|path| path.split('/').collect()).collect();
    let mut depth = 0;
    while is_wrapped(&parts, depth) {
        depth += 1;
    }
    let folders: BTreeSet<&str> = parts.iter().filter(|path| path.len() > depth + 1).map(|path| path[depth]).collect();
    let wrapper = depth.checked_sub(1).map_or("", |above| parts[0][above]);
    let prefix = classroom_prefix(wrapper, &folders);
    let label = |path: &Vec<&str>| {
        let (name, id, rest) = match &path[depth..] {
            [file] if !folders.is_empty() && !may_be_output(file) && !is_source(file) => return None,
            [file] => (owner_of_file(stem(file)), "", file.to_string()),
            [folder, inner @ ..] => match folder.strip_prefix(prefix).filter(|_| !prefix.is_empty()) {
                Some(user) => (user, *folder, inner.join("/")),
                None => (*folder, if folder.contains('-') { *folder } else { "" }, inner.join("/")),
            },
            [] => return None,
        };
        Some(Label { name: name.into(), id: id.into(), rest, is_receipt: false })
    };
    parts.iter().map(label).collect()
}

/// Whether all files lie in one folder at this depth that holds the class, and is not one student's.
fn is_wrapped(paths: &[Vec<&str>], depth: usize) -> bool {
    let Some(folder) = only_folder(paths, depth) else { return false };
    let mut further_in = (depth + 1..).take_while(|&inner| only_folder(paths, inner).is_some());
    people_in(paths, depth) > 0 || is_impersonal(folder) || further_in.any(|inner| people_in(paths, inner) > 1)
}

fn only_folder<'a>(paths: &[Vec<&'a str>], depth: usize) -> Option<&'a str> {
    let folder = *paths.first()?.get(depth)?;
    paths.iter().all(|path| path.len() > depth + 1 && path[depth] == folder).then_some(folder)
}

/// How many names in the folder at this depth may be students', if most are. One student's folder holds `output1.txt`
/// and `clock.c`, where a class's holds `ada.txt` and `ben.txt`.
fn people_in(paths: &[Vec<&str>], depth: usize) -> usize {
    let (mut personal, mut impersonal) = (BTreeSet::new(), BTreeSet::new());
    for path in paths {
        let (name, is_personal) = match path[depth + 1..] {
            [file] if !may_be_output(file) && !is_source(file) => continue,
            [file] => (stem(file), !is_impersonal(stem(file))),
            // A file `30.txt` is named after its input, but a folder `30` after a student's number.
            _ => (path[depth + 1], !is_impersonal(path[depth + 1]) || !path[depth + 1].contains(char::is_alphabetic)),
        };
        if is_personal { &mut personal } else { &mut impersonal }.insert(name);
    }
    if personal.len() > impersonal.len() { personal.len() } else { 0 }
}

/// `ada_output2` is Ada's.
fn owner_of_file(stem: &str) -> &str {
    let mut owner = stem;
    let mut rest = stem;
    while let Some((before, word)) = rest.rsplit_once(['_', '-', ' ']) {
        if is_impersonal_word(word) && word.len() > 1 {
            owner = before;
        } else if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            break;
        }
        rest = before;
    }
    if is_impersonal(owner) { stem } else { owner }
}

/// GitHub Classroom calls each folder `assignment-user`, inside `assignment-submissions` or `assignment-` and a date.
fn classroom_prefix<'a>(wrapper: &str, folders: &BTreeSet<&'a str>) -> &'a str {
    let Some(first) = folders.first() else { return "" };
    let is_shared = |prefix: &&str| {
        let leaves_name = |rest: &str| rest.contains(char::is_alphabetic);
        folders.iter().all(|folder| folder.strip_prefix(prefix).is_some_and(leaves_name))
    };
    let mut shared = first.rmatch_indices('-').map(|(at, _)| &first[..=at]).filter(is_shared);
    let from_wrapper =
        shared.clone().find(|prefix| wrapper.starts_with(prefix) || wrapper == prefix.trim_end_matches('-'));
    from_wrapper.or(shared.next().filter(|_| folders.len() > 1)).unwrap_or_default()
}
