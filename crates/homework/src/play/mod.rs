//! Playing one test against a running program. It is a state machine with no input or output of its own.
//!
//! Whoever runs the program reports each [`Pause`] to [`Play::reply`] and does as the [`Reply`] says. Once the program
//! has ended, [`Play::end`] gives the run, or asks for it to be started once more.

mod ending;
mod typist;

pub use ending::Ending;
pub(crate) use ending::Fault;
pub(crate) use typist::Typist;

use crate::assignment::{Assignment, GLOSSARY_FILE, TEXT_FILE, Test};
use base::text::floor_boundary;

/// The most that a run may print.
pub const MAX_PRINTED_BYTES: usize = 1024 * 1024;
/// How a run ends that prints more.
pub const OUTPUT_LIMIT: Ending = Ending::OutputLimit(1);
/// The start of a flood shows what is wrong as well as all of it.
const KEPT_OF_FLOOD_BYTES: usize = 8 * 1024;
const OUTPUT_FILE: &str = "output.txt";

/// Why a program has fallen silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// It waits for something to be typed.
    Reads,
    /// It neither prints nor computes, and is not seen to read.
    Rests,
    /// The same, on a system where reading cannot be seen at all.
    MayRead,
}

/// What a program has put out so far.
pub struct Printed {
    /// All that the terminal has shown, with what was typed in its place.
    pub transcript: String,
    /// The text of [`Play::output_file`], unless it is missing or empty.
    pub written: Option<String>,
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
}

/// An exercise's part at the keyboard.
pub(crate) trait Player {
    fn reply(&mut self, pause: Pause, printed: &Printed) -> Reply;

    /// `None` asks for another attempt.
    fn end(&mut self, ending: Ending, printed: &Printed) -> Option<Ran>;
}

/// One test that is being played.
pub struct Play<'a> {
    player: Box<dyn Player + 'a>,
    test: &'a Test,
    takes_files: bool,
}

impl<'a> Play<'a> {
    /// `None` where the exercise has no fixed dialogue.
    pub fn new(assignment: &'a Assignment, test: &'a Test) -> Option<Self> {
        let player = assignment.exercise().player(assignment, test)?;
        Some(Self { player, test, takes_files: assignment.program.task().glossary.is_some() })
    }

    /// The arguments of a program that is started in the usual way, to be filled in.
    pub fn usual_arguments(&self) -> &'static [&'static str] {
        if self.takes_files { &["{text}", "{glossary}", "{order}", "{output}"] } else { &[] }
    }

    /// A part of the command with those filled in. All are fixed names or digits, so they are safe in a shell too.
    pub fn filled_in(&self, part: &str) -> String {
        let values = [TEXT_FILE, GLOSSARY_FILE, &self.test.sense_order().to_string(), OUTPUT_FILE];
        self.usual_arguments().iter().zip(values).fold(part.into(), |part, (name, value)| part.replace(name, value))
    }

    /// The file that the program may write its result to, and that must not be there before.
    pub fn output_file(&self) -> Option<&'static str> {
        self.takes_files.then_some(OUTPUT_FILE)
    }

    /// The next move.
    pub fn reply(&mut self, pause: Pause, printed: &Printed) -> Reply {
        self.player.reply(pause, printed)
    }

    /// The run, or `None` if the program is to be started afresh for another attempt.
    pub fn end(&mut self, ending: Ending, printed: &Printed) -> Option<Ran> {
        let Ran { mut output, mut ending } = self.player.end(ending, printed)?;
        if let Some(text) = &printed.written {
            // What a failing program says on the terminal, such as a stack trace, is part of its result.
            output = if matches!(ending, Ending::Exited(1..)) { format!("{text}\n{output}") } else { text.clone() };
        }
        if output.len() > MAX_PRINTED_BYTES {
            ending = OUTPUT_LIMIT;
        }
        if matches!(ending, Ending::OutputLimit(_) | Ending::TimeLimit(_)) && output.len() > KEPT_OF_FLOOD_BYTES {
            let cut = floor_boundary(&output, KEPT_OF_FLOOD_BYTES);
            output.truncate(output[..cut].rfind('\n').map_or(cut, |line_end| line_end + 1));
        }
        Some(Ran { output, ending })
    }
}
