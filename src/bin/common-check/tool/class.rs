//! `common-check class`: every student of a folder or zip, several at a time.

use super::arguments::ClassRequest;
use super::failure::{Outcome, at};
use super::sandbox::Sandbox;
use super::student::Machine;
use super::{printing, scratch, session};
use homework::class::{
    Class, HandIn, HandedFile, MAX_ALL_OUTPUT_BYTES, Mark, Student, Terms, check_file_size, check_limits, is_left_out,
    mark, sort_by_student,
};
use homework::marking::{Marking, results_zip};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

const NO_SANDBOX: &str = "This system has no sandbox, so the programs could read, change and send whatever you can. \
                          Use Linux 5.13 or later with Landlock, or give --no-sandbox in a container.";

pub fn run(request: &ClassRequest) -> Outcome<()> {
    let ClassRequest { assignment, source, out, seed, .. } = request;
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
    let draft =
        tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o666)).tempfile_in(beside).map_err(at(out))?;

    let machine = Machine { request, sandbox: &sandbox, twins: &assignment.twins(*seed) };
    let terms = Terms::Set(assignment.clone());
    let class = Class { seed: Some(*seed), ..Class::new(Some(terms.clone()), examine_all(&machine, &works)) };
    let marks: Vec<Mark> = class.students.iter().map(|student| mark(&terms, student)).collect();
    fs::write(draft.path(), results_zip(&class, &Marking::of_marks(terms, &class, &marks))).map_err(at(out))?;
    draft.persist(out).map_err(at(out))?;

    marks.iter().for_each(printing::mark);
    printing::say(&format!("\nWrote {}. Open it in the app's checker, or unzip its grades.csv.", out.display()));
    if !assignment.by_eye.is_empty() {
        printing::say("These are the tests' points. The grades stay empty until you have marked by eye, in the app.");
    }
    printing::say(&format!("--seed {seed} repeats its hidden tests."));
    if class.output_bytes() > MAX_ALL_OUTPUT_BYTES {
        eprintln!("The outputs have more than the 50 MB that the checker opens. Run one group at a time for that.");
    }
    session::check_interruption()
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
    let mut bytes = 0;
    for (inner, metadata) in scratch::contents(&source, is_left_out)? {
        let path = source.join(&inner);
        if metadata.is_file() && out.as_ref() != Some(&path) {
            let fits = check_file_size(&inner.to_string_lossy(), metadata.len());
            bytes += if fits.is_ok() { metadata.len() } else { 0 };
            check_limits(files.len(), bytes).map_err(at(&source))?;
            let content = fits.and_then(|()| fs::read(&path).map_err(|error| error.to_string()));
            files.push(HandedFile { content, ..HandedFile::new(&format!("{name}/{}", inner.display()), Vec::new()) });
        }
    }
    Ok(files)
}

fn examine_all(machine: &Machine, works: &[HandIn]) -> Vec<Student> {
    let next = AtomicUsize::new(0);
    let (sender, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..machine.request.jobs.min(works.len()) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                while let Some(work) = works.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let _ = sender.send(machine.examine(work));
                }
            });
        }
        drop(sender);
        let mut students: Vec<Student> = Vec::new();
        printing::progress(0, works.len());
        for student in finished {
            students.push(student);
            printing::progress(students.len(), works.len());
        }
        // They finish in any order, and namesakes should not change places from run to run.
        students.sort_by(|one, other| one.id.cmp(&other.id));
        students
    })
}
