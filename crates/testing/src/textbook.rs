//! The programs in `examples/`, to hold the app's versions to.
#![allow(dead_code, reason = "they are programs, and only their parts are called")]

#[path = "../../../examples/clock.rs"]
pub mod clock;
#[path = "../../../examples/crime.rs"]
pub mod crime;
#[path = "../../../examples/guesser.rs"]
pub mod guesser;
#[path = "../../../examples/translator.rs"]
pub mod translator;
#[path = "../../../examples/triforce.rs"]
pub mod triforce;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The game is all dialogue, so it is run as a program.
static GAME: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = std::env::current_exe().unwrap().with_extension(format!("game{}", std::env::consts::EXE_SUFFIX));
    let source = super::repository().join("examples/guessing-game.rs");
    assert!(
        Command::new("rustc").arg("--edition=2024").arg(source).arg("-o").arg(&program).status().unwrap().success()
    );
    program
});

/// Runs a program to its end, types the first line, and then what `reply` gives for each line that it prints.
pub fn converse(program: &mut Command, first: &str, mut reply: impl FnMut(&str) -> Option<String>) {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    writeln!(keyboard, "{first}").unwrap();
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        if let Some(typed) = reply(&line.unwrap()) {
            writeln!(keyboard, "{typed}").unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
}

/// Plays `examples/guessing-game.rs`, and gives its last line. `ask` gets each question.
pub fn play_game(min: i64, max: i64, mut ask: impl FnMut(&str) -> char) -> String {
    let mut last_line = String::new();
    converse(&mut Command::new(&*GAME), &format!("{min} {max}"), |line| {
        last_line = line.into();
        line.ends_with('?').then(|| ask(line).into())
    });
    last_line
}
