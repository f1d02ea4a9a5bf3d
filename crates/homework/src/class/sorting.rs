//! Sorts a class's files by student.

use super::file_kinds::{is_source, may_be_output};
use super::folders;
use super::handed_in::{HandedFile, unpacked};
use super::platforms::{Label, named_in_receipt};
use super::roster::{MAX_STUDENTS, too_many_students};
use base::InputError;
use std::collections::BTreeMap;

/// One student's files, under the names that the student gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    /// The student's name.
    pub name: String,
    /// The platform's number or user name for them, if there is one.
    pub id: String,
    /// Their files, in the order of the paths.
    pub files: Vec<HandedFile>,
}

/// Opens the zips, and gives each student's work as Moodle, Canvas, Blackboard, GitHub Classroom or folders have it.
///
/// # Errors
///
/// If an archive cannot be opened, or the class is past a limit.
pub fn sort_by_student(files: Vec<HandedFile>) -> Result<Vec<HandIn>, InputError> {
    sort_unpacked(unpacked(files)?)
}

pub(super) fn sort_unpacked(mut files: Vec<HandedFile>) -> Result<Vec<HandIn>, InputError> {
    // So a later attempt comes later, and replaces an earlier one's file.
    files.sort_by(|one, other| one.path.cmp(&other.path));
    let mut labels: Vec<Option<Label>> = files.iter().map(|file| platform_label(&file.path)).collect();
    label_the_rest(&files, &mut labels);

    let mut by_owner: BTreeMap<(String, String), HandIn> = BTreeMap::new();
    for (file, label) in files.into_iter().zip(labels) {
        let Some(Label { name, id, rest, is_receipt }) = label else { continue };
        let work = by_owner.entry((name.clone(), id.clone())).or_insert(HandIn { name, id, files: Vec::new() });
        if is_receipt {
            let receipt = String::from_utf8_lossy(file.content.as_deref().unwrap_or_default());
            if let Some((name, user)) = named_in_receipt(&receipt) {
                (work.name, work.id) = (name.into(), user.into());
            }
        } else {
            let own = HandedFile { content: file.content, ..HandedFile::new(&rest, Vec::new()) };
            work.files.retain(|earlier| earlier.path != own.path);
            work.files.extend((!own.path.is_empty()).then_some(own));
        }
    }
    match by_owner.len() {
        0 => Err(InputError::new("No student’s files were found.")),
        1..=MAX_STUDENTS => Ok(by_owner.into_values().collect()),
        _ => Err(too_many_students()),
    }
}

/// The label of the first folder or name in the path that has one, with all that follows it as its rest.
fn platform_label(path: &str) -> Option<Label> {
    let parts: Vec<&str> = path.split('/').collect();
    let (at, mut label) = parts.iter().enumerate().find_map(|(at, part)| Some((at, Label::of(part)?)))?;
    for part in &parts[at + 1..] {
        label.rest = format!("{}/{part}", label.rest);
    }
    Some(label)
}

fn label_the_rest(files: &[HandedFile], labels: &mut [Option<Label>]) {
    let unlabelled: Vec<usize> = (0..files.len()).filter(|&index| labels[index].is_none()).collect();
    let is_from_platform = unlabelled.len() < files.len();
    // Beside a platform's files, the platform's own lists are nobody's.
    let may_be_late =
        |&index: &usize| !is_from_platform || may_be_output(&files[index].path) || is_source(&files[index].path);
    let unlabelled: Vec<usize> = unlabelled.into_iter().filter(may_be_late).collect();
    let paths: Vec<&str> = unlabelled.iter().map(|&index| files[index].path.as_str()).collect();
    for (index, label) in unlabelled.into_iter().zip(folders::labels(&paths)) {
        labels[index] = label;
    }
}
