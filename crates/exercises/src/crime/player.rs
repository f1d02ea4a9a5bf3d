//! Who can sit at the table, and when a computer accuses.

use super::evidence::{Evidence, Fact};
use super::textbook::draw;
use super::trio::Trio;
use rand::rngs::Xoshiro256PlusPlus;
use strum::{IntoStaticStr, VariantArray};

const ROOKIE_REMEMBERS_CLUES: usize = 3;
const ROOKIE_RISKS_ONE_IN: usize = 2;

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Player {
    /// A person or a team.
    Human,
    /// A computer that remembers only the last three clues, and gambles when two trios fit them.
    Rookie,
    /// A computer that accuses exactly when one trio is left.
    Detective,
}

impl Player {
    /// Whom a computer accuses now, if anyone. `luck` settles a gamble.
    pub(super) fn decide(self, evidence: &Evidence, luck: &mut Xoshiro256PlusPlus) -> Option<Trio> {
        match self {
            Self::Human => None,
            Self::Detective => match evidence.candidates()[..] {
                [only] => Some(only),
                _ => None,
            },
            Self::Rookie => {
                let forgotten = evidence.clues().count().saturating_sub(ROOKIE_REMEMBERS_CLUES);
                let mut remembered = evidence.clone();
                remembered.facts.retain(|fact| !matches!(fact, Fact::Clue(number, _) if *number <= forgotten));
                let mut candidates = remembered.candidates();
                (candidates.len() <= ROOKIE_RISKS_ONE_IN).then(|| draw(&mut candidates, luck))
            }
        }
    }
}
