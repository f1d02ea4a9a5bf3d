//! A folder of students' programs in which `common-check` is run.

use base::names::NamedVariant;
use homework::assignment::Assignment;
use homework::check::Program;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use tempfile::TempDir;

pub struct Workshop(TempDir);

pub fn program(name: &str) -> String {
    testing::case(&format!("programs/{name}"))
}

impl Workshop {
    pub fn new() -> Self {
        let workshop = Self(TempDir::new().unwrap());
        ["work", "scratch"].iter().for_each(|folder| fs::create_dir(workshop.0.path().join(folder)).unwrap());
        workshop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// The name of an assignment file that has only the first of the standard tests.
    pub fn first_test_of(&self, program: &str) -> String {
        let mut assignment = Assignment::standard(Program::from_name(program).unwrap());
        assignment.tests.truncate(1);
        self.write("one.json", assignment.to_file());
        "one.json".into()
    }

    /// Builds `./student` with the mistake of this name in it.
    pub fn compile(&self, source: &str, mistake: &str) {
        self.write("student.c", source);
        let mut compiler = Command::new("cc");
        compiler
            .args(["-w", "-o", "student", "student.c"])
            .arg(format!("-D{}", mistake.to_uppercase().replace('-', "_")));
        assert!(compiler.current_dir(self.path("")).status().unwrap().success());
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_common-check"));
        command.args(arguments).current_dir(self.path("")).env("TMPDIR", self.0.path().join("scratch"));
        command
    }

    pub fn call(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        self.assert_nothing_is_left();
        output
    }

    pub fn assert_nothing_is_left(&self) {
        assert_eq!(fs::read_dir(self.0.path().join("scratch")).unwrap().count(), 0);
    }

    /// The JSON of a run, whose exit code must agree with it.
    pub fn run(&self, assignment: &str, command: &[&str]) -> Value {
        let output = self.call(&[&["run", assignment, "--json", "--"], command].concat());
        let json: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        let passes = json["verdict"] == "right" || json["verdict"] == "plausible";
        assert_eq!(output.status.code(), Some(if passes { 0 } else { 1 }));
        json
    }
}

#[track_caller]
pub fn assert_result(json: &Value, verdict: &str, cause: &str) {
    let has_cause = cause.is_empty() || json["causes"].as_array().unwrap().iter().any(|name| name == cause);
    assert!(json["verdict"] == verdict && has_cause, "not {verdict} {cause}: {json:#}");
}
