//! What holds for the reports on every exercise.

use crate::checking::{brief, checked};
use base::names::NamedVariant;
use homework::check::{Program, Report, Submission, check};
use homework::links::Link;

#[test]
fn each_example_is_wrong_for_a_named_cause() {
    let found: Vec<_> = Program::all().map(|program| check(program, &program.example())).collect();
    assert!(found.iter().all(|report| report.difference.is_some()));
    assert_eq!(found.iter().filter(|report| report.moment.is_some()).count(), 5);
    let expected = [
        "wrong trip-first",
        "wrong last-guess",
        "wrong asks-obvious",
        "wrong gap",
        "wrong no-phrases",
        "wrong wrong-count",
    ];
    assert_eq!(found.into_iter().map(brief).collect::<Vec<_>>(), expected);
}

#[test]
fn colour_codes_change_no_verdict() {
    for program in Program::all() {
        let plain = program.example();
        let output = plain.output.lines().map(|line| format!("\u{1B}[1;33m{line}\u{1B}[0m\n")).collect();
        let (coloured, plain) = (check(program, &Submission { output, ..plain.clone() }), check(program, &plain));
        assert!(coloured.notes.iter().any(|note| note.contains("colour codes")));
        assert_eq!((coloured.causes, coloured.difference), (plain.causes, plain.difference));
    }
}

#[test]
fn a_huge_line_of_results_is_refused_by_its_number() {
    let output = format!("Hello\n{}", "30 marbles: 7 cycles ".repeat(5000));
    assert!(checked(Program::Clock, "", &output).summary.starts_with("Line 2 is longer than 100 KB."));
}

#[test]
fn a_report_survives_the_way_from_the_worker() {
    for report in Program::all().map(|program| check(program, &program.example())) {
        assert_eq!(serde_json::from_str::<Report>(&serde_json::to_string(&report).unwrap()).unwrap(), report);
    }
}

#[test]
fn a_moment_has_its_place_in_the_app() {
    let link = Link::to(&check(Program::Triforce, &Program::Triforce.example()).moment.unwrap());
    assert_eq!(link.fragment(), "#/art?size=3&row=2");
}

#[test]
fn a_crash_is_placed_in_the_output_and_in_the_source() {
    let output = "Marbles? 30\nTraceback (most recent call last):\n  File \"clock.py\", line 40, in <module>\n    \
                  tip()\n  File \"clock.py\", line 12, in tip\n    tray.pop()\nIndexError: pop from empty list";
    assert_eq!(
        checked(Program::Clock, "", output).summary,
        "The program crashed after 30 marbles, in line 12 of clock.py. Line 2 of the output says “IndexError: pop from \
         empty list”."
    );
}

#[test]
fn an_output_past_the_limits_is_refused() {
    let summary = |output: String| checked(Program::Clock, "", &output).summary;
    assert!(summary("1\n".repeat(1_000_001)).contains("more than 1,000,000 lines"));
    assert!(summary("x".repeat(50 * 1024 * 1024 + 1)).contains("at most 50 MB"));
}

#[test]
fn a_stack_overflow_gets_no_advice_about_indexes() {
    for trace in [
        "Traceback (most recent call last):\n  File \"c.py\", line 3, in tick\nRecursionError: maximum recursion depth exceeded",
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Clock.tick(Clock.java:9)",
    ] {
        let submission = homework::check::Submission { input: "30".into(), output: trace.into(), ..Default::default() };
        assert_eq!(homework::check::check(Program::Clock, &submission).causes[0].title, "The calls went too deep");
    }
}
