//! Inputs that make a plain method take the square of their size. Each must be right, and its work must grow with it
//! no more than in step. Valgrind counts that work in instructions, so a busy machine changes nothing.

use crate::helpers::{glosses, translation};
use base::edit::Edit;
use proptest::prelude::*;
use std::process::Command;
use testing::seeded;
use translator::Choices;

fn repeated_head(size: usize) {
    let glossary: String = (0..size).map(|number| format!("ma,sense {number}\n")).collect();
    let mut translation = translation(&"ma Ma ".repeat(size), &glossary);
    let (mut choices, last) = (Choices::default(), format!("sense {}", size - 1));
    choices.choose_everywhere("ma", &last);
    translation.choices = choices.into();
    assert!(glosses(&translation) == vec![last; 2 * size].join("|"));
}

fn almost_matching_head(size: usize) {
    let glossary = format!("a,short\n{}b,long", "a ".repeat(size / 4));
    assert!(
        glosses(&translation(&("a ".repeat(3 * size) + "b"), &glossary))
            == "short|".repeat(3 * size - size / 4) + "long"
    );
}

fn choices_after_two_changes(size: usize) {
    let words: Vec<String> = (0..2 * size).map(|number| format!("w{}", number / 2)).collect();
    let (old, mut choices, mut expected, mut place) = (words.join(" "), Choices::default(), Choices::default(), 0);
    for word in &words {
        choices.choose_here(place, word, "x");
        expected.choose_here(place + 4, word, "x");
        place += word.len() + 1;
    }
    assert!(choices.after_edit(&Edit::new(&*old, &*format!("new {old} end"), None)) == expected);
    assert!(choices.after_edit(&Edit::new(&*old, "another text", None)) == Choices::default());
}

/// Compares each word with every other, to show that the count notices.
fn quadratic(size: usize) {
    let words: Vec<String> = (0..size / 4).map(|number| format!("{number:05}")).collect();
    assert!(words.iter().all(|word| words.iter().filter(|other| *other == word).count() == 1));
}

type Input = (&'static str, fn(usize));

const HARD_INPUTS: [Input; 3] = [
    ("repeated head", repeated_head),
    ("almost matching head", almost_matching_head),
    ("choices after two changes", choices_after_two_changes),
];
const QUADRATIC: Input = ("quadratic", quadratic);
/// Set to a name and a size, it has the next test run that input alone.
const ONLY: &str = "GROWTH_ONLY";

#[test]
fn hard_inputs_are_right() {
    let Ok(only) = std::env::var(ONLY) else { return HARD_INPUTS.iter().for_each(|(_, run)| run(20_000)) };
    let (name, size) = only.split_once('=').unwrap();
    HARD_INPUTS.iter().chain([&QUADRATIC]).find(|(known, _)| *known == name).unwrap().1(size.parse().unwrap());
}

fn instructions(name: &str, size: usize) -> f64 {
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]);
    valgrind.arg(std::env::current_exe().unwrap()).args(["--exact", "growth::hard_inputs_are_right"]);
    let counted = valgrind.env(ONLY, format!("{name}={size}")).output().unwrap();
    let report = String::from_utf8_lossy(&counted.stderr);
    assert!(counted.status.success(), "{report}");
    report.split_once("refs:").unwrap().1.lines().next().unwrap().trim().replace(',', "").parse().unwrap()
}

/// What the second doubling of the size costs, against the first: 2 for linear work, and 4 for quadratic.
fn growth(name: &str) -> f64 {
    let [small, middle, large] = [2000, 4000, 8000].map(|size| instructions(name, size));
    (large - middle) / (middle - small)
}

#[test]
#[ignore = "needs valgrind, so scripts/test runs it where that is installed"]
fn their_work_grows_in_step_with_them() {
    assert!(growth(QUADRATIC.0) > 3.5);
    for (name, _) in HARD_INPUTS {
        let growth = growth(name);
        assert!((1.5..2.5).contains(&growth), "{name}: {growth}");
    }
}

#[test]
fn a_choice_inside_a_word_follows_it() {
    let choices = Choices::read("5\t이\tSUBJ\n9\t学生\tpupil\n");
    let moved = choices.after_edit(&Edit::new("a 집이 学生 b", "이 学 집이 学生 c", None));
    assert_eq!(moved.to_string(), "11\t이\tSUBJ\n15\t学生\tpupil\n");
}

/// Tries every head at every word.
fn glosses_by_trial(words: &[&str], heads: &[String]) -> String {
    let (mut glosses, mut rest) = (Vec::new(), words);
    while !rest.is_empty() {
        let length = (1..=rest.len()).rev().find(|&length| heads.contains(&rest[..length].join(" ")));
        glosses.push(length.map_or("---".into(), |length| format!("of{length}")));
        rest = &rest[length.unwrap_or(1)..];
    }
    glosses.join("|")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn long_heads_are_found_as_by_trying_every_length(
        heads in prop::collection::vec("(a ){0,20}(b )?(a ){0,5}[ab]", 1..6),
        text in "((a ){0,25}(b |c )){0,5}",
    ) {
        let glossary: String = heads.iter().map(|head| format!("{head},of{}\n", head.split(' ').count())).collect();
        let words: Vec<&str> = text.split_whitespace().collect();
        prop_assert_eq!(glosses(&translation(&text, &glossary)), glosses_by_trial(&words, &heads));
    }
}
