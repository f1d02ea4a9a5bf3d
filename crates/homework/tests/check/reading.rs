//! What a report says of its reading, and how clicks correct it.

use crate::checking::{brief, checked};
use homework::check::{
    Correction, Corrections, LineKind, Options, Program, Report, Role, Submission, Verdict, check_with,
};

fn corrected(program: Program, output: &str, corrections: &str) -> Report {
    let options = Options { corrections: corrections.parse().unwrap(), ..Options::default() };
    check_with(program, &Submission { output: output.into(), ..Submission::default() }, &options)
}

#[test]
fn each_line_is_sorted_and_what_was_taken_is_named() {
    let output = "$ ./clock\nHow many marbles, 27 to 127?\n30\ncycle 1\ncycle 2\n210 cycles\nTook 3 ms";
    let reading = checked(Program::Clock, "", output).reading;
    assert_eq!(reading.to_string(), "30 marbles (line 3), 210 cycles (line 6)");
    let [noise, trace] = [LineKind::Noise, LineKind::Trace];
    assert_eq!(reading.kinds, [noise, LineKind::Prompt, LineKind::Input, trace, trace, LineKind::Result, noise]);
}

#[test]
fn the_inputs_that_were_run_are_listed() {
    let inputs = |program, input, output| checked(program, input, output).reading.inputs;
    assert_eq!(inputs(Program::Clock, "45", "30 marbles: 210 cycles\n23 marbles: 1 cycle"), ["30", "23"]);
    assert_eq!(inputs(Program::GuessingGame, "", "Range: 1,100\nIs it 50? c"), ["1 100"]);
    assert_eq!(
        inputs(Program::Guesser, "1,2,3,4", "Seed: 1, min: 2, max: 3, average number of guesses: 1.5"),
        ["1 2 3 4"]
    );
    assert_eq!(inputs(Program::Triforce, "7", "Size: 1\n# #\n #"), ["1"]);
}

#[test]
fn what_the_output_prints_outranks_the_input_with_a_note() {
    for (program, input, output) in [
        (Program::Clock, "45", "Marbles: 30\n210 cycles"),
        (Program::GuessingGame, "1 10", "Range: 1 100\nIs it 50? c"),
        (Program::Triforce, "7", "Size: 1\n# #\n #"),
    ] {
        let report = checked(program, input, output);
        assert!(report.verdict == Verdict::Right && report.notes[0].contains("is not used"), "{report}");
    }
}

#[test]
fn a_doubtful_reading_asks_for_a_click_which_settles_it() {
    let output = "Wie viele Murmeln? 30\nNach 105 Tagen, also 2520 Stunden";
    let report = corrected(Program::Clock, output, "");
    assert_eq!((report.verdict, report.reading.wanted), (Verdict::Unreadable, Some(Role::Cycles)));
    assert_eq!(brief(corrected(Program::Clock, output, "2.1-days")), "right in-days");
    assert_eq!(brief(corrected(Program::Clock, output, "2.1-cycles")), "wrong days");
    assert_eq!(brief(corrected(Program::Clock, "Murmeln 23\n30 marbles\n130 cycles", "1.1-marbles")), "right");
    assert_eq!(brief(corrected(Program::Clock, "30 marbles: 5 cycles\n30 marbles: 210 cycles", "1-noise")), "right");
}

#[test]
fn one_click_settles_every_line_with_that_wording() {
    let output = "Von 1 bis 100\nIch rate 50 jetzt\nzu hoch\nIch rate 25 jetzt\nzu hoch\nIch rate 12 jetzt\nrichtig";
    let clicks = "1.1-bound,1.2-bound,2.1-guess,3-too-high,7-correct";
    assert_eq!(brief(corrected(Program::GuessingGame, output, clicks)), "right");
    let swapped = output.replace("25", "75").replace("12", "88");
    assert_eq!(brief(corrected(Program::GuessingGame, &swapped, clicks)), "wrong swapped-answers");
}

#[test]
fn a_crime_in_another_language_is_read_after_clicks() {
    let output = "Verdacht: a, d, f\nDavon schuldig: 1\nVerdacht: a, b, f\nDavon schuldig: 2\nDein Tipp: b, f, g\n\
                  Gewonnen\nEs waren: b, f, g";
    let clicks = "1-clue,2.1-count,5-accusation,6-won,7-perpetrators";
    assert_ne!(corrected(Program::Crime, output, "").verdict, Verdict::Wrong);
    assert_eq!(brief(corrected(Program::Crime, output, clicks)), "right");
    assert_eq!(brief(corrected(Program::Crime, &output.replace(": 2", ": 0"), clicks)), "wrong wrong-count");
}

#[test]
fn a_second_click_takes_a_correction_back_and_another_role_replaces_it() {
    let mut corrections: Corrections = "4.2-cycles,7-noise".parse().unwrap();
    corrections.toggle(Correction::new(7, Some(1), Role::Noise));
    corrections.toggle(Correction::new(4, Some(2), Role::Days));
    assert_eq!(corrections.to_string(), "4.2-days");
    assert!("4.x-days".parse::<Corrections>().unwrap_err().to_string().contains("“x”"));
}

#[test]
fn a_correction_of_a_line_or_number_that_is_not_there_changes_nothing() {
    assert_eq!(brief(corrected(Program::Clock, "30 marbles: 210 cycles", "9.1-cycles,1.7-marbles")), "right");
}
