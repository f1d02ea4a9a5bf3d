//! The runs that a student watches.

use super::advice::Fault;
use super::interpreter::{Execution, Interpreter, Request};
use super::scene::{Departure, Scene, Trial};
use super::{COMMON_FILE, COMMON_SOURCE, dialogue, frames};
use crate::assignment::{Assignment, Test, TextFile, judge_run};
use crate::check::moment::Moment;
use crate::check::{Corrections, Report, check, plain_line};
use crate::play::{Ending, Habits, Play};
use crate::running::Outcome;
use base::text::floor_boundary;
use serde::{Deserialize, Serialize};

const MAIN_FILE: &str = "main.py";
const ART_SECONDS: u32 = 5;
/// Of a longer transcript, so much of each end is shown.
const SHOWN_END_BYTES: usize = 4000;

/// One run, as the page shows it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Watched {
    /// The verdict, where it was a test.
    pub report: Option<Report>,
    /// What the terminal showed.
    pub transcript: String,
    /// Whether it stopped to read.
    pub wants_input: bool,
    /// The error or the limit that ended it.
    pub fault: Option<Fault>,
    /// What the stage shows.
    pub scene: Scene,
}

impl Watched {
    fn of(execution: &Execution, mut report: Option<Report>, mut scene: Scene) -> Self {
        let transcript = shown(&execution.transcript());
        let fault = Fault::of(execution);
        // Only Check my program takes a click on the output.
        if let Some(report) = &mut report
            && let Some((doubt, _)) = report.summary.split_once(" Click ")
        {
            report.summary = format!("{doubt} Word the output as the task’s examples do.");
        }
        // The run itself shows where it parts from a right one, which the judge can only guess from the output.
        if let (Some(Moment::Minute { minute, .. }), Some(Departure { minute: Some(seen @ 1..), .. })) =
            (report.as_mut().and_then(|report| report.moment.as_mut()), &scene.departure)
        {
            *minute = *seen;
        }
        // An output that an error has cut short needs no other explanation.
        scene.departure.take_if(|departure| departure.line == 0 && fault.is_some());
        Self { report, transcript, wants_input: execution.ending == Ending::Waited, fault, scene }
    }
}

fn shown(output: &str) -> String {
    let mut text = output.split('\n').map(plain_line).collect::<Vec<_>>().join("\n");
    if text.len() > 2 * SHOWN_END_BYTES {
        let [start, end] = [SHOWN_END_BYTES, text.len() - SHOWN_END_BYTES].map(|at| floor_boundary(&text, at));
        text.replace_range(start..end, "\n…\n");
    }
    text
}

fn program(source: &str, seed: u32) -> Request {
    let files = vec![TextFile::new(MAIN_FILE, source), TextFile::new(COMMON_FILE, COMMON_SOURCE)];
    Request { main: MAIN_FILE.into(), files, seed, is_watched: true, ..Request::default() }
}

/// The tests after one that runs out of time are left out: the verdict is settled, and the student is waiting.
pub(super) async fn tests(
    python: &Interpreter,
    assignment: &Assignment,
    source: &str,
    seed: u32,
) -> Outcome<Vec<Watched>> {
    let (mut all, mut habits) = (Vec::new(), Habits::default());
    for test in &assignment.tests {
        let program = program(source, seed).within(assignment.seconds);
        let (ran, execution) = dialogue::play(python, program, assignment, test, &mut habits).await?;
        let report = judge_run(assignment, test, &ran.output, &ran.ending, &Corrections::default());
        let scene = Trial { assignment, test, execution: &execution, output: &ran.output, report: &report }.scene();
        let mut watched = Watched::of(&execution, Some(report), scene);
        // What only a guessed reply has caused is not held against the program.
        if ran.ending == Ending::Waited && execution.ending != Ending::Waited {
            (watched.fault, watched.transcript) = (None, shown(&ran.output));
        }
        all.push(watched);
        if ran.is_time_out() {
            break;
        }
    }
    Ok(all)
}

pub(super) async fn by_hand(
    python: &Interpreter,
    assignment: &Assignment,
    index: usize,
    source: &str,
    typed: Vec<Option<String>>,
    seed: u32,
) -> Outcome<Watched> {
    let set = assignment.tests.get(index).ok_or("There is no such test.")?;
    let files = assignment.files_of(set);
    let own = Test::new(typed.iter().flatten().next().map_or("", String::as_str), 0);
    let test = if files.is_empty() { &own } else { set };
    let arguments = Play::new(assignment, set, &mut Habits::default(), true).map(|play| play.command(&[]));
    let request = Request { typed, arguments: arguments.unwrap_or_default(), ..program(source, seed) };
    let execution = python.execute(&request.with_files(files).within(assignment.seconds)).await?;

    let output = execution.written.first().cloned().unwrap_or_else(|| execution.transcript());
    let report = check(assignment.program, &assignment.submission(test, &output));
    let mut scene = Trial { assignment, test, execution: &execution, output: &output, report: &report }.scene();
    // What is still to be printed is not missing.
    scene.departure.take_if(|_| execution.ending == Ending::Waited && !report.has_result);
    Ok(Watched::of(&execution, None, scene))
}

pub(super) async fn art(python: &Interpreter, source: &str, typed: Vec<Option<String>>, seed: u32) -> Outcome<Watched> {
    let request = Request { typed, is_watched: false, marks_frames: true, ..program(source, seed) };
    let mut execution = python.execute(&request.within(ART_SECONDS)).await?;
    let is_cut_off = matches!(execution.ending, Ending::OutputLimit(_) | Ending::TimeLimit(_));
    let frames = frames::split(&execution.latest, is_cut_off);
    // An animation may well go on for ever.
    if is_cut_off && frames.len() > 1 {
        execution.ending = Ending::Exited(0);
    }
    Ok(Watched::of(&execution, None, Scene::of_frames(frames)))
}
