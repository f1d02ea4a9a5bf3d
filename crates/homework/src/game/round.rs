//! The human's part in a guessing game: a range, a secret, and honest answers.

use crate::check::{Fate, Reading, Report, Turn, Verdict};
use base::InputError;
use base::names::NamedVariant;
use base::text::whole_number;
use exercises::guessing::{Answer, Game, Midpoint, Range};
use std::{fmt, str::FromStr};

/// A range and the number that is thought of, written as in `1 100 37`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    range: Range,
    secret: i64,
}

impl Round {
    /// The range as it is typed.
    pub(super) fn typed_range(self) -> String {
        format!("{} {}", self.range.lo(), self.range.hi())
    }

    /// After so many answers it is plain what is wrong with a program that still asks.
    pub(super) fn patience(self) -> u32 {
        2 * self.range.most_questions() + 4
    }

    /// The honest answer to a guess.
    pub(super) fn answer(self, guess: i64) -> Answer {
        Answer::to(guess, self.secret)
    }

    /// Whether a right program may begin with this number.
    pub(super) fn may_open_with(self, number: i64) -> bool {
        Midpoint::all().any(|midpoint| self.range.middle(midpoint) == number)
    }

    /// Whether a game in the report comes down to the secret. A wrong one may never get there, so its answers decide.
    pub(super) fn is_found_in(self, report: &Report) -> bool {
        let Reading { turns, run_starts, .. } = &report.reading;
        let game_of = |turn: &Turn| run_starts.partition_point(|&start| start <= turn.line);
        let is_honest = |turn: &Turn| !matches!(turn.fate, Fate::Answered(given) if given != self.answer(turn.number));
        let is_hit = |turn: &Turn| turn.fate == Fate::Answered(Answer::Correct);
        let fits = |game: &[Turn]| match report.verdict {
            Verdict::Wrong => game.split_inclusive(is_hit).take(1).flatten().all(is_honest),
            _ => report.has_result && game.last().is_some_and(|last| last.number == self.secret && is_honest(last)),
        };
        turns.chunk_by(|one, next| game_of(one) == game_of(next)).any(fits)
    }

    /// The dialogue with a right program.
    pub(super) fn transcript(self) -> String {
        let mut game = Game::new(self.range);
        for step in self.range.search(self.secret, Midpoint::Down) {
            // The last step is refused where only the secret is left, since that is announced and not asked.
            let _ = game.answer(step.answer);
        }
        game.transcript()
    }
}

impl FromStr for Round {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let fields: Vec<&str> = text.split_whitespace().map(|field| field.trim_end_matches([',', ';'])).collect();
        let [min, max, secret] = fields[..] else {
            return Err(InputError::new("Enter the lowest number, the highest and the secret, such as 1 100 37."));
        };
        let min = whole_number(min, "The lowest number", i64::MIN..=i64::MAX)?;
        let max = whole_number(max, "The highest number", min..=i64::MAX)?;
        Ok(Self { range: Range::between(min, max), secret: whole_number(secret, "The secret", min..=max)? })
    }
}

impl fmt::Display for Round {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} to {} with the secret {}", self.range.lo(), self.range.hi(), self.secret)
    }
}
