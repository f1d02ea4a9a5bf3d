//! Sorts a class's files by student.

use super::file_kinds::{is_source, may_be_output};
use super::folders;
use super::handed_in::HandedFile;
use super::platforms::{self, Kind, Label, named_in_receipt};
use super::roster::{MAX_STUDENTS, too_many_students};
use super::text_box::{self, TEXT_BOX_FILE};
use super::unpacking::unpacked;
use base::InputError;
use std::collections::BTreeMap;

/// One student's files, under the names that the student gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    /// The student's name.
    pub name: String,
    /// The platform's number or user name for them, if there is one.
    pub id: String,
    /// The files of their last attempt, in the order of the paths.
    pub files: Vec<HandedFile>,
    /// When that was, if the platform says.
    pub attempt: String,
    /// The path under which the platform takes their feedback back, if it has a rule for that.
    pub feedback_path: String,
    /// Whether this is only a file that does not say whose it is.
    pub is_unnamed: bool,
}

impl HandIn {
    fn add(&mut self, label: Label, file: HandedFile) {
        if label.attempt < self.attempt {
            return;
        } else if label.attempt > self.attempt {
            (self.attempt, self.files) = (label.attempt, Vec::new());
        }
        if !label.feedback_path.is_empty() {
            self.feedback_path = label.feedback_path;
        }
        let text = || String::from_utf8_lossy(file.content.as_deref().unwrap_or_default());
        match label.kind {
            Kind::Receipt => self.read_receipt(&text()),
            Kind::TextBox if file.path.ends_with(".html") && file.content.is_ok() => {
                self.put_text_box(text_box::from_html(&text()));
            }
            Kind::Upload | Kind::TextBox | Kind::Unnamed => {
                self.put(HandedFile { content: file.content, ..HandedFile::new(&label.rest, Vec::new()) });
            }
        }
    }

    fn read_receipt(&mut self, receipt: &str) {
        if let Some((name, user)) = named_in_receipt(receipt) {
            (self.name, self.id) = (name.into(), user.into());
        }
        self.put_text_box(text_box::in_receipt(receipt).unwrap_or_default());
    }

    fn put_text_box(&mut self, text: String) {
        if !text.is_empty() {
            self.put(HandedFile::new(TEXT_BOX_FILE, text.into_bytes()));
        }
    }

    fn put(&mut self, file: HandedFile) {
        self.files.retain(|earlier| earlier.path != file.path);
        self.files.extend((!file.path.is_empty()).then_some(file));
    }
}

/// Opens the zips, and gives each student's work as a learning platform, GitHub Classroom or folders have it.
///
/// # Errors
///
/// If an archive cannot be opened, or the class is past a limit.
pub fn sort_by_student(files: Vec<HandedFile>) -> Result<Vec<HandIn>, InputError> {
    sort_unpacked(unpacked(files)?)
}

pub(super) fn sort_unpacked(mut files: Vec<HandedFile>) -> Result<Vec<HandIn>, InputError> {
    files.sort_by(|one, other| one.path.cmp(&other.path));
    let mut labels = platforms::labels(&files.iter().map(|file| file.path.as_str()).collect::<Vec<_>>());
    label_the_rest(&files, &mut labels);

    let mut by_owner: BTreeMap<(String, String, Option<usize>), HandIn> = BTreeMap::new();
    for (index, (file, label)) in files.into_iter().zip(labels).enumerate() {
        let Some(label) = label else { continue };
        let (name, id, is_unnamed) = (label.name.clone(), label.id.clone(), label.kind == Kind::Unnamed);
        // Two files called `output.txt` may be two students'.
        let owner = (name.clone(), id.clone(), is_unnamed.then_some(index));
        by_owner.entry(owner).or_insert(HandIn { name, id, is_unnamed, ..HandIn::default() }).add(label, file);
    }
    match by_owner.len() {
        0 => Err(InputError::new("No student’s files were found.")),
        1..=MAX_STUDENTS => Ok(by_owner.into_values().collect()),
        _ => Err(too_many_students()),
    }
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
