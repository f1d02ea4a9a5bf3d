//! Holds the textbook's experiment and game equal to the app's.

use super::experiment::Experiment;
use super::game::{Game, Stage};
use super::generator::{Generator, Rand};
use super::lab::Lab;
use super::search::{Answer, Midpoint, Range};
use base::Resumable;
use base::names::NamedVariant;
use proptest::prelude::*;
use testing::seeded;
use testing::textbook::guesser::{Random, average_guesses, count_guesses};
use testing::textbook::play_game;

const LARGEST_BOUND: i64 = 999_999_999_999_999_999;

fn any_bound() -> impl Strategy<Value = i64> {
    prop_oneof![-20..20i64, -LARGEST_BOUND..=LARGEST_BOUND, Just(LARGEST_BOUND), Just(-LARGEST_BOUND)]
}

fn any_range() -> impl Strategy<Value = Range> {
    (any_bound(), any_bound()).prop_map(|(one, other)| Range::between(one, other))
}

fn any_c_library() -> impl Strategy<Value = Generator> {
    let libraries: Vec<_> = Generator::all().filter(|&generator| generator != Generator::Uniform).collect();
    prop::sample::select(libraries)
}

#[test]
fn the_game_asks_again_after_another_key_and_notices_a_contradiction() {
    let mut keys = "xlh".chars();
    let mut questions = Vec::new();
    let last_line = play_game(1, 4, |question| {
        questions.push(question.to_owned());
        keys.next().unwrap()
    });
    assert_eq!(questions, ["Is it 2?", "Is it 2?", "Is it 3?"]);
    assert_eq!(last_line, "No number fits your answers");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Small ranges go through the table, and wide ones through the literal search.
    #[test]
    fn the_lab_finds_the_textbook_average(
        seed in any::<i32>(),
        min in -70_000..0i64,
        size in prop_oneof![1..300i64, 1..100_000i64, 1..=i64::from(i32::MAX)],
        simulations in 1..5000u32,
        generator in any_c_library(),
    ) {
        let max = min + size - 1;
        let fields = [seed.into(), min, max, simulations.into()].map(|field| field.to_string());
        let experiment = Experiment::parse(fields.each_ref().map(String::as_str)).unwrap();
        let lab = Lab::new(vec![experiment], generator, Midpoint::Down).finish();

        let mut values = vec![0; simulations as usize];
        Rand::new(generator, seed.into()).fill(&mut values);
        let total: u64 = values.into_iter().map(|value| count_guesses(min, max, min + i64::from(value) % size)).sum();
        prop_assert_eq!(lab.results()[0].average(), total as f64 / f64::from(simulations));
        if generator == Generator::Glibc {
            let average = average_guesses(min, max, simulations.into(), &mut Random::seeded(seed as u32));
            prop_assert_eq!(lab.results()[0].average(), average);
        }
    }

    #[test]
    fn a_search_takes_as_many_guesses(range in any_range(), near in any_bound()) {
        let secret = near.clamp(range.lo(), range.hi());
        let steps = range.search(secret, Midpoint::Down).count();
        prop_assert_eq!(count_guesses(range.lo(), range.hi(), secret), steps as u64);
    }

    #[test]
    fn both_games_say_the_same(range in any_range(), near in any_bound()) {
        let secret = near.clamp(range.lo(), range.hi());
        let mut game = Game::new(range);
        let last_line = play_game(range.lo(), range.hi(), |question| {
            assert_eq!(game.transcript().lines().last(), Some(question));
            let Stage::Asking(guess) = game.stage() else { panic!("the app's game is over") };
            let answer = Answer::to(guess, secret);
            game.answer(answer).unwrap();
            answer.name().parse().unwrap()
        });
        let transcript = game.transcript();
        prop_assert_eq!(transcript.lines().last(), Some(last_line.as_str()));
    }
}
