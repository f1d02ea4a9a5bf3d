//! Runs a build in the sandbox.

use super::failure::Outcome;
use super::sandbox::{Launch, Sandbox};
use super::session::{Event, Session};
use base::text::floor_boundary;
use homework::play::{Ending, Pause, Progress, Ran};
use std::path::Path;

const BUILD_SECONDS: u32 = 60;
/// The exit code of a shell that does not find a command.
const NOT_FOUND: i32 = 127;
const KEPT_OF_MESSAGES_BYTES: usize = 8 * 1024;
const AT_A_LIMIT: &str = "The build was ended at a limit of time, output, processes or memory.";

/// A command of the teacher's. Nothing of a student's is ever put into one.
pub fn in_shell(command: &str) -> Vec<String> {
    ["sh", "-c", command].map(String::from).into()
}

/// Tries the commands until one succeeds. If none does, the first one's messages stand for every test's run.
pub fn failure_of(sandbox: &Sandbox, commands: &[Vec<String>], folder: &Path) -> Outcome<Option<Ran>> {
    let mut first_failure = None;
    for command in commands {
        let Some(output) = messages_of(sandbox, command, folder)? else { return Ok(None) };
        first_failure.get_or_insert(Ran { output, ending: Ending::NotBuilt, progress: Progress::Failed });
    }
    Ok(first_failure)
}

/// The compiler's messages, if it fails. One that is missing or meets a limit says nothing of the student's work.
fn messages_of(sandbox: &Sandbox, command: &[String], folder: &Path) -> Outcome<Option<String>> {
    let mut session = Session::start(sandbox, Launch { command, folder, seconds: BUILD_SECONDS, may_build: true })?;
    let last_words = loop {
        match session.listen()? {
            Event::Ended(Ending::Exited(0) | Ending::LeftProcesses(_)) => return Ok(None),
            Event::Ended(Ending::Exited(NOT_FOUND)) => return Err(session.transcript().trim().into()),
            Event::Ended(Ending::Exited(code)) => break format!("The build ended with exit code {code}."),
            Event::Ended(Ending::Crashed(signal)) => break format!("The build crashed: {signal}."),
            Event::Ended(_) => return Err(AT_A_LIMIT.into()),
            Event::Paused(Pause::Reads) => session.end_input(),
            Event::Paused(Pause::Rests | Pause::MayRead) => {}
        }
    };
    let messages = session.transcript();
    Ok(Some(format!("{}{last_words}", &messages[..floor_boundary(&messages, KEPT_OF_MESSAGES_BYTES)])))
}
