//! `common-check run`: one program, test by test.

use super::arguments::RunRequest;
use super::dialogue::Candidate;
use super::failure::{Outcome, at};
use super::json::{self, Tested};
use super::printing;
use super::sandbox::Sandbox;
use homework::assignment::judge_run;
use homework::check::Verdict;
use std::time::Instant;

pub fn run(request: &RunRequest) -> Outcome<Verdict> {
    let RunRequest { assignment, prints_json, gradescope, .. } = request;
    let folder = std::env::current_dir()?;
    let sandbox = Sandbox::new(&request.wishes)?;
    let candidate =
        Candidate { sandbox: &sandbox, assignment, folder: &folder, command: &request.command, may_build: true };
    let started = Instant::now();
    let mut all: Vec<Tested> = Vec::new();
    for (index, test) in assignment.tests.iter().enumerate() {
        let ran = candidate.run(test)?;
        let report = judge_run(assignment, test, &ran.output, &ran.ending, &Default::default());
        let tested = Tested { test, label: assignment.label(index), output: ran.output, report };
        if !prints_json {
            printing::test(&tested, &all);
        }
        all.push(tested);
    }
    if *prints_json {
        printing::say(&json::for_scripts(assignment, &all));
    } else {
        printing::total(assignment, &all);
    }
    if let Some(path) = gradescope {
        std::fs::write(path, json::for_gradescope(assignment, &all, started.elapsed())).map_err(at(path))?;
    }
    Ok(json::verdict(&all))
}
