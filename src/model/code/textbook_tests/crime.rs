//! The lines and values of three-of-a-crime.

use super::lines::{check_lines, lit};
use crate::model::code::crime::Case;
use crate::model::code::{Notation, Trace};
use crate::model::crime::{Game, Move, Player, textbook};
use crate::model::seeded::seeded;
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn letters(trio: &textbook::Trio) -> String {
    String::from_iter(trio).to_ascii_uppercase()
}

fn struck(trace: &Trace) -> Vec<String> {
    trace
        .value("struck out")
        .unwrap()
        .split(' ')
        .filter(|word| word.len() == 3 && word.is_ascii())
        .map(String::from)
        .collect()
}

proptest! {
    #![proptest_config(seeded(25))]

    /// One player waits for so many clues, and then accuses the first trio that fits.
    #[test]
    fn each_clue_strikes_out_what_the_textbook_does(case in any::<u64>(), patience in 1..6usize) {
        let mut game = Game::solo(case);
        let mut before = textbook::all_trios();
        let winner = textbook::play(1, &mut Xoshiro256PlusPlus::seed_from_u64(case), |seat, candidates| {
            let trace = Case::new(&game, true).now();
            let gone: Vec<String> = before.iter().filter(|trio| !candidates.contains(trio)).map(letters).collect();
            assert!(lit(&trace, Notation::Rust).starts_with("candidates.retain(|&trio| in_common("));
            assert_eq!(struck(&trace), gone);
            assert!(trace.value("candidates").unwrap().starts_with(&format!("{} trio", candidates.len())));
            before = candidates.to_vec();
            let accused = Some(candidates[0]).filter(|_| game.evidence().clues().count() == patience);
            let accuse = |trio| Move::Accuse(seat, String::from_iter(trio).parse().unwrap());
            game.play(accused.map_or(Move::Pass, accuse)).unwrap();
            accused
        });
        let last_line = if winner.is_some() { "return Some(player);" } else { "None" };
        prop_assert_eq!(lit(&Case::new(&game, true).now(), Notation::Rust), last_line);
    }

    #[test]
    fn the_solution_is_named_only_at_the_end_and_a_review_strikes_each_other_trio_once(case in any::<u64>()) {
        let mut game = Game::new(case, &[Player::Rookie, Player::Rookie, Player::Detective]).unwrap();
        let mut in_play = String::new();
        while game.outcome().is_none() {
            in_play += &format!("{:?}", Case::new(&game, false).now());
            game.play(Move::Pass).unwrap();
        }
        let solution = game.outcome().unwrap().perpetrators.to_string().to_ascii_uppercase();
        prop_assert!(!in_play.contains(&solution));

        let review = Case::new(&game, true);
        let traces: Vec<Trace> = review.places().into_iter().map(|place| review.at(place)).collect();
        traces.iter().for_each(check_lines);
        let (last, earlier) = traces.split_last().unwrap();
        prop_assert_eq!(last.value("perpetrators"), Some(solution.as_str()));
        prop_assert!(earlier.iter().all(|trace| trace.value("perpetrators") == Some("?")));
        prop_assert_eq!(traces.iter().flat_map(struck).count() + game.evidence().candidates().len(), 35);
    }
}
