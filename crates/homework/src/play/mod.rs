//! Playing one test against a running program. It is a state machine with no input or output of its own.
//!
//! Whoever runs the program reports each [`Pause`] to [`Play::reply`] and does as the [`Reply`] says. Once the program
//! has ended, [`Play::end`] gives the run, or asks for it to be started once more. No prompt is ever understood:
//! several scripts are tried, and the judge says which got furthest.

mod attempt;
mod ending;
mod progress;
mod script;
mod typist;

pub use ending::Ending;
pub(crate) use ending::Fault;
pub use progress::Progress;
pub(crate) use typist::Typist;

use crate::assignment::{Assignment, GLOSSARY_FILE, TEXT_FILE, Test};
use attempt::Attempt;
use script::Script;
use std::collections::VecDeque;

/// The most that a run may print.
pub const MAX_PRINTED_BYTES: usize = 1024 * 1024;
/// How a run ends that prints more.
pub const OUTPUT_LIMIT: Ending = Ending::OutputLimit(1);
const OUTPUT_FILE: &str = "output.txt";
/// A script can fit the first test by luck, as where the size 1 is also a menu's choice. So there is a second search.
const MOST_SEARCHES: u32 = 2;
const MOST_ATTEMPTS: usize = 80;
const MOST_TIME_OUTS: usize = 2;
/// Bounds the search for a program that sleeps a lot, since there is no clock here.
const MOST_RESTS: u32 = 100;

/// Why a program has fallen silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// It waits for something to be typed.
    Reads,
    /// It neither prints nor computes, and is seen not to read.
    Rests,
    /// It has been silent for a moment, and whether it reads cannot be seen.
    MayRead,
}

/// What to do about a pause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Type this, and press Enter.
    Type(String),
    /// Press Ctrl-D.
    EndInput,
    /// Nothing yet.
    Wait,
    /// End the program, as [`Ending::Waited`].
    Stop,
}

/// A run that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ran {
    /// What is to be judged.
    pub output: String,
    /// How it ended.
    pub ending: Ending,
    /// How far it got.
    pub progress: Progress,
}

impl Ran {
    /// Whether it was ended for taking too long.
    pub fn is_time_out(&self) -> bool {
        matches!(self.ending, Ending::TimeLimit(_))
    }
}

/// An exercise's part at the keyboard.
pub(crate) trait Player {
    /// The lists of lines in which a program may want its input, the handout's first.
    fn ways(&self) -> Vec<Vec<String>>;

    /// Whether the judge reads what is typed too.
    fn is_part_of_result(&self) -> bool {
        false
    }

    /// The answer to a question that the program has newly put, if it has.
    fn answer(&mut self, _transcript: &str) -> Option<String> {
        None
    }
}

/// What has been learnt of one program. It is carried from test to test.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    script: Script,
    searches: u32,
}

/// One test that is being played.
pub struct Play<'a> {
    assignment: &'a Assignment,
    test: &'a Test,
    habits: &'a mut Habits,
    may_add_arguments: bool,
    attempt: Attempt<'a>,
    /// The attempts that are over, each with its run.
    earlier: Vec<(Attempt<'a>, Ran)>,
    untried: VecDeque<Script>,
    rests: u32,
    /// Which attempt, counted from 0, has given the run.
    pub(crate) best_attempt: usize,
}

impl<'a> Play<'a> {
    /// Whether the exercise has a fixed dialogue.
    pub fn is_possible(assignment: &Assignment) -> bool {
        assignment.tests.iter().all(|test| assignment.exercise().player(assignment, test).is_some())
    }

    /// `None` where the exercise has no fixed dialogue. A command that the teacher wrote should get no more arguments.
    pub fn new(
        assignment: &'a Assignment,
        test: &'a Test,
        habits: &'a mut Habits,
        may_add_arguments: bool,
    ) -> Option<Self> {
        let attempt = Attempt::new(assignment, test, habits.script.clone(), may_add_arguments)?;
        Some(Self {
            assignment,
            test,
            habits,
            may_add_arguments,
            attempt,
            earlier: Vec::new(),
            untried: VecDeque::new(),
            rests: 0,
            best_attempt: 0,
        })
    }

    /// The command for this attempt. What is filled in are fixed names and digits, which are safe in a shell too.
    pub fn command(&self, command: &[String]) -> Vec<String> {
        let order = self.test.sense_order().to_string();
        let values =
            [("{text}", TEXT_FILE), ("{glossary}", GLOSSARY_FILE), ("{order}", &order), ("{output}", OUTPUT_FILE)];
        let filled_in =
            |part: &String| values.iter().fold(part.clone(), |part, (name, value)| part.replace(name, value));
        command.iter().map(filled_in).chain(self.attempt.arguments.iter().cloned()).collect()
    }

    /// The next move. The transcript is all that the terminal has shown, with what was typed in its place.
    pub fn reply(&mut self, pause: Pause, transcript: &str) -> Reply {
        self.rests += u32::from(pause == Pause::Rests);
        self.attempt.reply(pause, transcript)
    }

    /// The run, or `None` if the program is to be started afresh. `written` has the text of each file that it wrote.
    pub fn end(&mut self, ending: Ending, transcript: &str, written: &[String]) -> Option<Ran> {
        let is_first = self.earlier.is_empty();
        let mut ran = self.attempt.end(ending, transcript, written, is_first);
        if !self.is_credible(ran.progress) {
            ran.progress = Progress::Nothing;
        }
        if self.is_settled_by(&ran) {
            self.untried.clear();
        } else if is_first && self.habits.searches < MOST_SEARCHES {
            self.habits.searches += 1;
            self.untried = Script::all(self.attempt.way_count, &self.attempt.first_prompt).into();
        }
        if let Some(next) = self.next_attempt() {
            self.earlier.push((std::mem::replace(&mut self.attempt, next), ran));
            return None;
        }
        let all = self.earlier.iter().map(|(attempt, ran)| (attempt, ran)).chain([(&self.attempt, &ran)]);
        let (index, (attempt, best)) = all.enumerate().min_by_key(|(_, (_, ran))| std::cmp::Reverse(ran.progress))?;
        self.best_attempt = index;
        self.habits.script = attempt.script.clone();
        Some(best.clone())
    }

    /// A program that takes the opening for its input goes wrong through no fault of its own.
    fn is_credible(&self, progress: Progress) -> bool {
        match self.earlier.first().filter(|_| !self.attempt.script.opening.is_empty()).map(|(_, first)| first.progress)
        {
            None | Some(Progress::Nothing) => true,
            Some(Progress::Failed) => progress >= Progress::KnownMistake,
            Some(_) => progress == Progress::Right,
        }
    }

    fn is_settled_by(&self, ran: &Ran) -> bool {
        let time_outs = self.earlier.iter().map(|(_, ran)| ran).chain([ran]).filter(|ran| ran.is_time_out()).count();
        match ran.progress {
            Progress::Right => true,
            // Files that are named in another order can look like a mistake.
            Progress::KnownMistake if !self.attempt.has_input_in_files => true,
            Progress::Failed if time_outs > 0 => true,
            _ => time_outs >= MOST_TIME_OUTS || self.rests >= MOST_RESTS || self.earlier.len() + 1 >= MOST_ATTEMPTS,
        }
    }

    fn next_attempt(&mut self) -> Option<Attempt<'a>> {
        while let Some(script) = self.untried.pop_front() {
            let next = Attempt::new(self.assignment, self.test, script, self.may_add_arguments)?;
            let mut made = self.earlier.iter().map(|(attempt, _)| attempt).chain([&self.attempt]);
            if !made.any(|attempt| next.would_repeat(attempt)) {
                return Some(next);
            }
        }
        None
    }
}
