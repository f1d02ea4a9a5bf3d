//! One student of a class: finds their program, builds it, and runs every test with its twin.

use super::arguments::ClassRequest;
use super::building::{self, in_shell};
use super::dialogue::{Candidate, Origin};
use super::entries::{self, Entry};
use super::failure::Outcome;
use super::languages::{BUILT, LANGUAGES};
use super::sandbox::Sandbox;
use super::sources::{self, Source};
use super::{scratch, session};
use base::text::listed;
use homework::assignment::{Test, last_words};
use homework::class::{HandIn, HandedFile, Output, Run, Student};
use homework::play::{Ending, Habits, Progress, Ran};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::RwLock;
use tempfile::TempDir;

const SHORT_SHARE: u32 = 5;

/// How long a run may take.
#[derive(Clone, Copy, PartialEq)]
enum Time {
    /// A share of the limit, for a program that has so far only run out of time.
    Short,
    Usual,
    /// For a twin.
    Double,
}

/// Every build and run holds it for reading. So the one who holds it for writing is alone.
static MACHINE: RwLock<()> = RwLock::new(());

pub struct Examiner<'a> {
    pub request: &'a ClassRequest,
    pub sandbox: &'a Sandbox,
    pub twins: &'a [Option<Test>],
}

/// A program of the student's, after its build.
struct Program {
    file: Option<String>,
    folder: TempDir,
    command: Vec<String>,
    habits: Habits,
}

impl Examiner<'_> {
    /// Whatever goes wrong is this student's row, for the teacher to look at.
    pub fn examine(&self, work: &HandIn) -> Student {
        let files = sources::tidied(&work.files);
        let outputs = self.outputs(&files).unwrap_or_else(|failure| {
            vec![Output { name: "The program".into(), problem: Some(failure.to_string()), ..Output::default() }]
        });
        Student { outputs, ..work.student() }
    }

    fn outputs(&self, files: &[HandedFile]) -> Outcome<Vec<Output>> {
        session::check_interruption()?;
        let (mut program, first) = self.best_program(files)?;
        let file = program.file.clone();
        let output = |name: String, test: Option<&Test>, twin_of: Option<&Test>, ran: &Ran| {
            let run =
                Run { test: test.cloned(), twin_of: twin_of.cloned(), ending: ran.ending.clone(), file: file.clone() };
            Output { name, text: ran.output.clone(), run: Some(run), ..Output::default() }
        };
        if first.ending == Ending::NotBuilt && !files.iter().any(|file| sources::is_code(&file.path)) {
            return Err(format!("{}\n{}", no_source(files), first.output).into());
        } else if first.ending == Ending::NotBuilt {
            return Ok(vec![output("The build".into(), None, None, &first)]);
        }
        let (mut outputs, mut has_got_through, mut only_loops) = (Vec::new(), false, true);
        for (index, (test, twin)) in self.request.assignment.tests.iter().zip(self.twins).enumerate() {
            let ran = if index == 0 {
                first.clone()
            } else {
                self.run(&mut program, test, if only_loops { Time::Short } else { Time::Usual })?
            };
            only_loops &= is_time_out(&ran);
            has_got_through |= ran.progress > Progress::Nothing;
            outputs.push(output(format!("Test {}", index + 1), Some(test), None, &ran));
            if let Some(twin) = twin.as_ref().filter(|_| !is_time_out(&ran)) {
                let ran = self.run(&mut program, twin, Time::Double)?;
                outputs.push(output(format!("Hidden test {}", index + 1), Some(twin), Some(test), &ran));
            }
        }
        if has_got_through {
            return Ok(outputs);
        }
        let (name, words) = (file.as_deref().unwrap_or("The program"), last_words(&first.output));
        let problem = format!(
            "{name} gave no result that could be read, whatever was typed. {}",
            words.as_deref().unwrap_or("It printed nothing.")
        );
        Ok(vec![Output { name: "Test 1".into(), text: first.output, problem: Some(problem), ..Output::default() }])
    }

    /// With its run of the first test. The best-named gives way only to one that is plainly this exercise.
    fn best_program(&self, files: &[HandedFile]) -> Outcome<(Program, Ran)> {
        if self.request.run.is_some() {
            return self.try_out(files, None);
        }
        let sources: Vec<Source> = files.iter().filter_map(Source::of).collect();
        let paths: Vec<&str> = files.iter().map(|file| file.path.as_str()).collect();
        let entries = entries::find(self.request.assignment.program, &sources, &paths);
        let (best_named, others) = entries.split_first().ok_or_else(|| no_source(files))?;
        let progress =
            |tried: &Outcome<(Program, Ran)>| tried.as_ref().map_or(Progress::Nothing, |(_, ran)| ran.progress);
        let mut best = self.try_out(files, Some(best_named));
        for entry in others {
            if progress(&best) == Progress::Right {
                break;
            }
            let other = self.try_out(files, Some(entry));
            if progress(&other) > progress(&best).max(Progress::Wrong) {
                best = other;
            }
        }
        // One that Ctrl-C kept from being tried may have been the right one.
        session::check_interruption().and(best)
    }

    fn try_out(&self, files: &[HandedFile], entry: Option<&Entry>) -> Outcome<(Program, Ran)> {
        let ClassRequest { assignment, build, run, .. } = self.request;
        let mut program = Program {
            file: entry.map(|entry| entry.main.path.into()),
            folder: scratch::holding(files)?,
            command: entry.map_or_else(|| in_shell(run.as_deref().unwrap_or_default()), Entry::run),
            habits: Habits::default(),
        };
        let builds =
            build.as_deref().map(|build| vec![in_shell(build)]).or(entry.map(Entry::builds)).unwrap_or_default();
        let before = scratch::files_in(program.folder.path())?;
        let shared = MACHINE.read();
        if let Some(failure) = building::failure_of(self.sandbox, &builds, program.folder.path())? {
            return Ok((program, failure));
        }
        drop(shared);
        if build.is_some() && program.command[0] == BUILT {
            program.command[0] = newly_built(program.folder.path(), &before)?;
        }
        let ran = self.run(&mut program, &assignment.tests[0], Time::Usual)?;
        Ok((program, ran))
    }

    fn run(&self, program: &mut Program, test: &Test, time: Time) -> Outcome<Ran> {
        let ClassRequest { assignment, build, jobs, .. } = self.request;
        let Program { file, folder, command, habits } = program;
        let origin = if file.is_some() { Origin::LanguageTable } else { Origin::of_teacher(build.as_deref()) };
        let candidate = Candidate { assignment, sandbox: self.sandbox, folder: folder.path(), command, origin };
        let seconds = match time {
            Time::Short => assignment.seconds.div_ceil(SHORT_SHARE),
            Time::Usual => assignment.seconds,
            Time::Double => assignment.twin_seconds(),
        };

        let shared = MACHINE.read();
        let ran = candidate.run(test, habits, seconds)?;
        drop(shared);
        if !is_time_out(&ran) || time == Time::Short || *jobs == 1 {
            return Ok(ran);
        }
        let _alone = MACHINE.write();
        candidate.run(test, habits, seconds)
    }
}

fn is_time_out(ran: &Ran) -> bool {
    matches!(ran.ending, Ending::TimeLimit(_))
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

fn no_source(files: &[HandedFile]) -> String {
    let known = listed(&LANGUAGES.map(|language| language.name.to_owned()), "or");
    let described = |file: &HandedFile| {
        file.content.as_ref().map_or_else(|problem| format!("{} ({problem})", file.path), |_| file.path.clone())
    };
    let names: Vec<String> = files.iter().take(10).map(described).collect();
    format!("No source in {known} was found. The files are: {}.", names.join(", "))
}
