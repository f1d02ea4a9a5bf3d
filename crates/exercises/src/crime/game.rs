//! One game: whose say it is, and when it ends.

use super::deal::Deal;
use super::evidence::{Accusation, Evidence, Fact};
use super::moves::Move;
use super::player::Player;
use super::trio::Trio;
use base::InputError;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The most players at one table.
pub const MAX_SEATS: usize = 3;
const MAX_MOVES: usize = 500;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who did it.
    pub perpetrators: Trio,
    /// The seat that won, from 0, unless every player is out.
    pub winner: Option<usize>,
}

/// A game, wholly fixed by its case number, its players and its moves.
#[derive(Clone)]
pub struct Game {
    case: u64,
    players: Vec<Player>,
    moves: Vec<Move>,
    deal: Deal,
    /// Apart from the generator that deals, so that a gamble changes no later clue.
    gambling_luck: Xoshiro256PlusPlus,
    evidence: Evidence,
    accusations: Vec<Accusation>,
}

impl Game {
    /// Deals the first clue to one to three players.
    ///
    /// # Errors
    ///
    /// If there are no players, or more than three.
    pub fn new(case: u64, players: &[Player]) -> Result<Self, InputError> {
        if !(1..=MAX_SEATS).contains(&players.len()) {
            return Err(InputError::new(format!("A game has 1 to 3 players, not {}.", players.len())));
        }
        Ok(Self::dealt(case, players.to_vec()))
    }

    /// A game for one person.
    pub fn solo(case: u64) -> Self {
        Self::dealt(case, vec![Player::Human])
    }

    /// A new game for the same players.
    pub fn with_case(&self, case: u64) -> Self {
        Self::dealt(case, self.players.clone())
    }

    fn dealt(case: u64, players: Vec<Player>) -> Self {
        let mut game = Self {
            case,
            players,
            moves: Vec::new(),
            deal: Deal::new(case),
            gambling_luck: Xoshiro256PlusPlus::seed_from_u64(u64::MAX - case),
            evidence: Evidence::default(),
            accusations: Vec::new(),
        };
        game.deal_clue();
        game
    }

    /// Makes a move, or leaves the game as it is and says why the move is not allowed.
    ///
    /// # Errors
    ///
    /// If the game is over, the seat has no person who is still in it, or this is a pass after 500 moves.
    pub fn play(&mut self, next: Move) -> Result<(), InputError> {
        if self.outcome().is_some() {
            return Err(InputError::new(format!("The move {next} comes after the end of the game.")));
        }
        match next {
            Move::Accuse(seat, trio) if self.people_in().contains(&seat) => self.accuse(seat, trio),
            Move::Accuse(seat, _) => {
                return Err(InputError::new(format!("Seat {} has no person who is still in the game.", seat + 1)));
            }
            Move::Pass if self.moves.len() >= MAX_MOVES => {
                return Err(InputError::new("A game has at most 500 passes. It is time to accuse."));
            }
            Move::Pass => self.pass(),
        }
        self.moves.push(next);
        Ok(())
    }

    fn pass(&mut self) {
        let accusations_before = self.accusations.len();
        for seat in 0..self.players.len() {
            if self.is_in(seat)
                && self.outcome().is_none()
                && let Some(trio) = self.players[seat].decide(&self.evidence, &mut self.gambling_luck)
            {
                self.accuse(seat, trio);
            }
        }
        if self.accusations.len() == accusations_before {
            self.deal_clue();
        }
    }

    fn accuse(&mut self, seat: usize, trio: Trio) {
        let is_right = trio == self.deal.perpetrators();
        let after_clue = self.evidence.clues().count();
        let judgement = self.evidence.judge(trio);
        self.accusations.push(Accusation { seat, trio, after_clue, is_right, judgement });
        if !is_right {
            self.evidence.facts.push(Fact::Cleared(trio));
        }
    }

    fn deal_clue(&mut self) {
        let number = self.evidence.clues().count() + 1;
        self.evidence.facts.push(Fact::Clue(number, self.deal.next_clue()));
    }

    /// The case number.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// Who sits where.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What everyone has seen.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The accusations so far, by people and by computers.
    pub fn accusations(&self) -> &[Accusation] {
        &self.accusations
    }

    /// Whether this seat has not yet accused wrongly.
    pub fn is_in(&self, seat: usize) -> bool {
        !self.accusations.iter().any(|accusation| accusation.seat == seat && !accusation.is_right)
    }

    /// The seats of the people who are still in.
    pub fn people_in(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&seat| self.players[seat] == Player::Human && self.is_in(seat)).collect()
    }

    /// The only way to learn the perpetrators: `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = self.accusations.last().filter(|last| last.is_right).map(|last| last.seat);
        let is_over = winner.is_some() || self.accusations.len() == self.players.len();
        is_over.then(|| Outcome { perpetrators: self.deal.perpetrators(), winner })
    }
}
