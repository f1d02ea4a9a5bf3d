//! Programs that do not end well. Each is small, and would end by itself within a minute.

use crate::workshop::{Workshop, assert_result};
use homework::assignment::Assignment;
use homework::check::Program;
use rustix::process::{Pid, Signal, kill_process};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

const ONE_TEST: &str = "one.json";

fn with_one_test(seconds: u32) -> Workshop {
    let (workshop, mut assignment) = (Workshop::new(), Assignment::standard(Program::Clock));
    assignment.tests.truncate(1);
    assignment.seconds = seconds;
    workshop.write(ONE_TEST, assignment.to_file());
    workshop
}

fn in_c(body: &str) -> String {
    let headers = ["stdio", "stdlib", "signal", "unistd"].map(|name| format!("#include <{name}.h>\n")).concat();
    format!("{headers}int main(int count, char **arguments) {{ int n; alarm(60); scanf(\"%d\", &n); {body} }}")
}

#[test]
fn each_bad_ending_is_named() {
    for (body, seconds, cause) in [
        ("for (;;);", 1, "time-limit"),
        ("puts(\"20 cycles\"); sleep(50);", 1, "time-limit"),
        ("scanf(\"%d\", &n);", 30, "waits-for-input"),
        ("while (scanf(\"%d\", &n) != 1) puts(\"Again, please\");", 30, "waits-for-input"),
        ("for (;;) puts(\"tick tock tick tock tick tock\");", 30, "output-limit"),
        ("for (FILE *file = fopen(\"log\", \"w\");;) fprintf(file, \"%9999d\", n);", 30, "output-limit"),
        ("puts(\"20 cycles\"); raise(SIGSEGV);", 30, "crash"),
        ("return 3;", 30, "crash"),
        ("return 0;", 30, "no-output"),
        ("for (n = 0; n < 70; n++) if (!fork()) break; sleep(50);", 30, "process-limit"),
    ] {
        let workshop = with_one_test(seconds);
        workshop.compile(&in_c(body), "nothing");
        assert_result(&workshop.run(ONE_TEST, &["./student"]), "wrong", cause);
    }
}

/// Three children that sleep: a plain one, one that tries for a session of its own, and one that also leaves the folder.
const SLEEPERS: &str = r#"
    for (n = 0; n < 3; n++) if (!fork()) {
        signal(SIGHUP, SIG_IGN);
        if (n > 0) setsid();
        if (n > 1) chdir("/");
        sleep(50);
        return 0;
    }"#;

/// The program and its children, known by an argument that nothing else has.
fn processes_with(mark: &str) -> usize {
    let commands =
        fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| fs::read(entry.path().join("cmdline")).ok());
    commands.filter(|command| command.starts_with(format!("./student\0{mark}").as_bytes())).count()
}

fn mark_of(workshop: &Workshop) -> String {
    workshop.path("mark").display().to_string()
}

#[test]
fn children_are_ended_too() {
    for (rest, cause) in [("for (;;);", "time-limit"), ("", "left-processes")] {
        let workshop = with_one_test(1);
        workshop.compile(&in_c(&format!("{SLEEPERS} {rest}")), "nothing");
        assert_result(&workshop.run(ONE_TEST, &["./student", &mark_of(&workshop)]), "wrong", cause);
        workshop.call(&["run", ONE_TEST, "--no-sandbox", "--", "./student", &mark_of(&workshop)]);
        assert_eq!(processes_with(&mark_of(&workshop)), 0);
    }
}

#[test]
fn ctrl_c_ends_the_program_and_removes_the_scratch_folder() {
    for signal in [Signal::INT, Signal::QUIT] {
        let workshop = with_one_test(30);
        workshop.compile(&in_c(&format!("{SLEEPERS} sleep(50);")), "nothing");
        let mut command = workshop.command(&["run", ONE_TEST, "--", "./student", &mark_of(&workshop)]);
        let mut tool = command.stderr(Stdio::null()).spawn().unwrap();
        while processes_with(&mark_of(&workshop)) < 4 && tool.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&tool), signal).unwrap();
        assert_eq!((tool.wait().unwrap().code(), processes_with(&mark_of(&workshop))), (Some(2), 0));
        workshop.assert_nothing_is_left();
    }
}

#[test]
fn each_run_has_a_fresh_copy_of_the_folder() {
    let workshop = Workshop::new();
    workshop.write("answer", "cycles");
    let json = workshop.run("clock", &["sh", "-c", "read n; echo 130 $(cat answer); rm answer"]);
    assert_eq!((&json["tests"][1]["verdict"], workshop.path("answer").exists()), (&"right".into(), true));
}
