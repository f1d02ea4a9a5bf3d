//! The human's part in a guessing game: a range, a secret, and honest answers.

use crate::model::InputError;
use crate::model::check::{Program, Report, Submission, Verdict, check};
use crate::model::guessing::{Answer, Game, Midpoint, Range};
use crate::model::text::whole_number;
use std::{fmt, str::FromStr};

/// A range and the number that is thought of, written as in `1 100 37`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    range: Range,
    secret: i64,
}

impl Round {
    /// The range as it is typed.
    pub fn typed_range(self) -> String {
        format!("{} {}", self.range.lo(), self.range.hi())
    }

    /// After so many answers it is plain what is wrong with a program that still asks.
    pub fn patience(self) -> u32 {
        2 * self.range.most_questions() + 4
    }

    /// The answer to a question that stands after the first `answered_lines` lines, unless the game is over.
    pub fn reply(self, transcript: &str, answered_lines: usize) -> Option<Answer> {
        let so_far = Submission { input: self.typed_range(), output: transcript.into(), ..Submission::default() };
        let report = check(Program::GuessingGame, &so_far);
        if report.verdict == Verdict::Right && self.is_found_in(&report) {
            return None;
        }
        let new = report.reading.taken.iter().filter(|taken| taken.line.is_some_and(|line| line > answered_lines));
        let (guess, _) = new.filter_map(|taken| turn(&taken.words)).next_back()?;
        Some(Answer::to(guess, self.secret))
    }

    /// Whether a game in the report comes down to the secret.
    pub(super) fn is_found_in(self, report: &Report) -> bool {
        let mut turns = report.reading.taken.iter().filter_map(|taken| turn(&taken.words));
        turns.any(|(number, fate)| number == self.secret && (fate == "announced" || fate == Answer::Correct.words()))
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

/// The checker's reading names a turn by its number and what became of it, as in `50 too high`.
fn turn(words: &str) -> Option<(i64, &str)> {
    let (number, fate) = words.split_once(' ')?;
    Some((number.parse().ok()?, fate))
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
