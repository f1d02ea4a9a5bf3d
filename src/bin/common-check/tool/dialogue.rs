//! Runs one test: lays out its files, starts the program, and does what the test's player says.

use super::failure::{Outcome, at};
use super::sandbox::{Launch, Sandbox};
use super::scratch;
use super::session::{Event, Session};
use files::{Preference, read_file};
use homework::assignment::{Assignment, Test};
use homework::play::{Ending, MAX_PRINTED_BYTES, Play, Printed, Ran, Reply};
use std::fs;
use std::io::Read;
use std::path::Path;

/// A program that is ready to run.
pub struct Candidate<'a> {
    pub assignment: &'a Assignment,
    pub folder: &'a Path,
    pub command: &'a [String],
    pub sandbox: &'a Sandbox,
    pub may_build: bool,
}

pub fn play_of<'a>(assignment: &'a Assignment, test: &'a Test) -> Outcome<Play<'a>> {
    let title = assignment.program.task().title;
    let advice = "Open the students' transcripts in the app's checker.";
    let refusal = || format!("{title} has no fixed dialogue, so it cannot be played from here. {advice}").into();
    Play::new(assignment, test).ok_or_else(refusal)
}

impl Candidate<'_> {
    pub fn run(&self, test: &Test) -> Outcome<Ran> {
        let mut play = play_of(self.assignment, test)?;
        loop {
            if let Some(ran) = self.attempt(test, &mut play)? {
                return Ok(ran);
            }
        }
    }

    fn attempt(&self, test: &Test, play: &mut Play) -> Outcome<Option<Ran>> {
        let scratch = scratch::copy_of(self.folder)?;
        let output_file = play.output_file().map(|name| scratch.path().join(name));
        let _ = output_file.as_ref().map(fs::remove_file);
        for file in self.assignment.files_of(test) {
            let path = scratch.path().join(&file.name);
            // The student's own file of this name may be a link, which writing would follow.
            let _ = fs::remove_file(&path);
            fs::write(&path, file.text).map_err(at(&path))?;
        }
        let command: Vec<String> = self.command.iter().map(|part| play.filled_in(part)).collect();
        let launch = Launch {
            command: &command,
            folder: scratch.path(),
            seconds: self.assignment.seconds,
            may_build: self.may_build,
        };
        let mut session = Session::start(self.sandbox, launch)?;

        let printed = |transcript: String| Printed { transcript, written: output_file.as_deref().and_then(written_to) };
        let ending = loop {
            match session.listen()? {
                Event::Ended(ending) => break ending,
                Event::Paused(pause) => match play.reply(pause, &printed(session.transcript())) {
                    Reply::Type(line) => session.type_line(&line),
                    Reply::EndInput => session.end_input(),
                    Reply::Wait => {}
                    Reply::Stop => break Ending::Waited,
                },
            }
        };
        let transcript = session.transcript();
        drop(session);
        Ok(play.end(ending, &printed(transcript)))
    }
}

/// The text of the translator's output file, as far as the limit and a little more, unless it is missing or empty.
fn written_to(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    let is_plain_file = fs::symlink_metadata(path).ok()?.is_file();
    let file = is_plain_file.then(|| fs::File::open(path))?.ok()?;
    file.take(2 * MAX_PRINTED_BYTES as u64).read_to_end(&mut bytes).ok()?;
    let text =
        read_file(&bytes, &Preference::default()).map_or(String::from_utf8_lossy(&bytes).into(), |file| file.text);
    Some(text).filter(|text| !text.trim().is_empty())
}
