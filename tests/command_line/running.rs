//! `common-check` on real programs.

use crate::workshop::{Workshop, assert_result, program};
use base::names::NamedVariant;
use homework::assignment::{Assignment, Test};
use homework::check::Program;
use serde_json::Value;
use std::fs;
use testing::zips::{texts_in, zip_of};

/// The program is right, and each of its mistakes shows on the standard tests.
fn assert_c_mistakes(exercise: &str, source: &str, mistakes: &[&str]) {
    let workshop = Workshop::new();
    workshop.compile(&program(source), "nothing");
    assert_result(&workshop.run(exercise, &["./student"]), "right", "");
    for mistake in mistakes {
        workshop.compile(&program(source), mistake);
        assert_result(&workshop.run(exercise, &["./student"]), "wrong", mistake);
    }
}

fn assert_python_mistakes(exercise: &str, arguments: &[&str], mistakes: &[&str]) {
    let workshop = Workshop::new();
    workshop.write("student.py", program(&format!("{exercise}.py")));
    let command = [&["python3", "student.py"], arguments].concat();
    assert_result(&workshop.run(exercise, &command), "right", "");
    for mistake in mistakes {
        assert_result(&workshop.run(exercise, &[&command[..], &[mistake]].concat()), "wrong", mistake);
    }
}

#[test]
fn the_clocks_mistakes_show() {
    assert_c_mistakes(
        "clock",
        "clock.c",
        &["fifo-trays", "trip-first", "classic-trays", "days", "off-by-one", "front-only"],
    );
}

#[test]
fn the_guessers_mistakes_show() {
    let mistakes = ["reseed", "no-seed", "range-short", "last-guess", "extra-guess", "total-kept", "integer-division"];
    assert_c_mistakes("guesser", "guesser.c", &mistakes);
}

#[test]
fn the_games_mistakes_show() {
    let mistakes =
        ["asks-obvious", "brackets", "not-halving", "swapped-answers", "ignores-correct", "repeats-guess", "gives-up"];
    assert_c_mistakes("guessing-game", "game.c", &mistakes);
}

#[test]
fn the_triforces_mistakes_show() {
    assert_python_mistakes("triforce", &[], &["upright", "size", "width", "gap", "indent"]);
}

#[test]
fn the_translators_mistakes_show() {
    let arguments = ["{text}", "{glossary}", "{order}", "{output}"];
    assert_python_mistakes("translator", &arguments, &["no-phrases", "sense", "no-dashes", "misaligned"]);
}

#[test]
fn right_programs_of_other_styles_are_right() {
    let workshop = Workshop::new();
    workshop.compile(&program("clock.c"), "pause");
    assert_result(&workshop.run("clock", &["./student"]), "right", "");
    assert_result(&workshop.run("clock", &["sh", "-c", "cat | ./student"]), "right", "");
    workshop.compile(&program("game.c"), "other-split");
    assert_result(&workshop.run("guessing-game", &["./student"]), "right", "other-split");
    workshop.write("whole.py", program("triforce.py").replace("input(\"Size: \")", "sys.stdin.read()"));
    assert_result(&workshop.run("triforce", &["python3", "whole.py"]), "right", "");
    workshop.write("game.py", program("game.py"));
    assert_result(&workshop.run("guessing-game", &["python3", "game.py"]), "right", "");
}

#[test]
fn an_answer_that_is_written_into_the_code_earns_only_its_own_test() {
    let json = Workshop::new().run("clock", &["echo", "30 marbles: 210 cycles"]);
    assert_result(&json, "wrong", "other-input");
    assert_eq!((&json["points"], &json["tests"][3]["input"]), (&2.into(), &"30".into()));
    for program in [Program::Guesser, Program::Translator, Program::Triforce] {
        let (workshop, assignment) = (Workshop::new(), Assignment::standard(program));
        workshop.write("answer", assignment.solution(&assignment.tests[0]));
        let json = workshop.run(program.name(), &["cat", "answer"]);
        assert!(json["verdict"] != "right" && json["points"] == assignment.tests[0].points, "{json:#}");
    }
}

#[test]
fn people_get_the_cause_and_a_link_and_gradescope_gets_its_file() {
    let workshop = Workshop::new();
    workshop.compile(&program("clock.c"), "trip-first");
    let output = workshop.call(&["run", "clock", "--gradescope", "results.json", "--", "./student"]);
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.contains("(trip-first)") && printed.contains("#/clock?marbles=23&minute=719"), "{printed}");
    assert!(!printed.contains('\x1b'));
    let results: Value = serde_json::from_slice(&fs::read(workshop.path("results.json")).unwrap()).unwrap();
    let second = &results["tests"][1];
    assert_eq!((&second["name"], &second["score"], &second["max_score"]), (&"23 marbles".into(), &0.into(), &2.into()));
}

#[test]
fn gradescope_gets_the_compilers_messages_and_no_hidden_input() {
    let workshop = Workshop::new();
    let results_of = |source: &str| {
        workshop.write("clock.c", source);
        workshop.call(&["run", "clock", "--gradescope", "results.json", "--build", "cc clock.c", "--", "./a.out"]);
        serde_json::from_slice::<Value>(&fs::read(workshop.path("results.json")).unwrap()).unwrap()
    };
    assert_eq!(results_of(&program("clock.c"))["score"], 10);
    let broken = results_of("int main(void) { return 0 }");
    assert!(broken["tests"][4]["output"].as_str().unwrap().contains("clock.c:1:"), "{broken:#}");
    let constant = results_of("#include <stdio.h>\nint main(void) { puts(\"20 cycles\"); }");
    let feedback = constant["tests"][0]["output"].as_str().unwrap();
    assert!(
        constant["score"] == 0 && feedback.contains("hidden test") && !feedback.contains("marbles"),
        "{constant:#}"
    );
}

#[test]
fn what_cannot_run_exits_with_2_and_says_why() {
    let workshop = Workshop::new();
    workshop.write("bad.json", "{}");
    for (arguments, message) in [
        ("run clock -- ./missing", "./missing could not be started"),
        ("run clok -- true", "“clok” is no assignment file"),
        ("run bad.json -- true", "bad.json: This is no assignment file"),
        ("run crime -- true", "no fixed dialogue"),
        ("run clock", "put the command after --"),
        ("run clock --seconds 0 -- true", "--seconds must be from 1"),
        ("class clock nowhere --out results.zip", "nowhere: "),
        ("class clock .", "--out results.zip"),
        ("class clock bad.json --out bad.json", "would replace"),
    ] {
        let output = workshop.call(&arguments.split(' ').collect::<Vec<_>>());
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(message), "{arguments}: {said}");
    }
    assert!(String::from_utf8_lossy(&workshop.call(&["--help"]).stdout).contains("--no-sandbox"));
}

#[test]
fn a_class_is_built_and_run_and_no_name_reaches_a_shell_or_leaves_the_scratch_folder() {
    let workshop = Workshop::new();
    let mut assignment = Assignment::standard(Program::Clock);
    assignment.tests = vec![Test::new("23", 3), Test::new("30", 4)];
    workshop.write("week3.json", assignment.to_file());
    let (right, wrong) = (program("clock.c"), format!("#define OFF_BY_ONE\n{}", program("clock.c")));
    let class = [
        ("Ada $(exit 1); 'x_1_assignsubmission_file/my clock.c", right.as_str()),
        ("Ben_2_assignsubmission_file/../../../clock.c", &wrong),
        ("Cleo_3_assignsubmission_file/clock.c", "int main( {"),
        ("Dev_4_assignsubmission_file/report.pdf", "%PDF-"),
    ];
    workshop.write("class.zip", zip_of(&class));
    for commands in [&[][..], &["--build", "cc -o clock *.c", "--run", "./clock"]] {
        let output = workshop.call(&[&["class", "week3.json", "class.zip", "--out", "results.zip"], commands].concat());
        assert!(output.status.success() && output.stderr.ends_with(b"4 of 4 students\n"), "{output:?}");
        let files = texts_in(&fs::read(workshop.path("results.zip")).unwrap());
        assert_eq!(
            files[1].1.lines().skip(1).collect::<Vec<_>>(),
            [
                "Ada $(exit 1); 'x,7,7,right,1,,,",
                "Ben,0,7,wrong,2,off-by-one,,",
                "Cleo,0,7,wrong,3,build-error,,",
                "Dev,,7,review,4,,23 marbles; 30 marbles,"
            ]
        );
        assert_eq!(files[4].0, "feedback/Cleo_3_assignsubmission_file_feedback.txt");
        assert!(files[4].1.contains("clock.c:1:"), "{:?}", files[4]);
    }
    assert!(!workshop.path("../clock.c").exists());
}
