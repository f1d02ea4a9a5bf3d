//! `common-check class`: every student of a folder or zip, several at a time.

use super::arguments::ClassRequest;
use super::building::{Build, Commands, build};
use super::dialogue::{Candidate, play_of};
use super::failure::{Outcome, at};
use super::sandbox::Sandbox;
use super::{printing, scratch};
use homework::class::{
    Class, HandIn, HandedFile, MAX_ALL_OUTPUT_BYTES, Mark, Output, Student, Terms, check_limits, mark, sort_by_student,
};
use homework::marking::{Marking, results_zip};
use homework::play::Ending;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

const NO_SANDBOX: &str = "This system has no sandbox, so the programs could read, change and send whatever you can. \
                          Use Linux 5.13 or later with Landlock, or give --no-sandbox in a container.";

pub fn run(request: &ClassRequest) -> Outcome<()> {
    let ClassRequest { assignment, source, out, .. } = request;
    if out.canonicalize().is_ok_and(|out| source.canonicalize().is_ok_and(|source| source == out)) {
        return Err(at(out)("The results would replace the class's own files. Give --out another name."));
    }
    let sandbox = Sandbox::new(&request.wishes)?;
    if !sandbox.is_on() && !request.wishes.is_off {
        return Err(NO_SANDBOX.into());
    }
    let works = sort_by_student(read(source, out)?).map_err(at(source))?;
    // It is made first, so that a place where nothing can be written is found before the long work.
    let beside = out.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::NamedTempFile::new_in(beside).map_err(at(out))?;

    let terms = Terms::Set(assignment.clone());
    let class = Class::new(Some(terms.clone()), run_all(request, &sandbox, &works)?);
    let marks: Vec<Mark> = class.students.iter().map(|student| mark(&terms, student)).collect();
    fs::write(draft.path(), results_zip(&class, &Marking::of_marks(terms, &class, &marks))).map_err(at(out))?;
    draft.persist(out).map_err(at(out))?;

    marks.iter().for_each(printing::mark);
    printing::say(&format!("\nWrote {}. Open it in the app's checker, or unzip its grades.csv.", out.display()));
    if class.output_bytes() > MAX_ALL_OUTPUT_BYTES {
        eprintln!("The outputs have more than the 50 MB that the checker opens. Run one group at a time for that.");
    }
    Ok(())
}

/// The zip, or the folder's files under the folder's name. Links are left out, and so are earlier results.
fn read(source: &Path, out: &Path) -> Outcome<Vec<HandedFile>> {
    let source = source.canonicalize().map_err(at(source))?;
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    if source.is_file() {
        check_limits(1, source.metadata().map_err(at(&source))?.len()).map_err(at(&source))?;
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        return Ok(vec![HandedFile::new(&format!("{stem}.zip"), fs::read(&source).map_err(at(&source))?)]);
    }
    let out = out.canonicalize().ok();
    let mut files = Vec::new();
    for (inner, metadata) in scratch::contents(&source, |name| name.starts_with('.'))? {
        let path = source.join(&inner);
        if metadata.is_file() && out.as_ref() != Some(&path) {
            files.push(HandedFile::new(&format!("{name}/{}", inner.display()), fs::read(&path).map_err(at(&path))?));
        }
    }
    Ok(files)
}

fn run_all(request: &ClassRequest, sandbox: &Sandbox, works: &[HandIn]) -> Outcome<Vec<Student>> {
    let next = AtomicUsize::new(0);
    let (sender, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..request.jobs.min(works.len()) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                while let Some(work) = works.get(next.fetch_add(1, Ordering::Relaxed)) {
                    // After a failure nobody listens any more.
                    if sender.send(run_one(request, sandbox, work)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut students = Vec::new();
        printing::progress(0, works.len());
        for student in finished {
            students.push(student?);
            printing::progress(students.len(), works.len());
        }
        // They finish in any order, and namesakes should not change places from run to run.
        students.sort_by(|one: &Student, other| one.id.cmp(&other.id));
        Ok(students)
    })
}

fn run_one(request: &ClassRequest, sandbox: &Sandbox, work: &HandIn) -> Outcome<Student> {
    let assignment = &request.assignment;
    let commands = Commands { build: request.build.as_deref(), run: request.run.as_deref() };
    let mut outputs = Vec::new();
    match build(sandbox, play_of(assignment, &assignment.tests[0])?.usual_arguments(), &work.files, &commands)? {
        Build::Failed { messages } => {
            outputs.push(Output::of_run("The build".into(), messages, None, Ending::NotBuilt))
        }
        Build::Ready { folder, command } => {
            let candidate =
                Candidate { sandbox, may_build: false, assignment, folder: folder.path(), command: &command };
            for (test, number) in assignment.tests.iter().zip(1..) {
                let ran = candidate.run(test)?;
                outputs.push(Output::of_run(format!("Test {number}"), ran.output, Some(test.clone()), ran.ending));
            }
        }
    }
    Ok(Student::new(work.name.clone(), work.id.clone(), outputs))
}
