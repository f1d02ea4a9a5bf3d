//! What a teacher takes away: the grades, each student's feedback, and the command line's results.

use super::loading::RESULTS_FILE;
use super::marking::Mark;
use super::roster::Class;
use crate::assignment::TextFile;
use crate::check::{Report, names};
use base::names::NamedVariant;
use base::spreadsheet::table_csv;
use base::text::{counted, listed};
use files::pack;
use std::collections::HashSet;
use std::fmt::Write;

const LONGEST_FILE_STEM: usize = 60;

/// The grades, a row a student, with the columns `student,points,out of,result,id,mistakes,missing`.
pub fn grades_csv<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> String {
    let row = |mark: &Mark| {
        let (points, out_of) = (mark.points.to_string(), mark.out_of.to_string());
        let (verdict, missing) = (mark.verdict.name().into(), mark.missing.join("; "));
        [mark.name.clone(), points, out_of, verdict, mark.id.clone(), names(mark.mistakes()), missing]
    };
    table_csv(["student", "points", "out of", "result", "id", "mistakes", "missing"], marks.into_iter().map(row))
}

/// A class's reports with the columns `file,verdict,cause,feedback`.
pub fn reports_to_csv<'a>(reports: impl Iterator<Item = (&'a str, &'a Report)>) -> String {
    let row = |(file, report): (&str, &Report)| {
        [file.into(), report.verdict.name().into(), report.cause_names(), report.to_string()]
    };
    table_csv(["file", "verdict", "cause", "feedback"], reports.map(row))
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
pub fn results_zip(class: &Class, marks: &[Mark]) -> Vec<u8> {
    let own = [(RESULTS_FILE.into(), class.to_json()), ("grades.csv".into(), grades_csv(marks))];
    let feedback = feedback_files(marks).into_iter().map(|file| (format!("feedback/{}", file.name), file.text));
    pack(own.into_iter().chain(feedback))
}
