//! One student of a class, run in the page.

use super::interpreter::{Interpreter, Request};
use super::{common_beside, dialogue, is_python};
use crate::assignment::{Assignment, Test, TextFile};
use crate::class::{HandedFile, Output, Standing, Student, Terms, mark};
use crate::play::{Habits, Ran};
use crate::running::{Entry, Examiner, Outcome, Patience, Runner};

/// Sources of these kinds are never the program.
const COMPANIONS: [&str; 3] = [".sh", ".bat", ".ipynb"];

/// Whether the page can run this student's work. Beside another language, a Python file may be only a tool.
pub fn is_runnable(student: &Student) -> bool {
    let names = || student.sources.iter().map(|source| source.name.as_str());
    names().any(is_python) && names().all(|name| is_python(name) || COMPANIONS.iter().any(|kind| name.ends_with(kind)))
}

pub(super) async fn outputs(
    python: &Interpreter,
    assignment: &Assignment,
    student: &Student,
    seed: u64,
) -> Vec<Output> {
    let sources = student.sources.iter().map(|source| (&source.name, &source.text));
    let texts = student.outputs.iter().filter(|output| output.run.is_none() && output.problem.is_none());
    let files = sources.chain(texts.map(|output| (&output.name, &output.text)));
    let files: Vec<HandedFile> = files.map(|(name, text)| HandedFile::new(name, text.clone().into())).collect();
    let runner = Page { python, assignment, seed: seed as u32 };
    let outputs = Examiner { runner: &runner, assignment, twins: &assignment.twins(seed) }.outputs(&files).await;

    let standing = |outputs: &[Output]| {
        mark(&Terms::Set(assignment.clone()), &Student { outputs: outputs.into(), ..Student::default() }).standing
    };
    let outputs = match lacking_file(assignment, student) {
        Some(name) if !standing(&outputs).passes() => {
            let problem =
                format!("The program may need {name}, which the page has not kept. Run it with common-check.");
            vec![Output::of_failure(problem)]
        }
        _ => outputs,
    };
    // The command line may have run what the page cannot.
    let earlier: Vec<Output> = student.outputs.iter().filter(|output| output.run.is_some()).cloned().collect();
    let is_settled = |outputs: &[Output]| !matches!(standing(outputs), Standing::Review | Standing::Incomplete);
    if is_settled(&earlier) && standing(&outputs) == Standing::Review { earlier } else { outputs }
}

/// A file that was handed in and that a source names, but which is neither in the marking nor laid out by a test.
fn lacking_file<'a>(assignment: &Assignment, student: &'a Student) -> Option<&'a String> {
    let given = assignment.files_of(&assignment.tests[0]);
    let unread = student.outputs.iter().filter(|output| output.problem.is_some() && !output.is_of_running());
    student.passed_over.iter().chain(unread.map(|output| &output.name)).find(|path| {
        let name = path.rsplit('/').next().unwrap_or_default();
        let is_named = student.sources.iter().any(|source| source.text.contains(name));
        is_named && given.iter().all(|file| file.name != **path)
    })
}

struct Page<'a> {
    python: &'a Interpreter,
    assignment: &'a Assignment,
    seed: u32,
}

impl Runner for Page<'_> {
    type Program = Request;

    /// An error of syntax shows in the first run.
    fn build(&self, files: &[HandedFile], entry: Option<&Entry>) -> Outcome<(Request, Option<Ran>)> {
        let as_text = |file: &HandedFile| {
            Some(TextFile { name: file.path.clone(), text: String::from_utf8(file.content.clone().ok()?).ok()? })
        };
        let common = common_beside(files.iter().map(|file| file.path.as_str()));
        let files = files.iter().filter_map(as_text).chain(common).collect();
        let main = entry.map(Entry::path).unwrap_or_default().into();
        Ok((Request { main, files, seed: self.seed, ..Request::default() }, None))
    }

    async fn run(&self, program: &Request, test: &Test, habits: &mut Habits, patience: Patience) -> Outcome<Ran> {
        let program = program.clone().within(patience.seconds);
        Ok(dialogue::play(self.python, program, self.assignment, test, habits).await?.0)
    }
}
