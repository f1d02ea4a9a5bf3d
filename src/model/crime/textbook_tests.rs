//! Holds the textbook's game equal to the one that the app plays.

use super::game::Game;
use super::moves::Move;
use super::player::Player;
use super::textbook::{self, play};
use super::trio::Trio;
use crate::model::seeded::seeded;
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn from_letters(letters: textbook::Trio) -> Trio {
    String::from_iter(letters).parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Each player waits for so many clues, which can be more than one deck, and accuses the first trio that fits.
    #[test]
    fn both_games_leave_the_same_trios_and_winner(
        case in any::<u64>(),
        patience in prop::collection::vec(prop_oneof![4 => 1..5usize, 1 => 30..40usize], 1..=3),
    ) {
        let mut game = Game::new(case, &vec![Player::Human; patience.len()]).unwrap();
        let mut clues_seen = vec![0; patience.len()];
        let winner = play(patience.len(), &mut Xoshiro256PlusPlus::seed_from_u64(case), |seat, candidates| {
            clues_seen[seat] += 1;
            if game.evidence().clues().count() < clues_seen[seat] {
                game.play(Move::Pass).unwrap();
            }
            let trios: Vec<Trio> = candidates.iter().copied().map(from_letters).collect();
            assert_eq!(trios, game.evidence().candidates());
            if clues_seen[seat] < patience[seat] {
                return None;
            }
            game.play(Move::Accuse(seat, trios[0])).unwrap();
            Some(candidates[0])
        });
        prop_assert_eq!(game.outcome().unwrap().winner, winner);
    }
}
