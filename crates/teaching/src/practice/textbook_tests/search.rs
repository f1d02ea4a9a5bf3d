//! The questions on binary search.

use super::helpers::{assert_one_answer, numbers};
use crate::practice::{Figure, Question, Topic};
use base::names::NamedVariant;
use exercises::guessing::Answer;
use testing::textbook::guesser::count_guesses;
use testing::textbook::play_game;

fn bounds(question: &Question) -> (i64, i64) {
    let bounds = numbers(&question.given().replace(',', ""));
    (bounds[0], bounds[1])
}

fn turns(question: &Question) -> &[(i64, Answer)] {
    let [Figure::Dialogue(turns)] = question.figures() else { panic!("no dialogue") };
    turns
}

/// Gives the drawn answers to the textbook's game, and finds the number that it says next.
fn said_next(question: &Question) -> i64 {
    let (min, max) = bounds(question);
    let mut turns = turns(question).iter();
    let mut unanswered = None;
    let last_line = play_game(min, max, |asked| match turns.next() {
        Some((guess, answer)) => {
            assert_eq!(asked, format!("Is it {guess}?"));
            answer.name().parse().unwrap()
        }
        None => {
            unanswered = Some(asked.to_owned());
            'c'
        }
    });
    numbers(&unanswered.unwrap_or(last_line))[0]
}

#[test]
fn the_next_guess() {
    assert_one_answer(Topic::Search, "The next guess", |question| vec![said_next(question).to_string()]);
}

#[test]
fn how_many_guesses() {
    assert_one_answer(Topic::Search, "How many guesses", |question| {
        let (min, max) = bounds(question);
        vec![count_guesses(min, max, numbers(question.asked())[0]).to_string()]
    });
}

#[test]
fn the_worst_case() {
    assert_one_answer(Topic::Search, "The worst case", |question| {
        let (min, max) = bounds(question);
        vec![(min..=max).map(|secret| count_guesses(min, max, secret)).max().unwrap().to_string()]
    });
}

#[test]
fn every_secret_that_fits_has_the_same_lie() {
    assert_one_answer(Topic::Search, "Which answer was the lie", |question| {
        let ((min, max), found) = (bounds(question), said_next(question));
        assert_eq!(numbers(question.asked()), [found]);
        let secrets = if question.asked().contains("lower") { min..=found - 1 } else { found + 1..=max };
        let mut lies = Vec::new();
        for secret in secrets {
            let false_turns: Vec<_> =
                turns(question).iter().filter(|turn| Answer::to(turn.0, secret) != turn.1).collect();
            if let [(guess, _)] = false_turns[..] {
                lies.push(guess.to_string());
            }
        }
        lies.dedup();
        lies
    });
}
