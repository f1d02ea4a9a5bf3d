//! The task of the guessing game: its words, its tests and its papers.

use super::round::Round;
use super::{GuessingGame, round_of};
use crate::assignment::{Assignment, Dice, Sheet, Test, TextFile, handout};
use crate::check::{CauseKind, Role, Variant};
use crate::exercise::{Assignable, Choice, Printable, Task, WrongExample};
use base::InputError;
use base::text::integer;
use rand::RngExt;

const LONGEST_TWIN_STEP: i128 = 400;

const TASK: Task = Task {
    title: "The guessing game",
    short_title: "Game",
    route: "guessing-game",
    story: &["You think of a whole number in a range, and your program finds it with as few questions as can be \
         guaranteed. It asks about the middle of what is left. You answer h if that is too high, l if it is too low, \
         and c if it is correct."],
    duties: &[
        "Read the lowest and the highest number from one line of standard input, and then one answer a line.",
        "When only one number is left, announce it without asking. Stop after one game.",
    ],
    format: "Word the dialogue exactly as in the examples, with each question on a line of its own.",
    mistakes: &[
        (CauseKind::AsksObvious, "It asks when it knows"),
        (CauseKind::AsksTwice, "A question is asked twice"),
        (CauseKind::IgnoresCorrect, "The answer c is ignored"),
        (CauseKind::NotHalving, "The range is not halved"),
        (CauseKind::RepeatsGuess, "A guess is asked again"),
        (CauseKind::SwappedAnswers, "Too high and too low are swapped"),
        (CauseKind::Brackets, "The midpoint lacks its brackets"),
        (CauseKind::Fraction, "A guess is no whole number"),
        (CauseKind::Overflow, "The midpoint overflows"),
        (CauseKind::Crash, "The program crashes"),
    ],
    choices: &[Choice {
        variant: Variant::OtherSplit,
        title: "Any question that halves will do",
        permission: "You may ask about another number than the middle, if that never makes the worst case longer.",
        rule: "Always ask about the middle, rounded down, also below zero.",
    }],
    roles: &[Role::Guess, Role::Bound, Role::Announced, Role::TooHigh, Role::TooLow, Role::Correct, Role::Noise],
    glossary: None,
    heeds_language: false,
    input_label: "Range and answers, if not printed",
    input_hint: "such as 1 100 h l c",
    test_label: "Min, max, secret",
    test_width: Some(13),
    wrong_example: WrongExample {
        input: "",
        glossary: "",
        output: "Your number is in this range...(enter 2 numbers)\n1 4\n\
                 Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right\nIs it 2?\nl\nIs it 3?\nl\n\
                 Is it 4?\nc\nI always win\n",
    },
};

impl Assignable for GuessingGame {
    fn task(&self) -> &'static Task {
        &TASK
    }

    /// Both ends, one value, below zero, across zero, an early hit far from zero, and the worst case.
    fn standard_tests(&self) -> Vec<Test> {
        vec![
            Test::new("1 100 1", 1),
            Test::new("1 100 100", 1),
            Test::new("5 5 5", 1),
            Test::new("-100 -1 -37", 2),
            Test::new("-4 4 -4", 1),
            Test::new("1200 1400 1337", 2),
            Test::new("1 1024 1024", 2),
        ]
    }

    /// The range keeps its side of zero, and a secret at an end stays there.
    fn twin_input(&self, _: &Assignment, test: &Test, dice: &mut Dice) -> Option<String> {
        let fields = test.input.split_whitespace().map(|field| integer(field.trim_end_matches([',', ';'])));
        let [min, max, secret] = fields.collect::<Option<Vec<i128>>>()?[..] else { return None };
        let step = dice.random_range(21..=LONGEST_TWIN_STEP);
        // Moving further out could make a sum overflow that does not in the test.
        let step = if min > LONGEST_TWIN_STEP || max < -LONGEST_TWIN_STEP { -step } else { step };
        let moved = |number: i128| if number < 0 { number - step } else { number + step };
        Some(format!("{} {} {}", moved(min), moved(max), moved(secret)))
    }

    fn typed(&self, test: &Test) -> Result<String, InputError> {
        Ok(test.input.parse::<Round>()?.typed_range())
    }

    fn label(&self, test: &Test, typed: &str) -> String {
        round_of(test).map_or(typed.into(), |round| round.to_string())
    }

    fn agree_untyped(&self, one: &Test, other: &Test) -> bool {
        round_of(one) == round_of(other)
    }

    fn input_files(&self, assignment: &Assignment, test: &Test) -> Vec<TextFile> {
        let secret = TextFile::new("secret.txt", &test.label(assignment.program));
        vec![TextFile::new("input.txt", &assignment.typed(test)), secret]
    }
}

impl Printable for GuessingGame {
    fn solution(&self, _: &Assignment, test: &Test) -> Option<String> {
        round_of(test).map(Round::transcript)
    }

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet) {
        handout::write_examples(assignment, ["1 20 12", "-3 3 -3", "10 30 17"], sheet);
    }
}
