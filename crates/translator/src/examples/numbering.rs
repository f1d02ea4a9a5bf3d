//! The numbers and letters of examples: those that the user typed, and those that follow from them.

use super::example::Example;

const PRIMES: [char; 4] = ['\'', '’', '′', '″'];
const MOST_DIGITS: usize = 6;

/// What was typed before an example. Either part may be empty.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Label<'a> {
    pub(super) number: &'a str,
    pub(super) letter: &'a str,
}

impl<'a> Label<'a> {
    /// Takes `(1)`, `1.`, `(1a)`, `(1) a.` or `b)` off the start of a line.
    pub(super) fn split(line: &'a str) -> (Self, &'a str) {
        let Some((first, rest)) = marker(line) else { return (Self::default(), line) };
        let digits = first.trim_end_matches(|character: char| character.is_ascii_lowercase() || is_prime(character));
        if is_letter(first) {
            return (Self { number: "", letter: first }, rest);
        }
        if !is_number(digits) {
            return (Self::default(), line);
        }
        match (&first[digits.len()..], marker(rest)) {
            (letter, _) if is_letter(letter) => (Self { number: digits, letter }, rest),
            (primes, _) if !primes.chars().all(is_prime) => (Self::default(), line),
            (_, Some((letter, rest))) if is_letter(letter) => (Self { number: first, letter }, rest),
            _ => (Self { number: first, letter: "" }, rest),
        }
    }

    pub(super) fn is_given(self) -> bool {
        self != Self::default()
    }
}

/// What is in brackets at the start, or before a point or a bracket that ends the first word; and the rest.
fn marker(line: &str) -> Option<(&str, &str)> {
    if let Some(opened) = line.strip_prefix(['(', '（']) {
        let (inside, rest) = opened.split_once([')', '）'])?;
        // `(a)gain` has an optional sound.
        let is_apart = inside.starts_with(char::is_numeric) || !rest.starts_with(|next: char| !next.is_whitespace());
        return is_apart.then(|| (inside, rest.trim_start_matches('.').trim_start()));
    }
    let end = line.find(|next: char| next.is_whitespace() || matches!(next, '*' | '?' | '#')).unwrap_or(line.len());
    Some((line[..end].strip_suffix(['.', ')'])?, line[end..].trim_start()))
}

fn is_prime(character: char) -> bool {
    PRIMES.contains(&character)
}

fn is_number(text: &str) -> bool {
    text.split('.')
        .all(|part| (1..=MOST_DIGITS).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_letter(text: &str) -> bool {
    let letters = text.trim_end_matches(PRIMES);
    matches!(letters.as_bytes(), [b'a'..=b'z']) || ["ii", "iii", "iv", "vi"].contains(&letters)
}

/// Fills in the numbers that were not typed, counting on from the last one that was.
pub(super) fn number(examples: &mut [Example]) {
    let (mut count, mut previous_number) = (0, String::new());
    // The last letter of the list that a further letter may join. It is empty after a heading.
    let mut open_list: Option<String> = None;
    for example in examples {
        let is_lettered = !example.letter.is_empty();
        let continues = is_lettered && open_list.is_some_and(|last| last.is_empty() || example.letter != "a");
        example.opens_number = !(continues && (example.number.is_empty() || example.number == previous_number));
        if !example.opens_number {
            example.number.clone_from(&previous_number);
        } else if example.number.is_empty() {
            example.number = (count + 1).to_string();
        }
        count = example.number.parse().unwrap_or(count);
        previous_number.clone_from(&example.number);
        open_list = (is_lettered || example.words.is_empty()).then(|| example.letter.clone());
    }
}
