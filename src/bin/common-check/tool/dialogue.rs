//! Runs one test: lays out its files, types its input, or plays its game.

use super::failure::{Outcome, at};
use super::scratch;
use super::session::{Event, MAX_OUTPUT_BYTES, OUTPUT_LIMIT, Session};
use common_programs::model::assignment::{
    Assignment, EXPERIMENTS_FILE, Ending, GLOSSARY_FILE, Round, TEXT_FILE, Test, judge_run,
};
use common_programs::model::check::{Program, Submission, Verdict, check};
use common_programs::model::files::{Preference, read_file};
use common_programs::model::names::NamedVariant;
use common_programs::model::text::floor_boundary;
use std::fs;
use std::io::Read;
use std::path::Path;

const OUTPUT_FILE: &str = "output.txt";
/// The start of a flood shows what is wrong as well as all of it.
const KEPT_OF_FLOOD_BYTES: usize = 8 * 1024;

pub struct Ran {
    pub output: String,
    pub ending: Ending,
    /// How many questions of a game were answered.
    answers: u32,
}

/// A program that is ready to run.
pub struct Candidate<'a> {
    pub assignment: &'a Assignment,
    pub folder: &'a Path,
    pub command: &'a [String],
}

impl Candidate<'_> {
    pub fn run(&self, test: &Test) -> Outcome<Ran> {
        let typed = self.assignment.typed(test);
        let mut ran = self.attempt(test, &typed)?;
        // The exercise has both bounds on one line, but a program that reads a line for each is as good.
        let fails = |ran: &Ran| !judge_run(self.assignment, test, &ran.output, &ran.ending).verdict.passes();
        let may_want_lines = ran.answers == 0 && matches!(ran.ending, Ending::Exited(1..) | Ending::Waited);
        if self.assignment.program == Program::GuessingGame && may_want_lines && fails(&ran) {
            let second = self.attempt(test, &typed.replace(' ', "\n"))?;
            if second.answers > 0 || !fails(&second) {
                ran = second;
            }
        }
        if matches!(ran.ending, Ending::OutputLimit(_) | Ending::TimeLimit(_)) && ran.output.len() > KEPT_OF_FLOOD_BYTES
        {
            let cut = floor_boundary(&ran.output, KEPT_OF_FLOOD_BYTES);
            ran.output.truncate(ran.output[..cut].rfind('\n').map_or(cut, |line_end| line_end + 1));
        }
        Ok(ran)
    }

    fn attempt(&self, test: &Test, typed: &str) -> Outcome<Ran> {
        let scratch = scratch::copy_of(self.folder)?;
        let output_file = scratch.path().join(OUTPUT_FILE);
        let is_translator = self.assignment.program == Program::Translator;
        if is_translator {
            let _ = fs::remove_file(&output_file);
        }
        for file in self.assignment.files_of(test) {
            let path = scratch.path().join(&file.name);
            // The student's own file of this name may be a link, which writing would follow.
            let _ = fs::remove_file(&path);
            fs::write(&path, file.text).map_err(at(&path))?;
        }
        let command: Vec<String> = self.command.iter().map(|part| self.filled_in(part, test)).collect();
        let mut session = Session::start(&command, scratch.path(), self.assignment.seconds)
            .map_err(|error| format!("{} could not be started: {error}", command[0]))?;
        let written = || written_to(&output_file).filter(|_| is_translator);
        let mut ran = match self.assignment.program {
            Program::GuessingGame => play(&mut session, test.input.parse()?, typed)?,
            _ => self.feed(&mut session, test, typed, &written)?,
        };
        drop(session);
        if let Some(text) = written() {
            // What a failing program says on the terminal, such as a stack trace, is part of its result.
            let has_failed = matches!(ran.ending, Ending::Exited(1..));
            ran.output = if has_failed { text + "\n" + &ran.output } else { text };
        }
        if ran.output.len() > MAX_OUTPUT_BYTES {
            ran.ending = OUTPUT_LIMIT;
        }
        Ok(ran)
    }

    /// All that is filled in is a fixed name or digits, so it is safe in a shell command too.
    fn filled_in(&self, part: &str, test: &Test) -> String {
        if self.assignment.program != Program::Translator {
            return part.into();
        }
        part.replace("{text}", TEXT_FILE)
            .replace("{glossary}", GLOSSARY_FILE)
            .replace("{order}", &test.sense_order().to_string())
            .replace("{output}", OUTPUT_FILE)
    }

    /// Types the input once it is asked for. A program that asks for more is ended, or else told that there is no more.
    fn feed(
        &self,
        session: &mut Session,
        test: &Test,
        typed: &str,
        written: &dyn Fn() -> Option<String>,
    ) -> Outcome<Ran> {
        let program = self.assignment.program;
        let verdict = |session: &Session| {
            check(program, &self.assignment.submission(test, &written().unwrap_or(session.transcript()))).verdict
        };
        let mut line = match program {
            Program::Translator => None,
            // Some guessers ask for the name of their file.
            Program::Guesser => Some(EXPERIMENTS_FILE),
            _ => Some(typed),
        };
        let (mut has_ended_input, mut when_stuck) = (false, None);
        let ending = loop {
            let event = session.listen()?;
            let reads = matches!(event, Event::Reads);
            let may_read = reads || !cfg!(target_os = "linux");
            match event {
                Event::Ended(ending) => break ending,
                _ if may_read && line.is_none_or(|line| line == EXPERIMENTS_FILE) && verdict(session).passes() => {
                    break Ending::Waited;
                }
                Event::IsQuiet if program == Program::Guesser => {}
                _ if line.is_some() => session.type_line(line.take().unwrap_or_default()),
                Event::Reads if has_ended_input || verdict(session) == Verdict::Wrong => break Ending::Waited,
                _ if !has_ended_input => {
                    when_stuck = reads.then(|| session.transcript());
                    has_ended_input = true;
                    session.end_input();
                }
                _ => {}
            }
        };
        // One that reads all of its input before it prints has now done so. Any other was simply waiting.
        let has_result =
            || matches!(ending, Ending::Exited(0) | Ending::Waited) && verdict(session) != Verdict::Unreadable;
        Ok(match when_stuck {
            Some(output) if !has_result() => Ran { output, ending: Ending::Waited, answers: 0 },
            _ => Ran { output: session.transcript(), ending, answers: 0 },
        })
    }
}

/// The text of the translator's output file, as far as the limit and a little more, unless it is missing or empty.
fn written_to(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    let is_plain_file = fs::symlink_metadata(path).ok()?.is_file();
    let file = is_plain_file.then(|| fs::File::open(path))?.ok()?;
    file.take(2 * MAX_OUTPUT_BYTES as u64).read_to_end(&mut bytes).ok()?;
    let text =
        read_file(&bytes, &Preference::default()).map_or(String::from_utf8_lossy(&bytes).into(), |file| file.text);
    Some(text).filter(|text| !text.trim().is_empty())
}

/// Types the range, and answers each question honestly.
fn play(session: &mut Session, round: Round, typed_range: &str) -> Outcome<Ran> {
    let mut bounds = typed_range.lines();
    let (mut answers, mut answered_lines) = (0, 0);
    let ending = loop {
        let event = session.listen()?;
        if let Event::Ended(ending) = event {
            break ending;
        }
        let transcript = session.transcript();
        let line = match bounds.next() {
            Some(bound) => bound,
            None => match round.reply(&transcript, answered_lines).filter(|_| answers < round.patience()) {
                Some(answer) => {
                    answers += 1;
                    answer.name()
                }
                None if matches!(event, Event::Reads) || is_won(&transcript, round) => break Ending::Waited,
                None => continue,
            },
        };
        // The line that is typed on is complete after that.
        answered_lines = transcript.matches('\n').count() + 1;
        session.type_line(line);
    };
    Ok(Ran { output: session.transcript(), ending, answers })
}

fn is_won(transcript: &str, round: Round) -> bool {
    let submission = Submission { input: round.typed_range(), output: transcript.into(), ..Submission::default() };
    check(Program::GuessingGame, &submission).verdict == Verdict::Right
}
