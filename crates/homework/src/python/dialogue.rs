//! Plays one test. A program in the page cannot wait for input, so it is run again for each line that is typed.

use super::interpreter::{Execution, Interpreter, Request};
use crate::assignment::{Assignment, Test};
use crate::play::{Ending, Habits, Pause, Play, Progress, Ran, Reply};
use crate::running::Outcome;

/// The run, and the execution that it comes from.
pub(super) async fn play(
    python: &Interpreter,
    program: Request,
    assignment: &Assignment,
    test: &Test,
    habits: &mut Habits,
) -> Outcome<(Ran, Execution)> {
    let program = program.with_files(assignment.files_of(test));
    let mut play = Play::new(assignment, test, habits, true).ok_or("It cannot be played.")?;
    let mut attempts = Vec::new();
    loop {
        let (transcript, execution) = attempt(python, program.clone(), &mut play).await?;
        if execution.ending == Ending::NotBuilt {
            return Ok((Ran { output: transcript, ending: Ending::NotBuilt, progress: Progress::Failed }, execution));
        }
        let ran = play.end(execution.ending.clone(), &transcript, &execution.written);
        attempts.push(execution);
        if let Some(ran) = ran {
            return Ok((ran, attempts.swap_remove(play.best_attempt)));
        }
    }
}

async fn attempt(python: &Interpreter, mut request: Request, play: &mut Play<'_>) -> Outcome<(String, Execution)> {
    request.arguments = play.command(&[]);
    // What the player has seen stands, even if the program words it otherwise the next time, as with a printed time.
    let mut transcript = String::new();
    loop {
        let execution = python.execute(&request).await?;
        transcript += &execution.latest;
        let reply =
            if execution.ending == Ending::Waited { play.reply(Pause::Reads, &transcript) } else { Reply::Stop };
        match reply {
            Reply::Type(line) => {
                transcript += &format!("{line}\n");
                request.typed.push(Some(line));
            }
            Reply::EndInput => request.typed.push(None),
            Reply::Wait | Reply::Stop => return Ok((transcript, execution)),
        }
    }
}
