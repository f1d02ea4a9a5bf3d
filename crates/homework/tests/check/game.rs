//! The checker on guessing games that are written here, with and without a mistake.

use crate::checking::{brief, checked};
use homework::check::Program;

fn student(mut lo: i64, mut hi: i64, secret: i64, quirk: &str) -> String {
    let mut output = format!(
        "Your number is in this range...(enter 2 numbers)\n{lo} {hi}\nType 'h' for too high, 'l' for 'too low', and \
         'c' if I got it right\n"
    );
    while lo < hi || quirk == "asks-obvious" {
        let guess = match quirk {
            "up" => (lo + hi + 1).div_euclid(2),
            "zero" => (lo + hi) / 2,
            "not-halving" => lo,
            _ => (lo + hi).div_euclid(2),
        };
        output += &format!("Is it {guess}?\n{}\n", ["l", "c", "h"][((guess - secret).signum() + 1) as usize]);
        if guess == secret || output.len() > 600 {
            return output + "I always win\n";
        }
        let past = i64::from(quirk != "repeats-guess");
        if guess < secret { lo = guess + past } else { hi = guess - past }
    }
    output + &format!("I win, it's {lo}\n")
}

fn verdict(input: &str, output: &str) -> String {
    brief(checked(Program::GuessingGame, input, output))
}

#[test]
fn every_halving_is_right_with_or_without_the_echo() {
    for (lo, hi) in [(1, 40), (-20, 11), (5, 5), (1, 2)] {
        for (secret, quirk) in (lo..=hi).flat_map(|secret| ["", "up", "zero"].map(|quirk| (secret, quirk))) {
            let output = student(lo, hi, secret, quirk);
            let silent: String = output.lines().filter(|line| line.len() > 6).map(|line| format!("{line} ")).collect();
            for (input, output) in [
                (String::new(), output.replace("?\n", "? ")),
                (format!("{lo} {hi}"), silent.replace("right ", "right\n")),
                (String::new(), output),
            ] {
                assert!(verdict(&input, &output).starts_with("right"), "{output}");
            }
        }
    }
    assert_eq!(verdict("", "1 100\nIs it 40?\nh\nIs it 20?\nc\nI always win"), "right other-split");
    assert_eq!(verdict("", "Low: 1\nHigh: 3\nMy guess is 2. (h/l/c): H\nYour number is 1!"), "right");
    assert_eq!(verdict("", "1 100\nIs it 50?\nh\nIs it 25?"), "plausible");
}

#[test]
fn mistakes_are_named() {
    for (quirk, secret) in [("not-halving", 3), ("asks-obvious", 100), ("repeats-guess", 100)] {
        assert!(verdict("", &student(1, 100, secret, quirk)).starts_with(&format!("wrong {quirk}")), "{quirk}");
    }
    assert_eq!(verdict("", "1 3\nIs it 2?\nh\nI win, it's 3"), "wrong");
}

#[test]
fn a_guess_that_is_a_fraction_is_named_but_a_half_that_is_rounded_is_no_mistake() {
    for (input, output) in [
        ("", "Enter 2 numbers: 1 100\nIs it 50.5? l\nIs it 75.75? l\nIs it 88.375? c\nI win, it's 88.375"),
        ("", "Enter 2 numbers: 1 100\nMy guess is 50,5"),
        ("", "Enter 2 numbers: -4 4\nIs it 0.0? h\nIs it -2.5?"),
        ("1 100", "Version 1.5\nIs it 50.500000?"),
    ] {
        assert_eq!(verdict(input, output), "wrong fraction", "{output}");
        let taken = checked(Program::GuessingGame, input, output).reading.taken;
        assert!(!taken.iter().any(|taken| taken.words.contains("88")), "{output}");
    }
    assert_eq!(verdict("", "Enter 2 numbers: 1 100\n(half is 50.5)\nIs it 50? h\nIs it 25?"), "plausible");
    assert_eq!(verdict("", "Enter 2 numbers: 1 4\nIs it 2? c\nI win, in 2.5 seconds"), "right");
}
