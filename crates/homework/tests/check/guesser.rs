//! The checker on guessers that are written here, with and without a mistake.

use crate::checking::{brief, checked};
use exercises::guessing::{Experiment, Input, Midpoint};
use homework::assignment::Assignment;
use homework::check::{Language, Options, Program, Submission, Verdict, check_with};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GENERATORS: u64 = 200;
const INPUT: &str = "121 1 100 100\n122 1 100 1000\n123 -49 50 10000\n124 1 1000 10000\n";

/// A C program on Windows, or with `java` one that uses `java.util.Random`.
fn student(input: &str, quirk: &str) -> String {
    let mut output = String::new();
    for line in input.lines() {
        let [seed, min, max, count] =
            line.split(' ').map(|field| field.parse::<i64>().unwrap()).collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let (mut state, mut total) = (seed as u64, 0);
        for _ in 0..count {
            let (multiplier, increment, shift, mask) =
                if quirk == "java" { (0x5_DEEC_E66D, 11, 17, 0x7FFF_FFFF) } else { (214_013, 2_531_011, 16, 0x7FFF) };
            state =
                if quirk == "reseed" { seed as u64 } else { state }.wrapping_mul(multiplier).wrapping_add(increment);
            let value = (state >> shift & mask) as i64;
            let secret = min
                + match quirk {
                    "scaled" => (value as f64 / 32768.0 * (max - min + 1) as f64) as i64,
                    "range-short" => value % (max - min),
                    _ => value % (max - min + 1),
                };
            let (mut lo, mut hi, past) = (min, max, i64::from(quirk != "endless-loop"));
            for guesses in 1.. {
                let guess = (lo + hi + i64::from(quirk == "up")).div_euclid(2);
                if guesses > 100 {
                    return output;
                } else if guess == secret {
                    total += guesses - i64::from(quirk == "last-guess") + i64::from(quirk == "extra-guess");
                    break;
                }
                if guess < secret { lo = guess + past } else { hi = guess - past }
            }
        }
        let average = match quirk {
            "integer-division" => (total / count) as f64,
            "float" => (total as f32 / count as f32).into(),
            _ => total as f64 / count as f64,
        };
        output += &format!("Seed: {seed}, min: {min}, max: {max}, average number of guesses: {average:.3}.\n");
    }
    output
}

fn verdict(input: &str, output: &str) -> String {
    brief(checked(Program::Guesser, input, output))
}

#[test]
fn right_choices_are_named() {
    assert_eq!(
        verdict(&testing::case("guesser/number1.txt"), &testing::case("guesser/expected.txt")),
        "right glibc/down"
    );
    assert_eq!(verdict(INPUT, &student(INPUT, "up")), "right windows/up");
    assert_eq!(verdict(INPUT, &student(INPUT, "scaled")), "right windows/down scaled");
    assert_eq!(
        verdict(
            INPUT,
            &format!("Enter file (lab3.txt): {}\nDone in 0.25 s\n", student(INPUT, "").replace('\n', " \r\n"))
        ),
        "right windows/down"
    );
    assert_eq!(verdict(INPUT, &student(INPUT, "java")), "plausible");
    let input: String = (1..60).map(|seed| format!("{seed} 1 100 2000\n")).collect();
    assert_eq!(verdict(&input, &student(&input, "float")), "right windows/down windows/zero float");
}

#[test]
fn an_unknown_generator_is_not_called_wrong_by_luck() {
    let wrong = (1..200).filter(|seed| {
        let input = format!("{seed} 1 100 100\n");
        verdict(&input, &student(&input, "java")).starts_with("wrong")
    });
    assert_eq!(wrong.collect::<Vec<i32>>(), [0; 0]);
}

#[test]
fn no_good_generator_loses_a_standard_test_by_luck() {
    let tests = Assignment::standard(Program::Guesser).tests;
    let printed = |generator: u64, experiment: &Experiment| {
        let range = experiment.range();
        let guesses: Vec<usize> =
            (range.lo()..=range.hi()).map(|secret| range.search(secret, Midpoint::Down).count()).collect();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1000 * generator + experiment.seed() as u64);
        let total: usize = (0..experiment.simulations()).map(|_| guesses[dice.random_range(0..guesses.len())]).sum();
        experiment.line(&format!("{:.3}", total as f64 / f64::from(experiment.simulations()))) + "\n"
    };
    let mut wrong = Vec::new();
    for generator in 0..GENERATORS {
        for (index, test) in tests.iter().enumerate() {
            let experiments = Input::read(&test.input).unwrap().experiments;
            let output: String = experiments.iter().map(|experiment| printed(generator, experiment)).collect();
            let verdict = verdict(&test.input, &output);
            wrong.extend(verdict.starts_with("wrong").then_some((generator, index, verdict)));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn mistakes_are_named() {
    for quirk in ["reseed", "last-guess", "extra-guess", "integer-division", "range-short"] {
        assert_eq!(verdict(INPUT, &student(INPUT, quirk)), format!("wrong {quirk}"));
    }
    assert_eq!(verdict(INPUT, &student(INPUT, "").replace("average number", "Average number")), "wrong format");
    assert_eq!(verdict(INPUT, &student(INPUT, "last-guess").replace(".\n", "\n")), "wrong last-guess format");
    assert_eq!(verdict("122 1 100 1000", "122 1 100 5.81"), "wrong format");
}

#[test]
fn output_that_stops_short_gets_the_endless_loop() {
    let input = "1 1 10000 300\n2 1 100 1000\n";
    assert_eq!(verdict(input, &student(input, "endless-loop")), "wrong endless-loop");
    let report = checked(Program::Guesser, INPUT, student(INPUT, "").lines().next().unwrap());
    assert!(report.verdict == Verdict::Wrong && report.to_string().contains("keeps its last guess as a bound"));
    assert_eq!(report.difference.unwrap().line, 2);
}

#[test]
fn a_missing_or_swapped_line_is_not_called_misworded() {
    let input = "121 1 100 100\n122 1 100 1000";
    let first = "Seed: 121, min: 1, max: 100, average number of guesses: 5.810.\n";
    let second = "Seed: 122, min: 1, max: 100, average number of guesses: 5.807.\n";
    for (output, words) in [(second.to_owned(), "1 result for 2"), ([second, first].concat(), "not in the order")] {
        let report = checked(Program::Guesser, input, &output);
        assert!(report.summary.contains(words) && report.difference.as_ref().unwrap().line == 1, "{report}");
        assert_eq!(brief(report), "wrong");
    }
}

#[test]
fn c_has_no_unknown_generator() {
    let options = Options { language: Language::C, ..Options::default() };
    let in_c = |quirk| {
        let submission = Submission { input: INPUT.into(), output: student(INPUT, quirk), ..Submission::default() };
        brief(check_with(Program::Guesser, &submission, &options))
    };
    assert_eq!([in_c("java"), in_c("")], ["wrong", "right windows/down"]);
}

#[test]
fn debug_lines_leave_the_averages_right() {
    let report = checked(Program::Guesser, INPUT, &student(INPUT, "").replace("Seed", "secret 4\nSeed"));
    assert_eq!(report.summary, "The averages are right, but the program also prints 4 other lines.");
}

#[test]
fn the_right_line_has_the_students_own_midpoint() {
    let output = "Seed: 7, min: 1, max: 50, average number of guesses: 4.852.\n\
                  Seed: 99, min: -20, max: 300, average number of guesses: 17.210.\n\
                  Seed: 2024, min: 10, max: 5000, average number of guesses: 15.679.";
    let report = checked(Program::Guesser, "7 1 50 1000\n99 -20 300 500\n2024 10 5000 2000", output);
    let difference = report.difference.unwrap();
    assert_eq!((difference.line, difference.expected.as_str()), (2, "7.506."));
}
