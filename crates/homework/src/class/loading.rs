//! From a class's files to its students' outputs.

use super::file_kinds::{is_document, is_source, may_be_output};
use super::handed_in::{HandedFile, MAX_FILE_BYTES, check_file_size, download_of};
use super::platforms::is_labelled;
use super::roster::{Class, FORMAT, MAX_ALL_OUTPUT_BYTES, Output, Student, Terms, too_much_output};
use super::sorting::{HandIn, sort_unpacked};
use super::unpacking::unpacked;
use crate::assignment::{Assignment, TextFile};
use base::InputError;
use files::{Preference, read_file};

pub(crate) const RESULTS_FILE: &str = "results.json";
/// The most that is kept of one student's sources together.
const MOST_SOURCE_BYTES: usize = 200 * 1024;
const MOST_PASSED_OVER: usize = 20;

impl Class {
    /// Reads outputs, folders of them, platforms' zips, the command line's results, and an assignment file beside them.
    ///
    /// # Errors
    ///
    /// If an archive, a results file or the assignment file cannot be read, or the class is past a limit.
    pub fn read(files: Vec<HandedFile>) -> Result<Self, InputError> {
        let download = download_of(&files);
        let mut files = unpacked(files)?;
        let mut class = Self::default();
        while let Some((at, text)) = find_json(&files, 2, |text| FORMAT.is_claimed_by(text)) {
            class = class.joined_by(Self::from_json(&text)?)?;
            // The grades and the feedback beside it are made from it.
            let results = files.remove(at);
            if let Some((folder, _)) = results.path.split_once('/') {
                files.retain(|file| file.path.split_once('/').is_none_or(|(other, _)| other != folder));
            }
        }
        // Only the teacher's own counts, and not one in a student's folder.
        if let Some((at, text)) = find_json(&files, 1, Assignment::is_file) {
            class.terms = Some(Terms::Set(Assignment::from_file(&text)?));
            files.remove(at);
        }
        if files.is_empty() && class != Self::default() {
            return Ok(class);
        }
        let (mut students, mut bytes) = (Vec::new(), 0);
        for work in sort_unpacked(files)? {
            let student = student_of(&work);
            bytes += student.outputs.iter().map(|output| output.text.len()).sum::<usize>();
            if bytes > MAX_ALL_OUTPUT_BYTES {
                return Err(too_much_output());
            }
            students.push(student);
        }
        class.joined_by(Self { download, ..Self::new(None, students) })
    }
}

/// The place and the text of the first JSON file that is wanted, and whose path has at most so many parts.
fn find_json(files: &[HandedFile], most_parts: usize, is_wanted: fn(&str) -> bool) -> Option<(usize, String)> {
    files.iter().enumerate().find_map(|(at, file)| {
        let may_be = file.path.ends_with(".json") && file.path.split('/').count() <= most_parts;
        let bytes = file.content.as_ref().ok().filter(|_| may_be && !is_labelled(&file.path))?;
        let text = String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').to_owned();
        is_wanted(&text).then_some((at, text))
    })
}

impl HandIn {
    /// The student with their sources, and with no outputs yet.
    pub fn student(&self) -> Student {
        let (mut sources, mut room) = (Vec::new(), MOST_SOURCE_BYTES);
        for file in self.files.iter().filter(|file| is_source(&file.path)) {
            if let Some(text) = text_of(file).ok().filter(|text| text.len() <= room) {
                room -= text.len();
                sources.push(TextFile { name: file.path.clone(), text });
            }
        }
        Student {
            sources,
            attempt: self.attempt.clone(),
            feedback_path: self.feedback_path.clone(),
            is_unnamed: self.is_unnamed,
            ..Student::new(self.name.clone(), self.id.clone(), Vec::new())
        }
    }
}

fn student_of(work: &HandIn) -> Student {
    let (mut student, mut room) = (work.student(), MAX_FILE_BYTES);
    for file in work.files.iter().filter(|file| student.sources.iter().all(|source| source.name != file.path)) {
        let name = file.path.clone();
        // A compiled program has no extension. A screenshot has, and may show an output.
        let may_be_compiled = file.content.is_ok() && !file.name().contains('.');
        let problem = match (may_be_output(&name) || is_document(file.name())).then(|| text_of(file)) {
            Some(Ok(text)) if text.len() <= room => {
                room -= text.len();
                student.outputs.push(Output { name, text, ..Output::default() });
                continue;
            }
            Some(Ok(_)) => "With this file, the student’s outputs have more than the limit of 10 MB.".into(),
            Some(Err(problem)) if !may_be_compiled => problem,
            Some(Err(_)) | None => {
                student.passed_over.push(name);
                continue;
            }
        };
        student.outputs.push(Output { name, problem: Some(problem), ..Output::default() });
    }
    student.passed_over.truncate(MOST_PASSED_OVER);
    student
}

fn text_of(file: &HandedFile) -> Result<String, String> {
    let bytes = file.content.as_ref()?;
    check_file_size(&file.path, bytes.len() as u64)?;
    read_file(bytes, &Preference::default()).map(|read| read.text).map_err(|error| error.to_string())
}
