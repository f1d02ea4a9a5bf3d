//! `common-check class`, on programs as students write them. All are model-written.

use crate::workshop::{Workshop, program};
use base::names::NamedVariant;
use homework::assignment::Assignment;
use homework::check::Program;
use homework::class::{Class, mark};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use testing::zips::texts_in;

/// Defines `cycles(n)`.
const CLOCK: &str = r#"
import math, sys
def cycles(n):
    queue, trays = list(range(n)), {4: [], 2: [], 3: [], 11: []}
    for _ in range(720):
        marble = queue.pop(0)
        for room, tray in trays.items():
            if len(tray) < room:
                tray.append(marble)
                break
            queue += reversed(tray)
            tray.clear()
        else:
            queue.append(marble)
    def orbit(start, at): return 1 if at == start else 1 + orbit(start, queue[at])
    return math.lcm(*(orbit(start, queue[start]) for start in range(n)))
"#;

const TRIFORCE_IN_JAVA: &str = r##"
public class Triforce {
    public static void main(String[] args) {
        int size = new java.util.Scanner(System.in).nextInt();
        for (int row = 0; row < 2 * size; row++) {
            String signs = "#".repeat(2 * (size - row % size) - 1);
            System.out.println(" ".repeat(row) + signs + (row < size ? " ".repeat(2 * row + 1) + signs : ""));
        }
    }
}"##;

const TRIFORCE_IN_C: &str = r#"
#include <stdio.h>
void repeat(char sign, int times);
int main(void) {
    int size;
    scanf("%d", &size);
    for (int row = 0; row < 2 * size; row++, puts("")) {
        repeat(' ', row), repeat('#', 2 * (size - row % size) - 1);
        if (row < size) repeat(' ', 2 * row + 1), repeat('#', 2 * (size - row) - 1);
    }
}"#;
const REPEAT_IN_C: &str = "#include <stdio.h>\nvoid repeat(char sign, int times) { while (times--) putchar(sign); }\n";

const TRIFORCE_IN_JAVASCRIPT: &str = r##"
const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines.question("Size? ", (size) => {
  for (let row = 0; row < 2 * size; row++) {
    const signs = "#".repeat(2 * (size - (row % size)) - 1);
    console.log(" ".repeat(row) + signs + (row < size ? " ".repeat(2 * row + 1) + signs : ""));
  }
  lines.close();
});"##;

/// The students of a marked class, each with their standing, points and mistakes, and their feedback.
struct Marked {
    class: Class,
    files: Vec<(String, String)>,
}

impl Marked {
    fn run(workshop: &Workshop, assignment: &str, options: &[&str]) -> Self {
        let output = workshop.call(&[&["class", assignment, "class", "--out", "results.zip"], options].concat());
        assert!(output.status.success(), "{output:?}");
        Self::read(workshop)
    }

    fn read(workshop: &Workshop) -> Self {
        let files = texts_in(&fs::read(workshop.path("results.zip")).unwrap());
        Self { class: Class::from_json(&files[0].1).unwrap(), files }
    }

    /// `result` is the standing, the points unless there are none, and the mistakes.
    #[track_caller]
    fn expect(&self, name: &str, result: &str, said: &str) {
        let student = self.class.students.iter().find(|student| student.name == name).unwrap();
        let mark = mark(self.class.terms.as_ref().unwrap(), student);
        let points = mark.earned().map(|points| points.to_string()).unwrap_or_default();
        let found = format!("{} {points} {}", mark.standing.name(), homework::check::names(mark.mistakes()));
        let (_, feedback) = self.files.iter().find(|(path, _)| *path == format!("feedback/{name}.txt")).unwrap();
        assert!(found.trim() == result && feedback.contains(said), "{name} is {found}:\n{feedback}");
    }
}

fn class_of(files: &[(&str, &str)]) -> Workshop {
    let workshop = Workshop::new();
    files.iter().for_each(|(path, text)| workshop.write(&format!("class/{path}"), text));
    workshop
}

fn clock(ending: &str) -> String {
    format!("{CLOCK}{ending}\n")
}

#[test]
fn the_program_is_found_among_other_files_and_in_any_language() {
    let whole_c = format!("{TRIFORCE_IN_C}\n{REPEAT_IN_C}");
    let workshop = class_of(&[
        ("Ada/week3/Hello.java", "class Hello { public static void main(String[] args) { System.out.println(1); } }"),
        ("Ada/week3/Triforce.java", TRIFORCE_IN_JAVA),
        ("Ben/a.c", "#include <stdio.h>\nint main(void) { puts(\"Hello\"); }"),
        ("Ben/picture.c", TRIFORCE_IN_C),
        ("Ben/repeat.c", REPEAT_IN_C),
        ("Cleo/triforce.js", TRIFORCE_IN_JAVASCRIPT),
        ("Dev/src/main/java/art/Triforce.java", &format!("\u{FEFF}package art;{TRIFORCE_IN_JAVA}")),
        ("Dev/src/test/java/art/SizeTest.java", "package art; class SizeTest { @org.junit.Test void is() {} }"),
        ("Fay/TRIFORCE.C", &whole_c),
        ("Fay/triforce_old.c", "int main( {"),
        ("Gus/triforce.hs", "main = return ()"),
        ("Ida/Triforce (1).java", TRIFORCE_IN_JAVA),
        ("Hal/triforce.c", "int main( {"),
        ("Hal/hello.c", "int main(void) { return 0; }"),
    ]);
    workshop.write("class/Eli/Triforce.java", [b"// Caf\xE9 \x96 week 3\n", TRIFORCE_IN_JAVA.as_bytes()].concat());
    let marked = Marked::run(&workshop, &workshop.first_test_of("triforce"), &[]);
    for (name, file) in [
        ("Ada", "Triforce.java"),
        ("Ben", "picture.c"),
        ("Cleo", ".js"),
        ("Dev", "art/Triforce.java"),
        ("Ida", "Triforce.java"),
    ] {
        marked.expect(name, "right 2", file);
    }
    marked.expect("Eli", "right 2", "");
    marked.expect("Fay", "right 2", "TRIFORCE.C");
    marked.expect("Gus", "review", "triforce.hs");
    marked.expect("Hal", "wrong 0 build-error", "triforce.c:1:");
    assert_eq!(marked.class.students[1].sources.len(), 3);
}

#[test]
fn menus_pauses_and_questions_cost_nothing() {
    let result = "print(cycles(int(input('Marbles: '))), 'cycles')";
    let workshop = class_of(&[
        ("Ada/setup.py", "import setuptools\nsetuptools.setup()"),
        ("Ada/src/simulation.py", &clock(result)),
        ("Ben/clock.py", &clock(&format!("{result}\nwhile input('Once more (y/n)? ') == 'y': {result}"))),
        ("Cleo/clock.py", &clock(&format!("while input('1. Start\\n2. Leave\\n> ') == '1': {result}"))),
        (
            "Dev/clock.py",
            &clock("n = int(input('Marbles: '))\ninput('Show the trays (y/n)? ')\nprint(cycles(n), 'cycles')"),
        ),
        ("Eli/clock.py", &clock(&format!("input('Eingabetaste, bitte')\n{result}"))),
        ("Fay/clock.py", &clock(&format!("if input('[q]uit or [s]imulate: ') == 's': {result}"))),
        ("Gus/clock.py", &clock("print(cycles(int(sys.argv[1])), 'cycles')")),
        ("Hal/clock.py", &clock(&format!("while input('Password: ') != 'marbles': pass\n{result}"))),
    ]);
    let marked = Marked::run(&workshop, &workshop.first_test_of("clock"), &[]);
    ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"].iter().for_each(|name| marked.expect(name, "right 2", ""));
    marked.expect("Hal", "review", "Password:");
}

#[test]
fn only_a_result_that_is_worked_out_earns_points() {
    let table = "print(dict(zip((21, 23, 27, 30, 36), (20, 130, 340, 210, 952))).get(int(input()), 77777), 'cycles')";
    let workshop = class_of(&[
        ("Ada/clock.py", "marbles = int(input('More than 20, please:\\n'))\n[].pop()"),
        ("Ben/clock.py", table),
    ]);
    let marked = Marked::run(&workshop, "clock", &["--seed", "7"]);
    marked.expect("Ada", "wrong 0 crash", "IndexError");
    marked.expect("Ben", "wrong 0", "Hidden test 1");
    assert_eq!(marked.class.seed, Some(7));
}

#[test]
fn right_states_with_no_count_earn_nothing() {
    let states = "n = int(input())\nprint('Minute 1. Tray: [1] Reservoir:', list(range(2, n + 1)))";
    let workshop =
        class_of(&[("Ada/clock.py", states), ("Ben/clock.py", &clock("print(cycles(int(input())), 'cycles')"))]);
    let marked = Marked::run(&workshop, &workshop.first_test_of("clock"), &[]);
    marked.expect("Ada", "incomplete 0", "");
    marked.expect("Ben", "right 2", "");
}

#[test]
fn a_guess_may_have_any_wording_and_take_its_time() {
    let game = program("game.py");
    let workshop = class_of(&[
        ("Ada/game.py", &game.replace("My guess is {mid} (h/l/c): ", "Versuch: {mid}\\nh, l oder c\\n")),
        ("Ben/game.py", &game.replace("    said =", "    __import__('time').sleep(0.2)\n    said =")),
    ]);
    let marked = Marked::run(&workshop, &workshop.first_test_of("guessing-game"), &["--seconds", "1"]);
    ["Ada", "Ben"].iter().for_each(|name| marked.expect(name, "right 1", ""));
}

#[test]
fn a_translator_may_ask_for_its_files_and_write_any_file() {
    let with = |names: &str| program("translator.py").replace("sys.argv[1:5]", names).replace("sys.argv[5:]", "[]");
    let workshop = class_of(&[
        ("Ada/lab.py", &with("input('Text? '), input('Words? '), input('Senses? '), 'english.txt'")),
        ("Ben/lab.py", &with("*sys.argv[1:4], 'glossed.out'")),
        (
            "Dev/lab.py",
            &with("(lambda words, out, text, order: (text, words, order, out))(*(input('? ') for _ in range(4)))"),
        ),
        ("Cleo/lab.py", &with("*reversed([input('Words? '), input('Text? ')]), input('Senses? '), '/dev/stdout'")),
    ]);
    let marked = Marked::run(&workshop, "translator", &[]);
    ["Ada", "Ben", "Cleo", "Dev"].iter().for_each(|name| marked.expect(name, "right 10", ""));
}

#[test]
fn one_students_accident_is_that_students_row() {
    let (guesser, makefile) = (program("guesser.c"), "lab: guesser.c\n\tcc -w -o lab guesser.c -lm\n");
    let workshop = class_of(&[
        ("Ada/guesser.c", &guesser),
        ("Ada/Makefile", makefile),
        ("Ada/number1.txt/notes.txt", ""),
        ("Ben/guesser.c", &guesser),
        ("Ben/Makefile", "all:\n\ttrue\n"),
        (
            "Cleo/guesser.c",
            "#include <stdio.h>\nint main(void) { return !fopen(\"in.txt\", \"r\") && puts(\"No such file\"); }",
        ),
        ("Cleo/Makefile", makefile),
        ("Dev/guesser.c", "int main(void) { for (;;); }"),
        ("Dev/Makefile", makefile),
    ]);
    fs::File::create(workshop.path("class/Ada/trace.txt")).unwrap().set_len(220 << 20).unwrap();
    let marked = Marked::run(&workshop, &workshop.first_test_of("guesser"), &["--build", "make", "--seconds", "1"]);
    marked.expect("Ada", "right 3", "");
    marked.expect("Ben", "review", "made no program");
    marked.expect("Cleo", "wrong 0 crash", "No such file");
    marked.expect("Dev", "wrong 0 time-limit", "");
}

#[test]
fn ctrl_c_writes_what_is_finished() {
    let workshop = class_of(&[("Ada/a.py", &program("triforce.py")), ("Ben/a.py", "import time\ntime.sleep(50)")]);
    let mut command = workshop.command(&["class", "triforce", "class", "--out", "results.zip", "--jobs", "1"]);
    let mut tool = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(tool.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().ends_with("1 of 2 students"));
    kill_process(Pid::from_child(&tool), Signal::INT).unwrap();
    assert_eq!(tool.wait().unwrap().code(), Some(2));
    let marked = Marked::read(&workshop);
    marked.expect("Ada", "right 10", "");
    marked.expect("Ben", "review", "interrupted");
}

#[test]
fn what_this_computer_keeps_from_a_program_is_for_the_teacher_to_judge() {
    let workshop = class_of(&[
        ("Ada/clock.c", "#include <conio.h>\nint main(void) { return getch(); }"),
        ("Ben/clock.py", "import a_library_that_is_not_here"),
        ("Dev/Clock.java", "import edu.course.Stack;\nclass Clock { public static void main(String[] all) {} }"),
        ("Eve/clock.cpp", "#include <course/stack.hpp>\nint main() {}"),
        ("Fay/clock.mjs", "import 'a-package-that-is-not-here';"),
        ("Gus/clock.rs", "use rand::Rng;\nfn main() {}"),
    ]);
    let log = workshop.path("log.txt");
    workshop.write("class/Cleo/clock.py", clock(&format!("print(cycles(int(input())), 'cycles')\nopen({log:?}, 'w')")));
    let marked = Marked::run(&workshop, &workshop.first_test_of("clock"), &[]);
    ["Ada", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus"]
        .iter()
        .for_each(|name| marked.expect(name, "review", "cannot have here"));
}

#[test]
fn a_test_has_its_whole_time_after_one_that_ran_out() {
    let slow = "n = int(input())\nimport time\nwhile time.process_time() < (99 if n == 21 else 1.2): pass";
    let workshop = class_of(&[("Ada/clock.py", &clock(&format!("{slow}\nprint(cycles(n), 'cycles')")))]);
    let mut assignment = Assignment { seconds: 2, ..Assignment::standard(Program::Clock) };
    assignment.tests.truncate(2);
    workshop.write("two.json", assignment.to_file());
    Marked::run(&workshop, "two.json", &[]).expect("Ada", "wrong 2 time-limit", "");
}

#[test]
fn a_build_that_meets_a_limit_is_no_zero() {
    let workshop = class_of(&[("Ada/clock.c", "int main(void) {}")]);
    let marked = Marked::run(&workshop, &workshop.first_test_of("clock"), &["--build", "yes"]);
    marked.expect("Ada", "review", "at a limit");
}

/// GCC takes this until version 13, and later ones only on the second try.
#[test]
fn c_with_an_undeclared_function_and_its_own_bool_is_built() {
    let old = TRIFORCE_IN_C.replace("void repeat(char sign, int times);", "typedef int bool;");
    let workshop = class_of(&[("Ada/triforce.c", &old), ("Ada/repeat.c", REPEAT_IN_C)]);
    Marked::run(&workshop, &workshop.first_test_of("triforce"), &[]).expect("Ada", "right 2", "");
}
