//! Runs one test: lays out its files, starts the program, and does what the test's player says.

use super::failure::{Outcome, at};
use super::sandbox::{Launch, Sandbox};
use super::scratch;
use super::session::{Event, Session};
use homework::assignment::{Assignment, Test};
use homework::play::{Ending, Habits, MAX_PRINTED_BYTES, Play, Ran, Reply};
use homework::python::common_beside;
use homework::running::decoded;
use std::fs;
use std::io::Read;
use std::path::Path;

const MOST_FILES_READ: usize = 8;

/// Who wrote the command that starts a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    LanguageTable,
    TeacherAfterBuild,
    /// The command may have to build too.
    Teacher,
}

impl Origin {
    pub fn of_teacher(build: Option<&str>) -> Self {
        if build.is_some() { Self::TeacherAfterBuild } else { Self::Teacher }
    }
}

/// A program that is ready to run.
pub struct Candidate<'a> {
    pub assignment: &'a Assignment,
    pub sandbox: &'a Sandbox,
    pub folder: &'a Path,
    pub command: &'a [String],
    pub origin: Origin,
}

impl Candidate<'_> {
    pub fn run(&self, test: &Test, habits: &mut Habits, seconds: u32) -> Outcome<Ran> {
        let may_add_arguments = self.origin == Origin::LanguageTable;
        let mut play = Play::new(self.assignment, test, habits, may_add_arguments).ok_or("It cannot be played.")?;
        loop {
            if let Some(ran) = self.attempt(test, &mut play, seconds)? {
                return Ok(ran);
            }
        }
    }

    fn attempt(&self, test: &Test, play: &mut Play, seconds: u32) -> Outcome<Option<Ran>> {
        let scratch = scratch::copy_of(self.folder)?;
        let folder = scratch.path();
        let own = scratch::files_in(folder)?;
        let common = common_beside(own.iter().filter_map(|(path, _)| path.to_str()));
        for file in self.assignment.files_of(test).into_iter().chain(common) {
            let path = folder.join(&file.name);
            // The student may have a folder of this name, or a link, which writing would follow.
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
            fs::write(&path, file.text).map_err(at(&path))?;
        }
        let before = scratch::files_in(folder)?;

        let (command, may_build) = (&play.command(self.command), self.origin == Origin::Teacher);
        let mut session = Session::start(self.sandbox, Launch { command, folder, seconds, may_build })?;
        let ending = loop {
            match session.listen()? {
                Event::Ended(ending) => break ending,
                Event::Paused(pause) => match play.reply(pause, &session.transcript()) {
                    Reply::Type(line) => session.type_line(&line),
                    Reply::EndInput => session.end_input(),
                    Reply::Wait => {}
                    Reply::Stop => break Ending::Waited,
                },
            }
        };
        let transcript = session.transcript();
        // Only when no process is left can a file not be swapped for a link that leads out.
        drop(session);
        let after = scratch::files_in(folder).unwrap_or_default();
        let written = after.difference(&before).filter_map(|(path, _)| text_in(&folder.join(path)));
        Ok(play.end(ending, &transcript, &written.take(MOST_FILES_READ).collect::<Vec<_>>()))
    }
}

/// As far as the limit and a little more, unless it is empty or no text.
fn text_in(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    fs::File::open(path).ok()?.take(2 * MAX_PRINTED_BYTES as u64).read_to_end(&mut bytes).ok()?;
    Some(decoded(&bytes)).filter(|text| !text.trim().is_empty() && !text.contains('\0'))
}
