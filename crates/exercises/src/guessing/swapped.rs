//! The guessing game with its roles swapped.

use super::search::{Answer, Midpoint, Range, Step};
use base::InputError;
use base::text::whole_number;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const MAX_GUESSES: usize = 500;

/// One of the class's guesses, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGuess {
    /// The guess, what was possible before it, and its answer.
    pub step: Step,
    /// The middle of what was possible.
    pub best: i64,
    /// The most values that the guess could have left.
    pub worst_left: u128,
    /// The most that the middle could have left.
    pub best_worst_left: u128,
}

/// The roles swapped: the computer thinks of a number, and the class guesses.
#[derive(Clone, PartialEq, Eq)]
pub struct SwappedGame {
    start: Range,
    secret: i64,
    steps: Vec<Step>,
}

impl SwappedGame {
    /// Thinks of a number. The same seed and range give the same one.
    pub fn new(start: Range, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        // Two draws make one of 128 bits, whose remainder has no bias worth the name in any range.
        let high = u128::from(random.next_u64());
        let low = u128::from(random.next_u64());
        let offset = (high * 2u128.pow(64) + low) % start.size();
        Self { start, secret: start.lo().saturating_add_unsigned(offset as u64), steps: Vec::new() }
    }

    /// Answers a guess, as it was typed. It must lie in the starting range.
    ///
    /// # Errors
    ///
    /// If the text is no whole number in the starting range, or the game is over.
    pub fn guess(&mut self, text: &str) -> Result<Answer, InputError> {
        let guess = whole_number(text, "The guess", self.start.lo()..=self.start.hi())?;
        if self.is_over() || self.steps.len() == MAX_GUESSES {
            return Err(InputError::new("The game is over: it ends with the right guess, or after 500."));
        }
        let answer = Answer::to(guess, self.secret);
        self.steps.push(Step { range: self.range(), guess, answer });
        Ok(answer)
    }

    /// Takes back the last guess.
    pub fn undo(&mut self) {
        self.steps.pop();
    }

    /// The guesses so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What is still possible.
    pub fn range(&self) -> Range {
        self.start.after_steps(&self.steps)
    }

    /// Whether the number has been found.
    pub fn is_over(&self) -> bool {
        self.steps.last().is_some_and(|last| last.answer == Answer::Correct)
    }

    /// Each guess beside the best one.
    pub fn review(&self) -> Vec<RatedGuess> {
        let rate = |&step: &Step| {
            let best = step.range.middle(Midpoint::Down);
            RatedGuess {
                step,
                best,
                worst_left: step.range.worst_left(step.guess),
                best_worst_left: step.range.worst_left(best),
            }
        };
        self.steps.iter().map(rate).collect()
    }
}
