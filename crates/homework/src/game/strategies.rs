//! The mistaken searches that a student may have written, each of which can be played against the answers.

use super::played::ReadTurn;
use crate::check::CauseKind;
use crate::check::cause::Reason;
use base::names::NamedVariant;
use exercises::guessing::{Answer, Midpoint, Range};
use strum::VariantArray;

/// A mistaken search.
#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum Mistake {
    /// Both bounds move onto the guess, and not past it.
    KeepsBounds,
    /// The low one does.
    KeepsLowBound,
    /// The high one does.
    KeepsHighBound,
    /// Too high is taken for too low.
    SwapsAnswers,
    /// That, and the bounds move onto the guess.
    SwapsAnswersAndKeepsBounds,
    /// The guess is `lo + hi / 2`.
    Brackets,
    /// That, and the bounds move onto the guess.
    BracketsAndKeepsBounds,
    /// `lo + hi` overflows 32 bits.
    Overflow,
}

pub(super) const REPEATS_GUESS: Reason = Reason {
    kind: CauseKind::RepeatsGuess,
    title: "A guess is asked again",
    explanation: "This number has already had its answer. After an answer, the bound must move past the guess, not \
                  onto it.",
};

/// The bounds as a student's program holds them, which may well cross.
#[derive(Clone, Copy)]
struct Variables {
    lo: i128,
    hi: i128,
}

impl Mistake {
    /// What is said of it.
    pub fn cause(self) -> Reason {
        match self {
            Self::KeepsBounds | Self::KeepsLowBound | Self::KeepsHighBound => REPEATS_GUESS,
            Self::SwapsAnswers | Self::SwapsAnswersAndKeepsBounds => Reason {
                kind: CauseKind::SwappedAnswers,
                title: "Too high and too low are swapped",
                explanation: "After the answer “too high”, the next guess must be lower, and after “too low” higher.",
            },
            Self::Brackets | Self::BracketsAndKeepsBounds => Reason {
                kind: CauseKind::Brackets,
                title: "The midpoint lacks its brackets",
                explanation: "The guess is lo + hi / 2, which halves only hi. Add the two first, and then halve.",
            },
            Self::Overflow => Reason {
                kind: CauseKind::Overflow,
                title: "The midpoint overflows",
                explanation: "lo + hi does not fit into 32 bits. lo + (hi - lo) / 2 does.",
            },
        }
    }

    fn guess(self, Variables { lo, hi }: Variables, midpoint: Midpoint) -> i128 {
        let halve = |sum: i128| match midpoint {
            Midpoint::Down => sum.div_euclid(2),
            Midpoint::Up => (sum + 1).div_euclid(2),
            Midpoint::Zero => sum / 2,
        };
        match self {
            Self::Brackets | Self::BracketsAndKeepsBounds => lo + halve(hi),
            Self::Overflow => halve(((lo + hi) as i32).into()),
            _ => halve(lo + hi),
        }
    }

    fn after(self, old: Variables, guess: i128, answer: Answer) -> Variables {
        let is_swapped = matches!(self, Self::SwapsAnswers | Self::SwapsAnswersAndKeepsBounds);
        let keeps_both =
            matches!(self, Self::KeepsBounds | Self::SwapsAnswersAndKeepsBounds | Self::BracketsAndKeepsBounds);
        if (answer == Answer::High) != is_swapped {
            Variables { hi: guess - i128::from(!keeps_both && self != Self::KeepsHighBound), ..old }
        } else {
            Variables { lo: guess + i128::from(!keeps_both && self != Self::KeepsLowBound), ..old }
        }
    }

    /// What a program with this mistake asks of a truthful player, if it rounds down. That may never end.
    pub fn guesses(self, start: Range, secret: i64) -> impl Iterator<Item = i64> {
        let mut bounds = Some(Variables { lo: start.lo().into(), hi: start.hi().into() });
        std::iter::from_fn(move || {
            let old = bounds?;
            let guess = i64::try_from(self.guess(old, Midpoint::Down)).ok()?;
            bounds = (guess != secret).then(|| self.after(old, guess.into(), Answer::to(guess, secret)));
            Some(guess)
        })
    }

    /// Whether a program with this mistake asks these questions. An answer that was not seen may be either.
    pub(super) fn asks(self, start: Range, questions: &[&ReadTurn]) -> bool {
        Midpoint::all().any(|midpoint| {
            let mut bounds = Variables { lo: start.lo().into(), hi: start.hi().into() };
            // The first guess is often worked out by a line of its own, which may be right.
            let first = [self.guess(bounds, midpoint), start.middle(midpoint).into()];
            let goes_on = |pair: &[&ReadTurn]| {
                let answers = [Answer::High, Answer::Low].into_iter();
                let possible = answers.filter(|&answer| pair[0].answer.is_none_or(|given| given == answer));
                let mut next = possible.map(|answer| self.after(bounds, pair[0].number.into(), answer));
                next.find(|&next| self.guess(next, midpoint) == pair[1].number.into())
                    .map(|next| bounds = next)
                    .is_some()
            };
            questions.first().is_some_and(|turn| first.contains(&turn.number.into()))
                && questions.windows(2).all(goes_on)
        })
    }
}
