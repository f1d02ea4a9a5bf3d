//! The lines and values of the guesser and the game.

use super::lines::{departures, lit, number};
use crate::code::guesser::Guesser;
use crate::code::{Notation, game};
use base::Resumable;
use base::names::NamedVariant;
use exercises::guessing::{Answer, Game, Generator, Input, Lab, Midpoint, Range, SwappedGame};
use proptest::prelude::*;
use strum::VariantArray;
use testing::seeded;
use testing::textbook::guesser::count_guesses;
use testing::textbook::play_game;

#[test]
fn an_experiment_ends_with_its_total() {
    let experiments = Input::read("122 1 100 1000").unwrap().experiments;
    let lab = Lab::new(experiments, Generator::Glibc, Midpoint::Down).finish();
    let trace = Guesser::new(Generator::Glibc, Midpoint::Down).averaging(lab.result(0));
    assert_eq!((number(&trace, "total"), number(&trace, "simulations")), (5807, 1000));
    assert_eq!(lit(&trace, Notation::Rust), "total as f64 / simulations as f64");
    assert_eq!(departures(&Guesser::new(Generator::Uniform, Midpoint::Down).averaging(None)), 1);
}

#[test]
fn a_refused_answer_leads_where_the_textbook_ends() {
    let mut played = Game::new(Range::between(1, 4));
    played.answer(Answer::Low).unwrap();
    let trace = game::contradicted(&played);
    let mut keys = "lh".chars();
    assert!(lit(&trace, Notation::Rust).contains(&play_game(1, 4, |_| keys.next().unwrap())));
    assert_eq!((number(&trace, "lo"), number(&trace, "hi")), (3, 2));
}

#[test]
fn bounds_that_would_overflow_the_textbook_are_remarked_on() {
    let trace = game::asking(&Game::new(Range::between(i64::MIN, i64::MAX)));
    assert_eq!((departures(&trace), number(&trace, "mid")), (1, -1));
    assert_eq!(lit(&trace, Notation::Pseudo), "ask “Is it mid?”");
}

#[test]
fn the_swapped_game_keeps_its_secret_until_it_is_guessed() {
    let mut played = SwappedGame::new(Range::between(1000, 9999), 5);
    let mut shown = vec![game::answering(&played)];
    while !played.is_over() {
        let answer = played.guess(&played.range().middle(Midpoint::Down).to_string()).unwrap();
        shown.push(game::answering(&played));
        assert!(lit(&game::answering(&played), Notation::Rust).contains(answer.words()));
    }
    let secret = played.range().lo().to_string();
    assert_eq!(shown.pop().unwrap().value("secret"), Some(secret.as_str()));
    assert!(!format!("{shown:?}").contains(&secret));
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Runs the lit lines as they are written, and compares the variables after each.
    #[test]
    fn a_search_does_what_its_lines_say(
        min in -99..99i64,
        size in 1..150i64,
        offset in 0..150i64,
        midpoint in prop::sample::select(Midpoint::VARIANTS),
    ) {
        let (max, secret) = (min + size - 1, min + offset % size);
        let steps: Vec<_> = Range::between(min, max).search(secret, midpoint).collect();
        let (mut lo, mut mid, mut hi, mut returned) = (min, 0, max, None);
        for place in Guesser::places(steps.len()) {
            let trace = Guesser::new(Generator::Glibc, midpoint).searching(secret, steps[place.round], place);
            match lit(&trace, Notation::Pseudo) {
                "guesses ← 0" => continue,
                "mid ← (lo + hi) / 2, rounded down" => mid = (lo + hi).div_euclid(2),
                "mid ← (lo + hi) / 2, rounded up" => mid = (lo + hi + 1).div_euclid(2),
                "mid ← (lo + hi) / 2, rounded towards 0" => mid = (lo + hi) / 2,
                "if mid < secret:" => prop_assert!(mid < secret),
                "else if mid > secret:" => prop_assert!(mid > secret),
                "else:" => prop_assert_eq!(mid, secret),
                "lo ← mid + 1" => lo = mid + 1,
                "hi ← mid − 1" => hi = mid - 1,
                "return guesses" => returned = Some(number(&trace, "guesses") as u64),
                other => panic!("{other}"),
            }
            prop_assert_eq!(["lo", "mid", "hi"].map(|name| number(&trace, name)), [lo, mid, hi]);
            prop_assert_eq!(departures(&trace) == 0, midpoint == Midpoint::Down);
        }
        let expected = if midpoint == Midpoint::Down { count_guesses(min, max, secret) } else { steps.len() as u64 };
        prop_assert_eq!(returned, Some(expected));
    }

    #[test]
    fn a_game_asks_and_ends_as_the_textbook_does(min in -99..99i64, size in 1..150i64, offset in 0..150i64) {
        let (max, secret) = (min + size - 1, min + offset % size);
        let mut played = Game::new(Range::between(min, max));
        let last_line = play_game(min, max, |question| {
            let trace = game::asking(&played);
            let [lo, mid, hi] = ["lo", "mid", "hi"].map(|name| number(&trace, name));
            assert!(lit(&trace, Notation::Rust).starts_with("match ask("));
            assert_eq!((question, Range::between(lo, hi)), (format!("Is it {mid}?").as_str(), played.range()));
            played.answer(Answer::to(mid, secret)).unwrap();
            Answer::to(mid, secret).name().parse().unwrap()
        });
        let end = game::asking(&played);
        let said = lit(&end, Notation::Rust).replace("{lo}", end.value("lo").unwrap());
        prop_assert!(said.contains(&last_line));
    }
}
