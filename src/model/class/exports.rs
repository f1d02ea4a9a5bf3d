//! What a teacher takes away: the grades, each student's feedback, and the command line's results.

use super::marking::Mark;
use super::reading::RESULTS_FILE;
use super::roster::Class;
use crate::model::assignment::{Json, TextFile};
use crate::model::files::pack;
use crate::model::names::NamedVariant;
use crate::model::text::{counted, listed};
use std::collections::HashSet;
use std::fmt::Write;

/// Without it, Excel takes UTF-8 for the system's old encoding, and spoils every accent.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const IN_MEMORY: &str = "writing to memory cannot fail";
/// Excel shows a longer number with an exponent.
const LONGEST_PLAIN_NUMBER: usize = 11;
const LONGEST_FILE_STEM: usize = 60;

/// The grades, a row a student, with the columns `student,points,out of,result,id,mistakes,missing`.
pub fn grades_csv<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> String {
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    csv.write_record(["student", "points", "out of", "result", "id", "mistakes", "missing"]).expect(IN_MEMORY);
    for mark in marks {
        let mistakes: Vec<&str> = mark.mistakes().iter().map(|cause| cause.name.as_str()).collect();
        csv.write_record([
            as_text(&mark.name),
            mark.points.to_string(),
            mark.out_of.to_string(),
            mark.verdict.name().into(),
            as_text(&mark.id),
            mistakes.join(" "),
            as_text(&mark.missing.join("; ")),
        ])
        .expect(IN_MEMORY);
    }
    BYTE_ORDER_MARK.to_owned() + &String::from_utf8_lossy(&csv.into_inner().expect(IN_MEMORY))
}

/// An apostrophe keeps a spreadsheet from running a field as a formula, or changing it as a number or a date.
fn as_text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@']);
    let is_numeric = field.starts_with(|first: char| first.is_ascii_digit())
        && field.chars().all(|next| next.is_ascii_digit() || ".,:/- eE".contains(next));
    let stays_as_it_is =
        field.len() <= LONGEST_PLAIN_NUMBER && field.parse::<u64>().is_ok_and(|number| number.to_string() == field);
    if is_formula || (is_numeric && !stays_as_it_is) { format!("'{field}") } else { field.into() }
}

impl Mark {
    /// All that there is to tell the student.
    pub fn feedback(&self) -> String {
        let mut text = format!("{}: {} of {}\n", self.name, self.points, counted(self.out_of.into(), "point"));
        if self.outputs.is_empty() {
            text += "No output was found among your files.\n";
        }
        if !self.missing.is_empty() {
            let _ = writeln!(text, "Still missing: {}.", self.missing.join("; "));
        }
        for output in &self.outputs {
            let role = match &output.inputs[..] {
                _ if !output.counts => ", which is for none of the assignment’s inputs".into(),
                [] => String::new(),
                inputs => format!(", for {}", listed(inputs, "and")),
            };
            let _ = writeln!(text, "\n{}{role}\n{}", output.name, output.report.to_string().trim_end());
        }
        text
    }
}

/// A text file for each student, under a name that every system takes and that no other student has.
fn feedback_files<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<TextFile> {
    let (mut files, mut taken) = (Vec::new(), HashSet::new());
    for mark in marks {
        let is_safe = |next: char| !next.is_control() && !"/\\:*?\"<>|".contains(next);
        let safe: String =
            mark.name.chars().map(|next| if is_safe(next) { next } else { '_' }).take(LONGEST_FILE_STEM).collect();
        let stem = Some(safe.trim_matches(['.', ' '])).filter(|stem| !stem.is_empty()).unwrap_or("student");
        let mut name = format!("{stem}.txt");
        for copy in 2.. {
            if taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem} ({copy}).txt");
        }
        files.push(TextFile { name, text: mark.feedback() });
    }
    files
}

/// A zip with a text file of feedback for each student.
pub fn feedback_zip<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<u8> {
    pack(feedback_files(marks).into_iter().map(|file| (file.name, file.text)))
}

/// The zip that the command line writes: the class for the page to open, and its grades and feedback.
pub fn results_zip<J: Json>(class: &Class, marks: &[Mark]) -> Vec<u8> {
    let own = [(RESULTS_FILE.into(), class.to_json::<J>()), ("grades.csv".into(), grades_csv(marks))];
    let feedback = feedback_files(marks).into_iter().map(|file| (format!("feedback/{}", file.name), file.text));
    pack(own.into_iter().chain(feedback))
}
