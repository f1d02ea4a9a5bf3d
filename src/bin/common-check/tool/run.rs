//! `common-check run`: one program, test by test.

use super::arguments::RunRequest;
use super::building::{self, in_shell};
use super::dialogue::{Candidate, Origin};
use super::failure::{Outcome, at};
use super::json::{self, Tested};
use super::sandbox::Sandbox;
use super::{printing, scratch};
use homework::assignment::{Test, judge_run};
use homework::check::Report;
use homework::class::Standing;
use homework::play::Habits;
use std::time::Instant;

/// Says whether every test has passed.
pub fn run(request: &RunRequest) -> Outcome<bool> {
    let RunRequest { assignment, command, build, prints_json, gradescope, seed, wishes } = request;
    let started = Instant::now();
    // Gradescope can end a run at any moment, and then counts what is in the file.
    let save = |all: &[Tested]| match gradescope {
        Some(path) => std::fs::write(path, json::for_gradescope(request, all, started.elapsed())).map_err(at(path)),
        None => Ok(()),
    };
    save(&[])?;
    let sandbox = Sandbox::new(wishes)?;
    if !sandbox.is_on() && !wishes.is_off {
        eprintln!("This system has no sandbox, so the program runs without one.");
    }
    let folder = scratch::copy_of(&std::env::current_dir()?)?;
    let not_built = building::failure_of(&sandbox, build.as_deref().map(in_shell).as_slice(), folder.path())?;
    let origin = Origin::of_teacher(build.as_deref());
    let candidate = Candidate { assignment, sandbox: &sandbox, folder: folder.path(), command, origin };
    let mut habits = Habits::default();
    let mut judged = |test: &Test, seconds: u32| -> Outcome<(Report, String)> {
        let ran = not_built.clone().map_or_else(|| candidate.run(test, &mut habits, seconds), Ok)?;
        Ok((judge_run(assignment, test, &ran.output, &ran.ending, &Default::default()), ran.output))
    };

    let twins = if gradescope.is_some() { assignment.twins(*seed) } else { Vec::new() };
    let mut all: Vec<Tested> = Vec::new();
    for (index, test) in assignment.tests.iter().enumerate() {
        let (mut report, output) = judged(test, assignment.seconds)?;
        let earned = assignment.earned(test, &report);
        if let Some(Some(twin)) = twins.get(index).filter(|_| earned > Default::default()) {
            let (hidden, _) = judged(twin, assignment.twin_seconds())?;
            if assignment.earned(twin, &hidden) < earned {
                report = without_input(hidden);
            }
        }
        let tested =
            Tested { test, label: assignment.label(index), output, earned: assignment.earned(test, &report), report };
        if !prints_json {
            printing::test(&tested, &all);
        }
        all.push(tested);
        save(&all)?;
    }
    if *prints_json {
        printing::say(&json::for_scripts(assignment, &all));
    } else {
        printing::total(assignment, &all);
    }
    Ok(all.iter().all(|tested| Standing::of(&tested.report).passes()))
}

/// A student may hand in again, so a hidden test's report keeps only its causes.
fn without_input(Report { verdict, has_result, causes, .. }: Report) -> Report {
    let summary = "The program does worse on a hidden test of the same kind than on this one.";
    Report { verdict, has_result, causes, ..Report::unreadable(summary) }
}
