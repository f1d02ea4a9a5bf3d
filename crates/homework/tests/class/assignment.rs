//! Setting an assignment, and judging an output under it.

use base::address::AddressReader;
use base::names::NamedVariant;
use homework::assignment::{Assignment, Judged, Test, handout, judge_output, key};
use homework::check::{Corrections, Language, Program, Submission, Variant, Verdict};

fn judged(assignment: &Assignment, output: &str) -> Judged {
    judge_output(assignment, &Submission { output: output.into(), ..Submission::default() }, &Corrections::default())
}

#[test]
fn each_solution_is_right_and_is_found_to_be_of_its_own_test() {
    for program in Program::all().filter(|&program| program != Program::Crime) {
        let mut assignment = Assignment::standard(program);
        assignment.forbidden = program.task().choices.iter().map(|choice| choice.variant).collect();
        assert_eq!((assignment.problems(), assignment.points()), (vec![], 10));
        for (index, test) in assignment.tests.iter().enumerate() {
            let Judged { report, tests, .. } = judged(&assignment, &assignment.solution(test));
            assert_eq!((report.verdict, tests), (Verdict::Right, vec![index]), "{program:?} {}: {report}", test.input);
        }
    }
    let crime = Assignment::standard(Program::Crime);
    assert_eq!(judged(&crime, &crime.solution(&crime.tests[0])).report.verdict, Verdict::Right);
}

#[test]
fn one_file_may_hold_several_tests_in_any_order() {
    for program in [Program::Clock, Program::Guesser, Program::GuessingGame] {
        let assignment = Assignment::standard(program);
        let output = assignment.solution(&assignment.tests[3]) + &assignment.solution(&assignment.tests[0]);
        let Judged { report, mut tests, .. } = judged(&assignment, &output);
        tests.sort();
        assert_eq!((report.verdict, tests), (Verdict::Right, vec![0, 3]), "{program:?}: {report}");
    }
}

#[test]
fn an_easier_input_is_of_no_test_and_the_missing_ones_are_named() {
    let easier = [
        (Program::Clock, "22"),
        (Program::Triforce, "2"),
        (Program::GuessingGame, "1 100 50"),
        (Program::Guesser, "1 1 1 1"),
        (Program::Translator, "gou"),
    ];
    for (program, input) in easier {
        let assignment = Assignment::standard(program);
        let judged = judged(&assignment, &assignment.solution(&Test::new(input, 1)));
        assert!(judged.tests.is_empty() && judged.report.verdict != Verdict::Wrong, "{program:?}: {judged:?}");
    }
    let clock = Assignment::standard(Program::Clock);
    assert_eq!(
        judged(&clock, "21 marbles: 20 cycles\n30 marbles: 210 cycles").coverage(&clock),
        "This is the output for 21 marbles and 30 marbles. Still missing: 23 marbles; 27 marbles; 36 marbles."
    );
}

#[test]
fn an_output_that_does_not_show_its_input_is_placed_by_its_result() {
    let clock = Assignment::standard(Program::Clock);
    assert_eq!(judged(&clock, "340 cycles").tests, [2]);
    let wrong = judged(&clock, "951 cycles");
    assert_eq!((wrong.report.cause_names().as_str(), wrong.tests), ("off-by-one", vec![4]));
    assert_eq!(judged(&clock, "7777 cycles").report.verdict, Verdict::Unreadable);
}

#[test]
fn a_variant_is_right_until_it_is_ruled_out() {
    let mut clock = Assignment::standard(Program::Clock);
    assert_eq!(judged(&clock, "30 marbles: 180 cycles").report.verdict, Verdict::Right);
    clock.forbidden.push(Variant::DropFirst);
    let report = judged(&clock, "30 marbles: 180 cycles").report;
    assert_eq!((report.verdict, report.cause_names().as_str()), (Verdict::Wrong, "drop-first"));
    assert!(handout(&clock, None).to_html().contains("the upper one empties first"));
}

#[test]
fn only_the_key_has_the_answers_and_the_teachers_text_stays_text() {
    let mut clock = Assignment::standard(Program::Clock);
    clock.title = "<script>&".into();
    clock.tests.push(Test::new("25", 1));
    let (handout, key) = (handout(&clock, Some("#/check?a=\"")).to_html(), key(&clock).to_html());
    for answer in ["130 cycles", "340 cycles", "210 cycles", "952 cycles", "364 cycles"] {
        assert!(key.contains(answer) && !handout.contains(answer) && !clock.to_file().contains(answer), "{answer}");
    }
    assert!(handout.contains("24 marbles: 48 cycles") && handout.contains("&lt;script&gt;&amp;"));
    assert!(handout.contains("a=&quot;") && key.contains(r#"<meta name="version" content="1">"#));
}

#[test]
fn a_file_and_a_link_give_back_the_assignment() {
    for program in Program::all() {
        let mut assignment = Assignment::standard(program);
        assignment.tests.reverse();
        assignment.tests[0].points = 7;
        (assignment.language, assignment.seconds) = (Language::C, 9);
        assignment.forbidden.extend(program.task().choices.iter().map(|choice| choice.variant));
        assert_eq!(Assignment::from_file(&assignment.to_file()).as_ref(), Ok(&assignment));
        let mut address = AddressReader::of(assignment.to_params());
        assert_eq!((Assignment::from_address(program, &mut address), address.problems), (assignment, Vec::new()));
    }
}

#[test]
fn a_file_of_version_1_opens_and_a_bad_one_says_why() {
    let file = r#"{"format": "common-programs-assignment", "version": 1, "content": {
        "title": "Week 3", "program": "clock", "language": "c", "forbidden": ["in-days"], "seconds": 5,
        "tests": [{"input": "1,000", "points": 4}]}}"#;
    let assignment = Assignment::from_file(file).unwrap();
    assert_eq!((assignment.typed(&assignment.tests[0]).as_str(), assignment.points()), ("1000", 4));
    for (bad, message) in [
        (file.replace("\"version\": 1", "\"version\": 3"), "needs a newer release"),
        (file.replace("1,000", "20"), "Test 1: "),
        (file.replace("in-days", "days"), "“days” is no variant"),
        (file.replace("points", "pints"), "pints"),
        (file[..100].into(), "is damaged"),
        ("30".into(), "no assignment file"),
    ] {
        let error = Assignment::from_file(&bad).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
