//! From a class's files to its students' outputs.

use super::file_kinds::may_be_output;
use super::handed_in::{HandedFile, unpacked};
use super::platforms::Label;
use super::roster::{Class, FORMAT, MAX_ALL_OUTPUT_BYTES, Output, Student, Terms, too_much_output};
use super::sorting::{HandIn, sort_unpacked};
use crate::assignment::Assignment;
use base::InputError;
use files::{Preference, read_file};

pub(crate) const RESULTS_FILE: &str = "results.json";
const MAX_OUTPUT_BYTES: usize = 10 * 1024 * 1024;
const MOST_PASSED_OVER: usize = 20;

impl Class {
    /// Reads outputs, folders of them, platforms' zips, the command line's results, and an assignment file beside them.
    ///
    /// # Errors
    ///
    /// If an archive, a results file or the assignment file cannot be read, or the class is past a limit.
    pub fn read(files: Vec<HandedFile>) -> Result<Self, InputError> {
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
            let student = student_of(work);
            bytes += student.outputs.iter().map(|output| output.text.len()).sum::<usize>();
            if bytes > MAX_ALL_OUTPUT_BYTES {
                return Err(too_much_output());
            }
            students.push(student);
        }
        class.joined_by(Self::new(None, students))
    }
}

/// The place and the text of the first JSON file that is wanted, and whose path has at most so many parts.
fn find_json(files: &[HandedFile], most_parts: usize, is_wanted: fn(&str) -> bool) -> Option<(usize, String)> {
    files.iter().enumerate().find_map(|(at, file)| {
        let may_be = file.path.ends_with(".json") && file.path.split('/').count() <= most_parts;
        let bytes = file.content.as_ref().ok().filter(|_| may_be && Label::of(&file.path).is_none())?;
        let text = String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').to_owned();
        is_wanted(&text).then_some((at, text))
    })
}

fn student_of(HandIn { name, id, files }: HandIn) -> Student {
    let (candidates, others): (Vec<HandedFile>, _) = files.into_iter().partition(|file| may_be_output(&file.path));
    let mut passed_over: Vec<String> = others.into_iter().map(|file| file.path).collect();
    let mut outputs: Vec<Output> = candidates.into_iter().map(output_of).collect();
    // A screenshot or a compiled program beside readable outputs is not held against them.
    if outputs.iter().any(|output| output.problem.is_none()) {
        passed_over.extend(outputs.extract_if(.., |output| output.problem.is_some()).map(|output| output.name));
    }
    passed_over.truncate(MOST_PASSED_OVER);
    Student { name, id, outputs, passed_over, ..Student::default() }
}

fn output_of(file: HandedFile) -> Output {
    let text = file.content.and_then(|bytes| {
        if bytes.len() > MAX_OUTPUT_BYTES {
            return Err("The file is larger than the limit of 10 MB for one output of a class.".into());
        }
        read_file(&bytes, &Preference::default()).map(|read| read.text).map_err(|error| error.to_string())
    });
    Output {
        name: file.path,
        problem: text.as_ref().err().cloned(),
        text: text.unwrap_or_default(),
        ..Output::default()
    }
}
