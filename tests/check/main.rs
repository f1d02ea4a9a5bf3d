//! The checker, fed by small programs that are written here from scratch and share nothing with the models.
#[path = "../support/mod.rs"]
mod support;

mod clock;
mod game;
mod guesser;
mod translator;
mod triforce;

use common_programs::model::check::*;
use common_programs::model::names::NamedVariant;
use proptest::prelude::*;

fn report(program: Program, submission: &Submission) -> Report {
    check(program, submission)
}

fn checked(program: Program, input: &str, output: &str) -> Report {
    report(program, &Submission { input: input.into(), output: output.into(), ..Submission::default() })
}

/// The verdict and the causes, as in `wrong fifo-trays`.
fn brief(report: Report) -> String {
    format!("{} {}", report.verdict.name(), report.cause_names()).trim().to_owned()
}

#[test]
fn each_example_is_wrong_for_a_named_cause() {
    let found: Vec<_> = Program::all().map(|program| report(program, &program.example())).collect();
    assert!(found.iter().all(|report| report.difference.is_some() && report.moment.is_some()));
    let expected = ["wrong trip-first", "wrong last-guess", "wrong asks-obvious", "wrong gap", "wrong no-phrases"];
    assert_eq!(found.into_iter().map(brief).collect::<Vec<_>>(), expected);
}

#[test]
fn colour_codes_change_no_verdict() {
    for program in Program::all() {
        let plain = program.example();
        let output = plain.output.lines().map(|line| format!("\u{1B}[1;33m{line}\u{1B}[0m\n")).collect();
        let (coloured, plain) = (report(program, &Submission { output, ..plain.clone() }), report(program, &plain));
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
fn the_commonest_mistake_is_counted_first() {
    let reports = [105, 29, 210, 29].map(|cycles| checked(Program::Clock, "30", &format!("{cycles} cycles")));
    assert_eq!(tally(&reports), "1 right, 3 wrong. Mistakes: 2 trip-first, 1 days");
}

#[test]
fn file_names_stay_text_in_the_csv() {
    let csv = reports_to_csv([("=cmd(),x.txt", &Report::unreadable("No."))].into_iter());
    assert_eq!(csv, "file,verdict,cause,feedback\n\"'=cmd(),x.txt\",unreadable,,Verdict: unreadable. No.\n");
}

const FRAGMENTS: &str = "(\\PC|[0-9]{1,3}|99999999999999999999|-|\n| |#|\\?|:|\\.|,|h|l|aeu|---|\
    marbles |cycles|days|Is it |Seed: |average |win ){0,25}";

proptest! {
    #![proptest_config(support::seeded(600))]

    #[test]
    fn any_text_gets_a_report(output in FRAGMENTS, input in FRAGMENTS, keeps_input in any::<bool>()) {
        for program in Program::all() {
            let example = program.example();
            let input = if keeps_input { example.input.clone() } else { input.clone() };
            let report = report(program, &Submission { input, output: output.clone(), ..example });
            prop_assert!(report.verdict != Verdict::Wrong || !report.causes.is_empty() || report.trace.is_some());
        }
    }
}
