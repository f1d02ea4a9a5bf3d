//! The command line, on the systems that have pseudo-terminals.

mod arguments;
mod building;
mod class;
mod dialogue;
mod failure;
mod json;
mod printing;
mod processes;
mod run;
mod sandbox;
mod scratch;
mod session;
mod student;

use arguments::Request;
use base::text::without_controls;
use failure::Outcome;
use std::process::ExitCode;

const HELP: &str = include_str!("help.txt");
const SOME_TEST_FAILED: u8 = 1;
const COULD_NOT_RUN: u8 = 2;

pub fn main() -> ExitCode {
    let outcome = serve();
    processes::end_all_descendants();
    outcome.unwrap_or_else(|failure| {
        eprintln!("common-check: {}", without_controls(&failure.to_string()));
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn serve() -> Outcome<ExitCode> {
    if std::env::args_os().nth(1).is_some_and(|verb| verb == sandbox::entry::VERB) {
        match sandbox::entry::become_program()? {}
    }
    let request = arguments::parse()?;
    session::watch_for_interruption()?;
    processes::adopt_orphans();
    match request {
        Request::Help => printing::say(HELP.trim_end()),
        Request::Version => printing::say(concat!("common-check ", env!("CARGO_PKG_VERSION"))),
        Request::Run(request) if !run::run(&request)? => return Ok(ExitCode::from(SOME_TEST_FAILED)),
        Request::Run(_) => {}
        Request::Class(request) => class::run(&request)?,
    }
    Ok(ExitCode::SUCCESS)
}
