//! The lines and values of three-of-a-crime.

use super::lines::{check_lines, lit};
use crate::code::crime::Case;
use crate::code::{Notation, Trace};
use exercises::crime::{Game, Move, Player};
use proptest::prelude::*;
use testing::seeded;
use testing::textbook::crime::{all_trios, in_common};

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
        let mut candidates = all_trios();
        while game.outcome().is_none() {
            let (trace, clue) = (Case::new(&game, true).now(), game.evidence().clues().last().unwrap());
            let shown = Vec::from_iter(clue.trio.to_string().chars()).try_into().unwrap();
            let gone = candidates.extract_if(.., |trio| in_common(shown, *trio) != clue.count);
            let gone: Vec<String> = gone.map(|trio| String::from_iter(trio).to_ascii_uppercase()).collect();
            assert!(lit(&trace, Notation::Rust).starts_with("candidates.retain(|&trio| in_common("));
            assert_eq!(struck(&trace), gone);
            assert!(trace.value("candidates").unwrap().starts_with(&format!("{} trio", candidates.len())));
            let accusation = Move::Accuse(0, String::from_iter(candidates[0]).parse().unwrap());
            game.play(if game.evidence().clues().count() == patience { accusation } else { Move::Pass }).unwrap();
        }
        let last_line = if game.outcome().unwrap().winner.is_some() { "return Some(player);" } else { "None" };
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
