//! What a teacher takes away: the grades, each student's feedback, and the command line's results.

use super::book::Marking;
use super::change::{Change, MarkedRow};
use super::row::Row;
use crate::assignment::{Assignment, Points};
use crate::check::names;
use crate::class::{Class, Mark, MarkedOutput, RESULTS_FILE, Standing, Student, Terms};
use base::names::NamedVariant;
use base::shared::Shared;
use base::spreadsheet::table_csv;
use base::text::{counted, listed, without_controls};
use files::pack;
use std::collections::{HashMap, HashSet};

const LONGEST_FILE_STEM: usize = 60;

/// The grades, a row a student. The points are empty where the row needs a look.
pub fn grades_csv(marking: &Marking) -> String {
    let terms = &marking.head.terms;
    let cells = |row: &Shared<Row>| {
        [
            row.student.name.clone(),
            row.points(terms).map(|points| points.to_string()).unwrap_or_default(),
            terms.total().to_string(),
            row.standing(terms).name().into(),
            row.student.id.clone(),
            names(row.mark.iter().flat_map(Mark::mistakes)),
            row.mark.as_ref().map(|mark| mark.missing.join("; ")).unwrap_or_default(),
            row.typed.comment.clone(),
        ]
    };
    table_csv(
        ["student", "points", "out of", "result", "id", "mistakes", "missing", "comment"],
        &["points"],
        marking.rows().map(cells),
    )
}

/// Every report, with the columns `file,verdict,cause,feedback`.
pub fn reports_csv(marking: &Marking) -> String {
    let cells = |student: &Student, MarkedOutput { name, report, .. }: &MarkedOutput| {
        let path = student.loose_file().map_or_else(|| format!("{}/{name}", student.name), String::from);
        [path, report.verdict.name().into(), report.cause_names(), report.to_string()]
    };
    let of_row = |row: &Shared<Row>| {
        Vec::from_iter(row.mark.iter().flat_map(|mark| &mark.outputs).map(|output| cells(&row.student, output)))
    };
    table_csv(["file", "verdict", "cause", "feedback"], &[], marking.rows().flat_map(of_row))
}

impl MarkedOutput {
    /// What it is to the mark, such as `for 30 marbles`.
    pub fn role(&self, terms: &Terms) -> String {
        let Some(assignment) = terms.assignment() else { return String::new() };
        let known = self.tests.iter().filter(|&&index| index < assignment.tests.len());
        let labels: Vec<String> = known.map(|&index| assignment.label(index)).collect();
        match labels.len() {
            0 => "which fits no test, and costs nothing".into(),
            _ if !self.counts => format!("for {}, which another file outranks", listed(&labels, "and")),
            count if count > 1 && count == assignment.tests.len() => "for every test".into(),
            _ => format!("for {}", listed(&labels, "and")),
        }
    }
}

impl Row {
    /// All that there is to tell the student.
    pub fn feedback(&self, terms: &Terms) -> String {
        let name = &self.student.name;
        let mut lines = vec![match self.points(terms) {
            Some(points) => format!("{name}: {points} of {}", counted(terms.total().into(), "point")),
            None => format!("{name}: no points yet, since your teacher has still to look at this"),
        }];
        lines.extend(self.typed.points.map(|_| "Your teacher has set these points.".into()));
        lines.extend((!self.typed.comment.trim().is_empty()).then(|| format!("\n{}\n", self.typed.comment.trim())));
        // What the app could not settle, and the teacher has, is no longer the student's concern.
        if let Some(mark) =
            self.mark.as_ref().filter(|mark| mark.standing != Standing::Review || self.typed.points.is_none())
        {
            lines.extend(mark.outputs.is_empty().then(|| "No output was found among your files.".into()));
            lines.extend((!mark.missing.is_empty()).then(|| format!("Still missing: {}.", mark.missing.join("; "))));
            lines.extend(terms.assignment().into_iter().flat_map(|assignment| self.points_in_detail(assignment, mark)));
            // Why a stray file is no right output matters only to a student who lacks one.
            let (telling, stray): (Vec<_>, Vec<_>) =
                mark.outputs.iter().partition(|output| output.counts || !mark.missing.is_empty());
            let mut stray: Vec<String> = stray.iter().map(|output| output.name.clone()).collect();
            stray.dedup();
            lines.extend(
                (!stray.is_empty()).then(|| format!("What no test needed of {} costs nothing.", listed(&stray, "and"))),
            );
            for output in telling {
                let heading = format!("{}, {}", output.name, output.role(terms));
                lines.push(format!(
                    "\n{}\n{}",
                    heading.trim_end_matches([',', ' ']),
                    output.report.to_string().trim_end()
                ));
            }
        }
        without_controls(&(lines.join("\n") + "\n"))
    }

    fn points_in_detail(&self, assignment: &Assignment, mark: &Mark) -> Vec<String> {
        let line = |title: &str, earned: Option<Points>, out_of: u32| match earned {
            Some(earned) => format!("  {title}: {earned} of {out_of}"),
            None => format!("  {title}: not marked yet"),
        };
        let tests = assignment.tests.iter().zip(&mark.tests).enumerate();
        let of_tests =
            tests.map(|(index, (test, marked))| line(&assignment.label(index), marked.settled(), test.points));
        let by_eye = assignment
            .by_eye
            .iter()
            .map(|each| line(&each.title, self.typed.by_eye.get(&each.title).copied(), each.points));
        of_tests.chain(by_eye).collect()
    }
}

/// A text for each student, under the name that the platform asks for, or else one that no other student has.
pub fn feedback_files(marking: &Marking) -> Vec<(String, String)> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    marking.rows().for_each(|row| *namesakes.entry(row.student.name.to_lowercase()).or_default() += 1);
    let (mut files, mut taken) = (Vec::new(), HashSet::new());
    for row in marking.rows() {
        let Student { name, id, feedback_path, .. } = &row.student;
        let path = match feedback_path.strip_suffix(".txt") {
            Some(path) => path.split('/').map(safe_name).collect::<Vec<_>>().join("/"),
            None if namesakes[&name.to_lowercase()] > 1 && !id.is_empty() => {
                safe_name(&format!("{} ({id})", cut_short(name)))
            }
            None => safe_name(&cut_short(name)),
        };
        let mut copies = [format!("{path}.txt")].into_iter().chain((2..).map(|copy| format!("{path} ({copy}).txt")));
        files.extend(
            copies.find(|path| taken.insert(path.to_lowercase())).map(|path| (path, row.feedback(&marking.head.terms))),
        );
    }
    files
}

fn cut_short(name: &str) -> String {
    name.chars().take(LONGEST_FILE_STEM).collect()
}

/// One that every system takes.
fn safe_name(name: &str) -> String {
    let safe = name.replace(|next: char| next.is_control() || "/\\:*?\"<>|".contains(next), "_");
    Some(safe.trim_matches(['.', ' '])).filter(|safe| !safe.is_empty()).unwrap_or("student").into()
}

impl Marking {
    /// A class as it stands before the teacher has seen it. The marks are its students', in the same order.
    pub fn of_marks(terms: Terms, class: &Class, marks: &[Mark]) -> Self {
        let mut marking = Self::new(String::new(), terms, "", 0);
        marking.apply(&Change::TakeIn { class: Shared::new(class.clone()), first_key: 0 });
        marking.apply(&Change::Marked(
            marks.iter().cloned().zip(0..).map(|(mark, key)| MarkedRow { key, revision: 0, mark }).collect(),
        ));
        marking
    }
}

/// The zip that the command line writes: the class for the page to open, and its grades and feedback.
pub fn results_zip(class: &Class, marking: &Marking) -> Vec<u8> {
    let own = [(RESULTS_FILE.into(), class.to_json()), ("grades.csv".into(), grades_csv(marking))];
    let feedback = feedback_files(marking).into_iter().map(|(path, text)| (format!("feedback/{path}"), text));
    pack(own.into_iter().chain(feedback))
}
