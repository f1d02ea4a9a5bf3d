//! One student of a class: builds their program in a scratch folder, and runs it in the sandbox.

use super::arguments::ClassRequest;
use super::building::{self, in_shell};
use super::dialogue::{Candidate, Origin};
use super::failure::Outcome;
use super::sandbox::Sandbox;
use super::{scratch, session};
use homework::assignment::Test;
use homework::class::{HandIn, HandedFile, Student};
use homework::play::{Habits, Ran};
use homework::running::{BUILT, Entry, Examiner, Patience, Runner};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::pin::pin;
use std::sync::RwLock;
use std::task::{Context, Poll, Waker};
use tempfile::TempDir;

/// Every build and run holds it for reading. So the one who holds it for writing is alone.
static MACHINE: RwLock<()> = RwLock::new(());

pub struct Machine<'a> {
    pub request: &'a ClassRequest,
    pub sandbox: &'a Sandbox,
    pub twins: &'a [Option<Test>],
}

/// A program of the student's, after its build.
pub struct Program {
    folder: TempDir,
    command: Vec<String>,
    origin: Origin,
}

impl Machine<'_> {
    pub fn examine(&self, work: &HandIn) -> Student {
        let examiner = Examiner { runner: self, assignment: &self.request.assignment, twins: self.twins };
        match pin!(examiner.outputs(&work.files)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outputs) => Student { outputs, ..work.student() },
            Poll::Pending => unreachable!("this runner blocks, and so never has to be waited for"),
        }
    }
}

impl Runner for Machine<'_> {
    type Program = Program;

    fn has_own_command(&self) -> bool {
        self.request.run.is_some()
    }

    fn check_interruption(&self) -> Outcome<()> {
        session::check_interruption()
    }

    fn build(&self, files: &[HandedFile], entry: Option<&Entry>) -> Outcome<(Program, Option<Ran>)> {
        let ClassRequest { build, run, .. } = self.request;
        let mut program = Program {
            folder: scratch::holding(files)?,
            command: entry.map_or_else(|| in_shell(run.as_deref().unwrap_or_default()), Entry::run),
            origin: if entry.is_some() { Origin::LanguageTable } else { Origin::of_teacher(build.as_deref()) },
        };
        let builds =
            build.as_deref().map(|build| vec![in_shell(build)]).or(entry.map(Entry::builds)).unwrap_or_default();
        let before = scratch::files_in(program.folder.path())?;
        let shared = MACHINE.read();
        let failure = building::failure_of(self.sandbox, &builds, program.folder.path())?;
        drop(shared);
        if failure.is_none() && build.is_some() && program.command[0] == BUILT {
            program.command[0] = newly_built(program.folder.path(), &before)?;
        }
        Ok((program, failure))
    }

    async fn run(&self, program: &Program, test: &Test, habits: &mut Habits, patience: Patience) -> Outcome<Ran> {
        let assignment = &self.request.assignment;
        let Program { folder, command, origin } = program;
        let candidate =
            Candidate { assignment, sandbox: self.sandbox, folder: folder.path(), command, origin: *origin };
        let _alone = patience.is_second_try.then(|| MACHINE.write());
        let _shared = (!patience.is_second_try).then(|| MACHINE.read());
        candidate.run(test, habits, patience.seconds)
    }
}

/// What the teacher's build has made, under whatever name.
fn newly_built(folder: &Path, before: &scratch::Files) -> Outcome<String> {
    let is_program =
        |path: &Path| folder.join(path).metadata().is_ok_and(|file| file.permissions().mode() & 0o100 != 0);
    let after = scratch::files_in(folder)?;
    let newest = after.difference(before).filter(|(path, _)| is_program(path)).max_by_key(|(_, changed)| changed);
    let (path, _) = newest.ok_or("The build made no program. Say with --run how to start it.")?;
    Ok(format!("./{}", path.display()))
}
