//! What the user says a line or a number of the output is, where the reading took it for something else.

use base::InputError;
use base::names::NamedVariant;
use base::text::{quoted, whole_number};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use strum::{IntoStaticStr, VariantArray};

const MAX_CORRECTIONS: usize = 200;

/// What a line or a number can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The clock's number of marbles.
    Marbles,
    /// Its result in cycles.
    Cycles,
    /// Its result in days.
    Days,
    /// The average of an experiment.
    Average,
    /// One end of the game's range.
    Bound,
    /// A number that the game asks about.
    Guess,
    /// The number that it announces.
    Announced,
    /// A line with the answer “too high”.
    TooHigh,
    /// A line with the answer “too low”.
    TooLow,
    /// A line with the answer “correct”.
    Correct,
    /// The size of a triforce.
    Size,
    /// A line with the suspects of a clue.
    Clue,
    /// How many of those are perpetrators.
    Count,
    /// A line with the suspects that a player accuses.
    Accusation,
    /// A line that calls the accusation right.
    Won,
    /// A line that calls it wrong.
    Lost,
    /// A line that reveals the perpetrators.
    Perpetrators,
    /// A line that is no part of the answer.
    Noise,
}

impl Role {
    /// Whether one number has this role, and not a whole line.
    pub fn is_of_number(self) -> bool {
        matches!(
            self,
            Self::Marbles
                | Self::Cycles
                | Self::Days
                | Self::Average
                | Self::Bound
                | Self::Guess
                | Self::Announced
                | Self::Size
                | Self::Count
        )
    }

    /// A name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Announced => "announced number",
            Self::TooHigh => "“too high”",
            Self::TooLow => "“too low”",
            Self::Correct => "“correct”",
            Self::Won => "“you win”",
            Self::Lost => "“you are out”",
            _ => self.name(),
        }
    }
}

/// One click on the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    /// The line, counted from 1.
    pub line: usize,
    /// Which of the line's numbers, counted from 1. `None` stands for the whole line.
    pub number: Option<usize>,
    /// What it is.
    pub role: Role,
}

impl Correction {
    /// Gives a line, or one of its numbers, this role.
    pub fn new(line: usize, number: Option<usize>, role: Role) -> Self {
        Self { line, number: number.filter(|_| role.is_of_number()), role }
    }
}

/// All corrections of one output. As text, `4.2-cycles,7-noise` names the second number of line 4, and line 7.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections(Vec<Correction>);

impl Corrections {
    /// Makes this correction in place of any that it contradicts, or takes it back if it is already made.
    pub fn toggle(&mut self, new: Correction) {
        let was_made = self.0.contains(&new);
        let clashes = |old: &Correction| old.number == new.number || [old.role, new.role].contains(&Role::Noise);
        self.0.retain(|old| old.line != new.line || !clashes(old));
        if !was_made {
            self.0.push(new);
        }
        if self.0.len() > MAX_CORRECTIONS {
            self.0.remove(0);
        }
    }

    /// These, and then these lines as noise. What a click on one of them says of lines with its wording still holds.
    pub(crate) fn striking_out(&self, lines: impl Iterator<Item = usize>) -> Self {
        Self(self.iter().chain(lines.map(|line| Correction::new(line, None, Role::Noise))).collect())
    }

    /// The corrections, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Correction> {
        self.0.iter().copied()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromStr for Corrections {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let count = |text: &str, what: &str| whole_number(text, what, 1..=1_000_000).map(|count| count as usize);
        let mut corrections = Self::default();
        for part in text.split(',').filter(|part| !part.is_empty()) {
            let Some((place, role)) = part.split_once('-') else {
                return Err(InputError::new(format!("{} is not a correction such as 4.2-cycles.", quoted(part))));
            };
            let (line, number) = match place.split_once('.') {
                Some((line, number)) => (line, Some(count(number, "The place of a corrected number")?)),
                None => (place, None),
            };
            corrections.toggle(Correction::new(count(line, "A corrected line")?, number, Role::from_name(role)?));
        }
        Ok(corrections)
    }
}

impl fmt::Display for Corrections {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let written = |Correction { line, number, role }| match number {
            Some(number) => format!("{line}.{number}-{}", role.name()),
            None => format!("{line}-{}", role.name()),
        };
        formatter.write_str(&self.iter().map(written).collect::<Vec<_>>().join(","))
    }
}
