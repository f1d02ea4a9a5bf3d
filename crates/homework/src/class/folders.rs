//! Whose files are whose where no platform has labelled them: a folder a student, or a file a student.

use super::file_kinds::{
    is_digits, is_impersonal, is_impersonal_word, is_section, is_source, may_be_output, needs_number, stem,
};
use super::platforms::{Kind, Label};
use crate::assignment::MAX_TESTS;
use std::collections::{BTreeSet, HashMap, HashSet};

/// A number in a file's name that has more digits is a student's, and no input.
const MOST_DIGITS_OF_INPUT: usize = 4;

/// A label for each path, or none for a file that is nobody's, such as the teacher's notes beside the folders.
/// The paths are in order.
pub(super) fn labels(paths: &[&str]) -> Vec<Option<Label>> {
    let parts: Vec<Vec<&str>> = paths.iter().map(|path| path.split('/').collect()).collect();
    let mut depth = 0;
    while is_wrapped(&parts, depth) {
        depth += 1;
    }
    let folders: Vec<&[Vec<&str>]> = parts.chunk_by(|one, next| one[depth] == next[depth]).collect();
    if !are_sections(&folders, depth) {
        return labels_at(&parts, depth);
    }
    let inside = |folder: &[Vec<&str>]| labels_at(folder, depth + usize::from(only_folder(folder, depth).is_some()));
    let mut labels: Vec<Option<Label>> = folders.into_iter().flat_map(inside).collect();
    tell_namesakes_apart(&mut labels, &parts.iter().map(|path| path[depth]).collect::<Vec<_>>());
    labels
}

/// The labels where each name at this depth is a student's.
fn labels_at(paths: &[Vec<&str>], depth: usize) -> Vec<Option<Label>> {
    let folders: BTreeSet<&str> = paths.iter().filter(|path| path.len() > depth + 1).map(|path| path[depth]).collect();
    let wrapper = depth.checked_sub(1).map_or("", |above| paths[0][above]);
    let prefix = classroom_prefix(wrapper, &folders);
    let mut files_of: HashMap<&str, usize> = HashMap::new();
    for path in paths.iter().filter(|path| path.len() == depth + 1) {
        *files_of.entry(owner_of_file(stem(path[depth]))).or_default() += 1;
    }
    let label = |path: &Vec<&str>| match &path[depth..] {
        [file] if !folders.is_empty() && !may_be_output(file) && !is_source(file) => None,
        [file] => {
            let owner = owner_of_file(stem(file));
            // So many numbered files of one name are a class, in whatever word it has for “student”.
            let owner = if files_of[owner] > MAX_TESTS { stem(file) } else { owner };
            let kind = if is_impersonal(owner) && !is_digits(owner) { Kind::Unnamed } else { Kind::Upload };
            Some(Label { kind, ..Label::new(owner, "", file) })
        }
        [folder, inner @ ..] => Some(match folder.strip_prefix(prefix).filter(|_| !prefix.is_empty()) {
            Some(user) => Label::new(user, folder, &inner.join("/")),
            None => Label::new(folder, if folder.contains('-') { folder } else { "" }, &inner.join("/")),
        }),
        [] => None,
    };
    paths.iter().map(label).collect()
}

/// Whether the folders at this depth each hold students. Students' own folders would hold the same names, or few.
fn are_sections(entries: &[&[Vec<&str>]], depth: usize) -> bool {
    let folders: Vec<_> = entries.iter().filter(|paths| only_folder(paths, depth).is_some()).collect();
    let inner = |paths: &[Vec<&str>]| paths.iter().map(|path| path[depth + 1].to_owned()).collect::<HashSet<_>>();
    let names: Vec<String> = folders.iter().flat_map(|paths| inner(paths)).collect();
    let mostly_differ = 4 * names.iter().collect::<HashSet<_>>().len() > 3 * names.len();
    let holds_students = |paths: &[Vec<&str>]| {
        let has_only_folders = paths.iter().all(|path| path.len() > depth + 2);
        let (people, has_name) = (people_in(paths, depth), is_section(paths[0][depth]));
        (has_name && people > 0 && (has_only_folders || mostly_differ))
            || (people > 1 && has_only_folders && mostly_differ)
    };
    !folders.is_empty() && folders.iter().all(|paths| holds_students(paths))
}

/// A name that is in several sections gets its section as its id.
fn tell_namesakes_apart(labels: &mut [Option<Label>], sections: &[&str]) {
    let mut sections_of: HashMap<String, BTreeSet<&str>> = HashMap::new();
    for (label, section) in labels.iter().zip(sections) {
        label.iter().for_each(|label| _ = sections_of.entry(label.name.clone()).or_default().insert(section));
    }
    for (label, section) in labels.iter_mut().zip(sections) {
        if let Some(label) = label.as_mut().filter(|label| sections_of[&label.name].len() > 1) {
            label.id = format!("{section}/{}", label.name);
        }
    }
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

/// `ada_output2` and `ada_27` are Ada's, but `student_27` is not the student's.
fn owner_of_file(stem: &str) -> &str {
    let (mut owner, mut rest) = (stem, stem);
    while let Some((before, word)) = rest.rsplit_once(['_', '-', ' ']) {
        let is_input = word.is_empty() || (is_digits(word) && word.len() <= MOST_DIGITS_OF_INPUT);
        if (is_impersonal_word(word) && word.len() > 1) || (is_input && !needs_number(before)) {
            owner = before;
        } else if !is_digits(word) {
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
