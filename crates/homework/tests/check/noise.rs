//! Noise around an output changes no verdict, and no text at all makes the checker fail.

use crate::checking::{Case, recordings, samples, wordings};
use base::names::NamedVariant;
use homework::check::{Program, Submission, Verdict, check};
use proptest::prelude::*;
use proptest::sample::select;
use std::sync::LazyLock;

/// `%` stands for a number.
const BEFORE: [&str; 16] = [
    "student@lab-%:~/hw%$ ./a.out",
    "PS C:\\Users\\s%\\Lab %> python main.py",
    "\"C:\\Program Files\\Java\\jdk-%\\bin\\java.exe\" -javaagent:idea_rt.jar=%:C:\\bin Main",
    "Python 3.%.1 (main, Dec % 2023) on win32\n>>>\n=========== RESTART: C:/lab%.py ===========",
    "ant -f /home/s/Lab% run\nrun:",
    "> Task :run",
    "[Running] cd \"c:\\hw\" && gcc lab%.c -o lab% && lab%",
    "main.c:%:5: warning: unused variable 'i'\n  % |     int i = %;\n     |         ^",
    "Name: A. Student\nStudent ID: %",
    "CS %, Section %",
    "A. Student - Homework % - %/%/2024",
    "******************\n* Assignment % *\n******************",
    "Welcome to my program, version %.0!",
    "1. Run the program\n2. Quit\nChoice: 1",
    "Written by A. Student for Programming %",
    "",
];
const AFTER: [&str; 14] = [
    "\nProcess finished with exit code 0",
    "Process returned 0 (0x0)   execution time : %.% s\nPress any key to continue.",
    "--------------------------------\nProcess exited after %.% seconds with return value 0",
    "BUILD SUCCESSFUL (total time: % seconds)",
    "...Program finished with exit code 0\nPress ENTER to exit console.",
    "[Done] exited with code=0 in %.% seconds",
    "real\t0m%.003s\nuser\t0m0.%s",
    "Elapsed time: % ms",
    "Finished in % milliseconds",
    "CPU Time: 0.% sec(s), Memory: % kilobyte(s)",
    "student@lab-%:~/hw%$",
    "C:\\lab%\\x.exe (process %) exited with code 0.",
    "Thank you for using my program. Goodbye!",
    "",
];

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let is_quick = |case: &Case| case.submission.output.len() < 20_000 && case.program != Program::Guesser;
    let mut cases: Vec<Case> = [samples(), recordings()].concat().into_iter().filter(is_quick).collect();
    cases.extend(wordings());
    cases.retain(|case| matches!(&*case.verdict, "right" | "wrong"));
    cases
});

/// Its numbers are often those that a right answer has.
fn noise(lines: &'static [&'static str]) -> impl Strategy<Value = String> {
    let number = prop_oneof![select(vec![2, 3, 25, 30, 50, 105, 210]), 0..2000];
    let line = (select(lines), number).prop_map(|(line, number)| line.replace('%', &number.to_string()) + "\n");
    prop::collection::vec(line, 0..4).prop_map(|lines| lines.concat())
}

const FRAGMENTS: &str = "(\\PC|[0-9]{1,3}|99999999999999999999|-|\n| |#|\\?|:|\\.|,|h|l|c|aeu|---|\\[1, 2, 3\\]|a b c|\
    marbles |cycles|days|Is it |Seed: |average |win |perpetrators |Enter |@x:~\\$ |\u{1B}\\[){0,25}";

proptest! {
    #![proptest_config(testing::seeded(2000))]

    #[test]
    fn noise_changes_no_verdict(index in 0..CASES.len(), before in noise(&BEFORE), after in noise(&AFTER)) {
        let mut case = CASES[index].clone();
        case.submission.output = format!("{before}{}\n{after}", case.submission.output.trim_end());
        let report = case.report();
        prop_assert_eq!(report.verdict.name(), &case.verdict, "{}\n{}", case.submission.output, report);
    }

}

proptest! {
    #![proptest_config(testing::seeded(400))]

    /// Whatever stands before it, a program's last run is still read.
    #[test]
    fn any_text_gets_a_report_that_keeps_to_the_output(text in FRAGMENTS, input in FRAGMENTS) {
        for program in Program::all() {
            let example = program.example();
            let alone = check(program, &Submission { input: input.clone(), output: text.clone(), ..example.clone() });
            prop_assert!(alone.verdict != Verdict::Wrong || !alone.causes.is_empty() || alone.trace.is_some());
            prop_assert!(alone.reading.taken.iter().all(|taken| taken.last_line <= Some(alone.reading.kinds.len())));

            let output = format!("{text}\n$ ./a.out\n{}", example.output);
            let with_example = check(program, &Submission { output, ..example });
            let first_line = text.split('\n').count() + 2;
            let has_read = with_example.reading.taken.iter().any(|taken| taken.line >= Some(first_line));
            prop_assert!(has_read && with_example.verdict != Verdict::Right, "{program:?}\n{with_example}");
        }
    }
}
