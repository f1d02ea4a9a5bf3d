//! One student of a class: finds their program, has it built, and runs every test with its twin.

use super::entries::{self, Entry};
use super::languages::LANGUAGES;
use super::sources::{self, Source};
use crate::assignment::{Assignment, Test, last_words};
use crate::class::{HandedFile, Output, Run};
use crate::play::{Ending, Habits, Progress, Ran};
use base::text::listed;

/// The names of the outputs that only say why there is no run.
const PROBLEM_NAMES: [&str; 2] = ["The program", "Test 1"];

/// The error says why a program could not be run. A wrong program is no error.
pub type Outcome<Value> = Result<Value, Box<dyn std::error::Error + Send + Sync>>;

/// How long a run may take.
#[derive(Clone, Copy)]
pub struct Patience {
    /// The limit.
    pub seconds: u32,
    /// A run that was out of time gets another, since the computer may only have been busy.
    pub is_second_try: bool,
}

/// What builds and runs programs: this computer, or the Python in the page.
pub trait Runner {
    /// A program that is ready to run.
    type Program;

    /// Whether the teacher has said how every program is started, so that none is looked for.
    fn has_own_command(&self) -> bool {
        false
    }

    /// Fails once the teacher has called the work off.
    fn check_interruption(&self) -> Outcome<()> {
        Ok(())
    }

    /// The program that starts at this entry. If it does not build, also the run that stands for all its tests.
    fn build(&self, files: &[HandedFile], entry: Option<&Entry>) -> Outcome<(Self::Program, Option<Ran>)>;

    /// Plays one test.
    fn run(
        &self,
        program: &Self::Program,
        test: &Test,
        habits: &mut Habits,
        patience: Patience,
    ) -> impl Future<Output = Outcome<Ran>>;
}

/// Runs students' hand-ins under one assignment.
pub struct Examiner<'a, R> {
    /// Where they run.
    pub runner: &'a R,
    /// What they are for.
    pub assignment: &'a Assignment,
    /// From [`Assignment::twins`].
    pub twins: &'a [Option<Test>],
}

/// A program of the student's, with its run of the first test.
struct Tried<Program> {
    file: Option<String>,
    program: Program,
    habits: Habits,
    first: Ran,
}

impl Output {
    /// It stands in the place of all runs, for the teacher to look at.
    pub(crate) fn of_failure(problem: String) -> Self {
        Self { name: PROBLEM_NAMES[0].into(), problem: Some(problem), ..Self::default() }
    }

    /// Whether it comes from running the program, and was not handed in.
    pub fn is_of_running(&self) -> bool {
        self.run.is_some() || (self.problem.is_some() && PROBLEM_NAMES.contains(&self.name.as_str()))
    }
}

impl<R: Runner> Examiner<'_, R> {
    /// Whatever goes wrong is this student's output.
    pub async fn outputs(&self, files: &[HandedFile]) -> Vec<Output> {
        let outputs = self.run_all(&sources::tidied(files)).await;
        outputs.unwrap_or_else(|failure| vec![Output::of_failure(failure.to_string())])
    }

    async fn run_all(&self, files: &[HandedFile]) -> Outcome<Vec<Output>> {
        self.runner.check_interruption()?;
        let Tried { file, program, mut habits, first } = self.best_program(files).await?;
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
        for (index, (test, twin)) in self.assignment.tests.iter().zip(self.twins).enumerate() {
            let ran = if index == 0 {
                first.clone()
            } else {
                self.play(&program, test, &mut habits, self.assignment.seconds, only_loops).await?
            };
            only_loops &= ran.is_time_out();
            has_got_through |= ran.progress > Progress::Nothing;
            outputs.push(output(format!("Test {}", index + 1), Some(test), None, &ran));
            if let Some(twin) = twin.as_ref().filter(|_| !ran.is_time_out()) {
                let ran = self.play(&program, twin, &mut habits, self.assignment.twin_seconds(), false).await?;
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
        Ok(vec![Output {
            name: PROBLEM_NAMES[1].into(),
            text: first.output,
            problem: Some(problem),
            ..Output::default()
        }])
    }

    /// A program that has so far only run out of time gets no more second tries.
    async fn play(
        &self,
        program: &R::Program,
        test: &Test,
        habits: &mut Habits,
        seconds: u32,
        only_loops: bool,
    ) -> Outcome<Ran> {
        let ran = self.runner.run(program, test, habits, Patience { seconds, is_second_try: false }).await?;
        if !ran.is_time_out() || only_loops {
            return Ok(ran);
        }
        self.runner.run(program, test, habits, Patience { seconds, is_second_try: true }).await
    }

    /// The best-named gives way only to one that is plainly this exercise.
    async fn best_program(&self, files: &[HandedFile]) -> Outcome<Tried<R::Program>> {
        if self.runner.has_own_command() {
            return self.try_out(files, None).await;
        }
        let sources: Vec<Source> = files.iter().filter_map(Source::of).collect();
        let paths: Vec<&str> = files.iter().map(|file| file.path.as_str()).collect();
        let entries = entries::find(self.assignment.program, &sources, &paths);
        let (best_named, others) = entries.split_first().ok_or_else(|| no_source(files))?;
        let progress =
            |tried: &Outcome<Tried<R::Program>>| tried.as_ref().map_or(Progress::Nothing, |tried| tried.first.progress);
        let mut best = self.try_out(files, Some(best_named)).await;
        for entry in others {
            if progress(&best) == Progress::Right {
                break;
            }
            let other = self.try_out(files, Some(entry)).await;
            if progress(&other) > progress(&best).max(Progress::Wrong) {
                best = other;
            }
        }
        // One that Ctrl-C kept from being tried may have been the right one.
        self.runner.check_interruption().and(best)
    }

    async fn try_out(&self, files: &[HandedFile], entry: Option<&Entry<'_>>) -> Outcome<Tried<R::Program>> {
        let (program, failure) = self.runner.build(files, entry)?;
        let mut habits = Habits::default();
        let first = match failure {
            Some(failure) => failure,
            None => self.play(&program, &self.assignment.tests[0], &mut habits, self.assignment.seconds, false).await?,
        };
        Ok(Tried { file: entry.map(|entry| entry.path().into()), program, habits, first })
    }
}

fn no_source(files: &[HandedFile]) -> String {
    let known = listed(&LANGUAGES.map(|language| language.name.to_owned()), "or");
    let described = |file: &HandedFile| {
        file.content.as_ref().map_or_else(|problem| format!("{} ({problem})", file.path), |_| file.path.clone())
    };
    let names: Vec<String> = files.iter().take(10).map(described).collect();
    format!("No source in {known} was found. The files are: {}.", names.join(", "))
}
