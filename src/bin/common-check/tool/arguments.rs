//! What the user asks for.

use super::failure::{Outcome, at};
use super::sandbox::Wishes;
use base::names::NamedVariant;
use base::text::{quoted, whole_number};
use files::{Preference, read_file};
use homework::assignment::{Assignment, MAX_SECONDS};
use homework::check::{Language, Program};
use homework::play::Play;
use lexopt::{Arg, Parser, ValueExt};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

const MAX_JOBS: i64 = 256;
const MAX_SEED: i64 = 999_999_999;

pub enum Request {
    Help,
    Version,
    Run(RunRequest),
    Class(ClassRequest),
}

pub struct RunRequest {
    pub assignment: Assignment,
    pub command: Vec<String>,
    pub build: Option<String>,
    pub seed: u64,
    pub prints_json: bool,
    pub gradescope: Option<PathBuf>,
    pub wishes: Wishes,
}

pub struct ClassRequest {
    pub assignment: Assignment,
    pub source: PathBuf,
    pub out: PathBuf,
    pub build: Option<String>,
    pub run: Option<String>,
    pub jobs: usize,
    pub seed: u64,
    pub wishes: Wishes,
}

/// All that was given, before it is known to fit together.
#[derive(Default)]
struct Given {
    values: Vec<OsString>,
    command: Vec<String>,
    prints_json: bool,
    gradescope: Option<PathBuf>,
    out: Option<PathBuf>,
    build: Option<String>,
    run: Option<String>,
    jobs: Option<usize>,
    seconds: Option<u32>,
    seed: Option<u64>,
    language: Option<Language>,
    wishes: Wishes,
}

pub fn parse() -> Outcome<Request> {
    let mut own: Vec<OsString> = std::env::args_os().skip(1).collect();
    let mut given = Given::default();
    if let Some(dashes) = own.iter().position(|argument| argument == "--") {
        given.command = own.drain(dashes..).skip(1).map(ValueExt::string).collect::<Result<_, _>>()?;
    }
    let mut parser = Parser::from_args(own);
    while let Some(argument) = parser.next()? {
        let is_run = given.values.first().is_some_and(|verb| verb == "run");
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Request::Help),
            Arg::Short('V') | Arg::Long("version") => return Ok(Request::Version),
            Arg::Long("json") if is_run => given.prints_json = true,
            Arg::Long("gradescope") if is_run => given.gradescope = Some(parser.value()?.into()),
            Arg::Long("out") if !is_run => given.out = Some(parser.value()?.into()),
            Arg::Long("build") => given.build = Some(parser.value()?.string()?),
            Arg::Long("run") if !is_run => given.run = Some(parser.value()?.string()?),
            Arg::Long("jobs") if !is_run => given.jobs = Some(number(&mut parser, "--jobs", MAX_JOBS)? as usize),
            Arg::Long("seconds") => given.seconds = Some(number(&mut parser, "--seconds", MAX_SECONDS.into())? as u32),
            Arg::Long("seed") => given.seed = Some(number(&mut parser, "--seed", MAX_SEED)? as u64),
            Arg::Long("language") => given.language = Some(Language::from_name(&parser.value()?.string()?)?),
            Arg::Long("no-sandbox") => given.wishes.is_off = true,
            Arg::Long("read") => given.wishes.readable.push(existing(parser.value()?.into())?),
            Arg::Long("user") => given.wishes.user = Some(number(&mut parser, "--user", u32::MAX.into())? as u32),
            Arg::Value(value) => given.values.push(value),
            other => return Err(format!("{}. See common-check --help.", other.unexpected()).into()),
        }
    }
    given.request()
}

fn number(parser: &mut Parser, option: &str, most: i64) -> Outcome<i64> {
    Ok(whole_number(&parser.value()?.string()?, option, 1..=most)?)
}

fn existing(path: PathBuf) -> Outcome<PathBuf> {
    path.canonicalize().map_err(at(&path))
}

impl Given {
    fn request(mut self) -> Outcome<Request> {
        // What lies above the current folder is not in its copy.
        for part in self.command.iter_mut().filter(|part| part.starts_with("../")) {
            *part = std::path::absolute(&part)?.to_string_lossy().into_owned();
        }
        let commands = self.command.iter().chain(&self.build).chain(&self.run);
        let words = commands.flat_map(|part| part.split([' ', ';', '"', '\'']).chain([part.as_str()]));
        self.wishes.named = words.map(String::from).collect();
        let paths = self.values.iter().skip(1).map(PathBuf::from);
        self.wishes.private = paths.chain(self.out.clone()).chain(self.gradescope.clone()).collect();

        let seed = self.seed.unwrap_or_else(|| 1 + RandomState::new().hash_one(()) % MAX_SEED as u64);
        match &self.values[..] {
            [verb, ..] if verb == "help" => Ok(Request::Help),
            [verb, name] if verb == "run" && !self.command.is_empty() => {
                let assignment = self.assignment(name, &self.command.join(" "))?;
                let Self { command, build, prints_json, gradescope, wishes, .. } = self;
                Ok(Request::Run(RunRequest { assignment, command, build, seed, prints_json, gradescope, wishes }))
            }
            [verb, ..] if verb == "run" => {
                Err("Name the program, and put the command after --, as in: common-check run clock -- ./a.out".into())
            }
            [verb, name, source] if verb == "class" && self.command.is_empty() => Ok(Request::Class(ClassRequest {
                assignment: self.assignment(name, self.run.as_deref().unwrap_or("{order}"))?,
                source: source.into(),
                out: self.out.ok_or("Say where the results go, as in --out results.zip.")?,
                build: self.build,
                run: self.run,
                seed,
                wishes: self.wishes,
                jobs: self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)),
            })),
            [verb, ..] if verb == "class" => {
                Err("Name the program and the class, as in: common-check class clock class.zip --out results.zip"
                    .into())
            }
            _ => Err("Begin with run or class. See common-check --help.".into()),
        }
    }

    /// The standard assignment of the program with this name, or else the one in the file with this name.
    fn assignment(&self, name: &OsString, command: &str) -> Outcome<Assignment> {
        let mut assignment = match Program::from_name(&name.to_string_lossy()) {
            Ok(program) => standard_for(program, command),
            Err(_) if Path::new(name).is_file() => read_assignment(Path::new(name))?,
            Err(_) => {
                let name = quoted(&name.to_string_lossy());
                let programs = "clock, guesser, guessing-game, triforce or translator";
                return Err(format!("{name} is no assignment file, and not one of {programs}.").into());
            }
        };
        if !Play::is_possible(&assignment) {
            let (title, advice) =
                (assignment.program.task().title, "Open the students' transcripts in the app's checker.");
            return Err(format!("{title} has no fixed dialogue, so it cannot be played from here. {advice}").into());
        }
        assignment.seconds = self.seconds.unwrap_or(assignment.seconds);
        assignment.language = self.language.unwrap_or(assignment.language);
        Ok(assignment)
    }
}

/// A translator that is told no sense order cannot be expected to follow one.
fn standard_for(program: Program, command: &str) -> Assignment {
    let mut assignment = Assignment::standard(program);
    if program.task().glossary.is_some() && !command.contains("{order}") {
        eprintln!("The command has no {{order}}, so every test uses the sense order 1.");
        assignment.tests.iter_mut().for_each(|test| test.order.clear());
    }
    assignment
}

fn read_assignment(path: &Path) -> Outcome<Assignment> {
    let bytes = std::fs::read(path).map_err(at(path))?;
    let file = read_file(&bytes, &Preference::default()).map_err(at(path))?;
    Assignment::from_file(&file.text).map_err(at(path))
}
