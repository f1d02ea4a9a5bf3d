//! What a clock is made of, checked as it is read: trays, rules and marbles.

use base::InputError;
use base::text::{integer, joined, quoted, whole_number};
use std::{fmt, str::FromStr};
use strum::{IntoStaticStr, VariantArray};

/// After this many minutes every tray is empty again.
pub const MINUTES_PER_CYCLE: u32 = 720;
/// The most marbles that a clock may have.
pub const MAX_MARBLES: u32 = 1_000_000;
const MAX_TRAYS: usize = 6;

/// The capacities of the trays from the top, such that they count exactly 720 minutes. Parses from `4,2,3,11`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trays(Vec<usize>);

impl Trays {
    /// The course's clock, with trays for minutes, five minutes, quarters and hours.
    pub fn course() -> Self {
        Self(vec![4, 2, 3, 11])
    }

    /// The ball clock of the 1995 ICPC finals.
    pub fn icpc() -> Self {
        Self(vec![4, 11, 11])
    }

    /// How many marbles each tray holds, from the top.
    pub fn capacities(&self) -> &[usize] {
        &self.0
    }

    /// How many minutes one marble on this tray stands for.
    pub fn worth_minutes(&self, tray: usize) -> usize {
        self.0.iter().take(tray).map(|capacity| capacity + 1).product()
    }

    /// A tray goes by what one marble on it is worth: `minute`, `5-minute`, `hour`.
    pub fn name(&self, tray: usize) -> String {
        match self.worth_minutes(tray) {
            1 => "minute".into(),
            60 => "hour".into(),
            minutes if minutes.is_multiple_of(60) => format!("{}-hour", minutes / 60),
            minutes => format!("{minutes}-minute"),
        }
    }

    /// One more than the trays hold.
    pub fn fewest_marbles(&self) -> u32 {
        self.0.iter().sum::<usize>() as u32 + 1
    }
}

impl FromStr for Trays {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parts: Vec<&str> = text.split([',', ' ', '/']).filter(|part| !part.is_empty()).collect();
        if !(1..=MAX_TRAYS).contains(&parts.len()) {
            let count = parts.len();
            return Err(InputError::new(format!("A clock has 1 to 6 trays, and {} has {count}.", quoted(text))));
        }
        let mut capacities = Vec::new();
        for part in parts {
            capacities.push(whole_number(part, "A tray’s capacity", 1..=719)? as usize);
        }
        let minutes: u64 = capacities.iter().map(|&capacity| capacity as u64 + 1).product();
        if minutes != u64::from(MINUTES_PER_CYCLE) {
            return Err(InputError::new(format!(
                "The trays {} count {minutes} minutes. Each capacity plus one must multiply to 720, as in 4,2,3,11.",
                quoted(text)
            )));
        }
        Ok(Self(capacities))
    }
}

impl fmt::Display for Trays {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&joined(&self.0, ","))
    }
}

/// When the marble that tips the last tray returns to the reservoir.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trip {
    /// Just after that tray's marbles.
    Last,
    /// Just before them.
    First,
}

/// The order in which trays empty when several tip in one minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cascade {
    /// A tray empties, and then the marble drops on: upper trays first.
    Down,
    /// The marble drops on, and then the tray empties: lower trays first.
    Up,
}

/// Everything about a clock but its marbles. The default is the course's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mechanism {
    /// The trays.
    pub trays: Trays,
    /// When the last tipping marble returns.
    pub trip: Trip,
    /// Which trays empty first.
    pub cascade: Cascade,
}

impl Default for Mechanism {
    fn default() -> Self {
        Self { trays: Trays::course(), trip: Trip::Last, cascade: Cascade::Down }
    }
}

/// A mechanism with enough marbles to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    marbles: u32,
    mechanism: Mechanism,
}

impl Setup {
    /// Checks the number of marbles against the trays.
    ///
    /// # Errors
    ///
    /// If there are too few marbles to run these trays, or more than a million.
    pub fn new(marbles: u32, mechanism: Mechanism) -> Result<Self, InputError> {
        Self::parse(&marbles.to_string(), mechanism)
    }

    /// As [`Setup::new`], from the number as it was typed.
    ///
    /// # Errors
    ///
    /// If the text is no whole number, or [`Setup::new`] refuses it.
    pub fn parse(marbles: &str, mechanism: Mechanism) -> Result<Self, InputError> {
        let fewest = mechanism.trays.fewest_marbles();
        if let Some(count) = integer(marbles.trim()).filter(|count| (0..fewest.into()).contains(count)) {
            return Err(InputError::new(format!(
                "{count} is too few marbles: the trays hold {}, and one more must tip them, so at least {fewest} are \
                 needed.",
                fewest - 1
            )));
        }
        let marbles = whole_number(marbles, "The number of marbles", fewest.into()..=MAX_MARBLES.into())? as u32;
        Ok(Self { marbles, mechanism })
    }

    /// The allowed number of marbles that is nearest to `marbles`.
    pub fn nearest(marbles: u32, mechanism: Mechanism) -> Self {
        Self { marbles: marbles.clamp(mechanism.trays.fewest_marbles(), MAX_MARBLES), mechanism }
    }

    /// How many marbles there are.
    pub fn marbles(&self) -> u32 {
        self.marbles
    }

    /// The trays and their rules.
    pub fn mechanism(&self) -> &Mechanism {
        &self.mechanism
    }
}
