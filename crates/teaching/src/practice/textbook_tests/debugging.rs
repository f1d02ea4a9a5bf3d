//! The questions on mistakes. Each mistake is made again here, in the textbook's loop.

use super::clock::{COURSE_TRAYS, Clock};
use super::helpers::{assert_one_answer, fitting_choices, numbers, questions};
use crate::practice::{Figure, Mark, Topic};
use homework::check::{Program, Submission, check};
use testing::textbook::clock::cycles_until_in_order;
use testing::textbook::guesser::count_guesses;

const REPEATS: &str = "A guess is asked again";
const ENDLESS: usize = 100;

fn guesses(mistake: &str, mut lo: i64, mut hi: i64, secret: i64) -> Vec<i64> {
    let mut guesses = Vec::new();
    while guesses.last() != Some(&secret) && guesses.len() < ENDLESS {
        let mid = if mistake.contains("brackets") { lo + hi.div_euclid(2) } else { (lo + hi).div_euclid(2) };
        guesses.push(mid);
        if (mid < secret) != mistake.contains("swapped") {
            lo = if mistake == REPEATS { mid } else { mid + 1 };
        } else {
            hi = mid - 1;
        }
    }
    guesses
}

#[test]
fn which_mistake_asked_this() {
    assert_one_answer(Topic::Debugging, "Which mistake asked this", |question| {
        let [min, max, secret] = numbers(question.given())[..] else { panic!("no range and secret") };
        assert_eq!(guesses("none", min, max, secret).len() as u64, count_guesses(min, max, secret));
        let Figure::Dialogue(turns) = &question.figures()[0] else { panic!("no dialogue") };
        let shown: Vec<i64> = turns.iter().map(|turn| turn.0).collect();
        fitting_choices(question, |mistake| guesses(mistake, min, max, secret).starts_with(&shown))
    });
}

#[test]
fn which_mistake_printed_this() {
    assert_one_answer(Topic::Debugging, "Which mistake printed this", |question| {
        let marbles = numbers(question.given())[0] as u32;
        let Figure::Code(output) = &question.figures()[0] else { panic!("no output") };
        let (printed, right) = (numbers(output)[0] as u64, cycles_until_in_order(marbles, &COURSE_TRAYS));
        assert_ne!(printed, right);
        let mut clock = Clock::new(marbles, &COURSE_TRAYS);
        let front_cycles = (1..).find(|_| clock.run(720).queue()[0] == 1);
        let output = format!("{marbles} marbles: {printed} cycles");
        let report = check(Program::Clock, &Submission { output, ..Submission::default() });
        fitting_choices(question, |mistake| match mistake {
            "Days are counted, not cycles" => 2 * printed == right,
            "The count is off by one" => printed.abs_diff(right) == 1,
            "Only the front marble is checked" => front_cycles == Some(printed),
            // The textbook's trays can only be stacks.
            _ => report.cause_names().contains("fifo-trays"),
        })
    });
}

#[test]
fn every_secret_that_exposes_the_mistake_is_right_and_no_other() {
    for question in questions(Topic::Debugging, "An input that exposes it") {
        let [min, max] = numbers(question.given())[..] else { panic!("no range") };
        for secret in min - 1..=max + 1 {
            let exposes = (min..max).contains(&secret) && guesses(REPEATS, min, max, secret).len() == ENDLESS;
            assert_eq!(question.mark(&secret.to_string()) == Ok(Mark::Right), exposes, "seed {}", question.seed());
        }
    }
}
