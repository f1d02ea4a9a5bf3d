//! Binary search, one guess at a time: the range, its middle and the answers.

use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use strum::{IntoStaticStr, VariantArray};

/// How the middle of an even number of values is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Midpoint {
    /// Down, also below zero.
    Down,
    /// Up.
    Up,
    /// Towards zero, as C's `(lo + hi) / 2` does.
    Zero,
}

/// What is said of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
pub enum Answer {
    /// The guess is too high.
    #[strum(serialize = "h")]
    High,
    /// The guess is too low.
    #[strum(serialize = "l")]
    Low,
    /// The guess is the secret.
    #[strum(serialize = "c")]
    Correct,
}

impl Answer {
    /// The true answer to a guess.
    pub fn to(guess: i64, secret: i64) -> Self {
        match guess.cmp(&secret) {
            Ordering::Greater => Self::High,
            Ordering::Less => Self::Low,
            Ordering::Equal => Self::Correct,
        }
    }

    /// `too high`, `too low` or `correct`.
    pub fn words(self) -> &'static str {
        match self {
            Self::High => "too high",
            Self::Low => "too low",
            Self::Correct => "correct",
        }
    }
}

/// One guess of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What was possible before it.
    pub range: Range,
    /// The guess.
    pub guess: i64,
    /// Its answer.
    pub answer: Answer,
}

/// The values that are still possible, both ends included. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    lo: i64,
    hi: i64,
}

impl Range {
    /// The values from one bound to the other, in either order.
    pub fn between(one: i64, other: i64) -> Self {
        Self { lo: one.min(other), hi: one.max(other) }
    }

    /// The lowest value.
    pub fn lo(self) -> i64 {
        self.lo
    }

    /// The highest value.
    pub fn hi(self) -> i64 {
        self.hi
    }

    /// How many values there are.
    pub fn size(self) -> u128 {
        u128::from(self.hi.abs_diff(self.lo)) + 1
    }

    /// Whether this value is one of them.
    pub fn contains(self, value: i64) -> bool {
        (self.lo..=self.hi).contains(&value)
    }

    /// The value in the middle, found without overflow.
    pub fn middle(self, midpoint: Midpoint) -> i64 {
        // This is (hi - lo) / 2, but hi - lo itself may be too large for an i64.
        let half = (self.hi.abs_diff(self.lo) / 2) as i64;
        let down = self.lo + half;
        let up = self.hi - half;
        match midpoint {
            Midpoint::Down => down,
            Midpoint::Up => up,
            Midpoint::Zero if down < 0 => up,
            Midpoint::Zero => down,
        }
    }

    /// What is left after this answer to this guess, or `None` if no value is.
    pub fn after(self, guess: i64, answer: Answer) -> Option<Self> {
        let (lo, hi) = match answer {
            Answer::High => (self.lo, self.hi.min(guess.checked_sub(1)?)),
            Answer::Low => (self.lo.max(guess.checked_add(1)?), self.hi),
            Answer::Correct => (self.lo.max(guess), self.hi.min(guess)),
        };
        (lo <= hi).then_some(Self { lo, hi })
    }

    /// What is left of this range after a game's steps.
    pub(super) fn after_steps(self, steps: &[Step]) -> Self {
        let Some(last) = steps.last() else { return self };
        last.range.after(last.guess, last.answer).unwrap_or(self)
    }

    /// The larger of the two parts that a wrong guess can leave.
    pub fn worst_left(self, guess: i64) -> u128 {
        let left = |answer: Answer| self.after(guess, answer).map_or(0, Self::size);
        left(Answer::High).max(left(Answer::Low))
    }

    /// ⌊log₂ N⌋: the most questions that halving needs when the last value is announced and not asked.
    pub fn most_questions(self) -> u32 {
        self.size().ilog2()
    }

    /// The literal search for a secret in this range, the correct guess included.
    pub fn search(self, secret: i64, midpoint: Midpoint) -> impl Iterator<Item = Step> {
        let mut left = Some(self);
        std::iter::from_fn(move || {
            let range = left?;
            let guess = range.middle(midpoint);
            let answer = Answer::to(guess, secret);
            left = if answer == Answer::Correct { None } else { range.after(guess, answer) };
            Some(Step { range, guess, answer })
        })
    }
}
