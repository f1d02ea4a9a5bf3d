//! A marking: what changes it, how it is stored, and the gradebook.

mod changes;
mod gradebook;
mod store;

use base::shared::Shared;
use homework::assignment::{Assignment, Test};
use homework::check::Program;
use homework::class::{Class, HandedFile, Terms, mark};
use homework::marking::{Change, MarkedRow, Marking, RowKey};

const RIGHT: &str = "30 marbles: 210 cycles\n23 marbles: 130 cycles";
const ONE_OFF: &str = "30 marbles: 209 cycles\n23 marbles: 129 cycles";

fn assignment() -> Assignment {
    Assignment { tests: vec![Test::new("30", 4), Test::new("23", 6)], ..Assignment::standard(Program::Clock) }
}

fn loose(files: &[(&str, &str)]) -> Class {
    Class::read(files.iter().map(|(path, text)| HandedFile::new(path, text.as_bytes().into())).collect()).unwrap()
}

/// Moodle's download, from each student's name, id and output.
fn download(work: &[(&str, u32, &str)]) -> Class {
    let file = |&(name, id, text): &(&str, u32, &str)| {
        HandedFile::new(&format!("{name}_{id}_assignsubmission_file/out.txt"), text.into())
    };
    Class { download: "week".into(), ..Class::read(work.iter().map(file).collect()).unwrap() }
}

/// Makes the change, and marks the rows that then have no mark, as the page does.
fn change(marking: &mut Marking, change: Change) {
    marking.apply(&change);
    let unmarked = marking.rows().filter(|row| row.mark.is_none());
    let marked = unmarked.map(|row| MarkedRow {
        key: row.key,
        revision: row.revision,
        mark: mark(&marking.head.terms, &marking.work_of(row)),
    });
    marking.apply(&Change::Marked(marked.collect()));
}

fn take_in(marking: &mut Marking, class: Class) {
    let first_key = marking.rows().map(|row| row.key + 100).max().unwrap_or(0);
    change(marking, Change::TakeIn { class: Shared::new(class), first_key });
}

fn marked(assignment: Assignment, class: Class) -> Marking {
    let mut marking = Marking::new("one".into(), Terms::Set(assignment), &class.download, 0);
    take_in(&mut marking, class);
    marking
}

fn key(marking: &Marking, name: &str) -> RowKey {
    marking.rows().find(|row| row.student.name == name).unwrap().key
}

/// Each row of the grades, up to its result.
fn grades(marking: &Marking) -> Vec<String> {
    let row = |line: &str| line.split(',').take(4).collect::<Vec<_>>().join(",");
    homework::marking::grades_csv(marking).lines().skip(1).map(row).collect()
}
