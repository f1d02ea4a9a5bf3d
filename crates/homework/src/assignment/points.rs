//! Points that need not be whole, and the ways to earn them besides a right output.

use crate::check::CauseKind;
use base::InputError;
use base::text::quoted;
use serde::{Deserialize, Serialize};
use std::{fmt, iter::Sum, str::FromStr};

const MOST_TYPED: f64 = 100_000.0;

/// Points, counted in hundredths. As text: `7.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(u64);

impl Points {
    /// So many whole points.
    pub fn whole(points: u32) -> Self {
        Self(100 * u64::from(points))
    }

    /// So much of so many whole points.
    pub fn percent_of(percent: u32, points: u32) -> Self {
        Self(u64::from(percent) * u64::from(points))
    }

    /// The same share of another maximum, to the nearest hundredth.
    pub fn scaled(self, out_of: Self, maximum: Self) -> Self {
        Self((self.0.saturating_mul(maximum.0).saturating_add(out_of.0 / 2)).checked_div(out_of.0).unwrap_or(0))
    }
}

impl Sum for Points {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        Self(all.fold(0, |sum, points| points.0.saturating_add(sum)))
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as f64 / 100.0
    }
}

impl FromStr for Points {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (whole, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        // Three decimals might be a thousand.
        let is_plain = whole.chars().chain(decimals.chars()).all(|next| next.is_ascii_digit()) && decimals.len() != 3;
        let number =
            format!("{whole}.{decimals}").parse().ok().filter(|&number: &f64| is_plain && number <= MOST_TYPED);
        let refusal = || InputError::new(format!("{} is no number of points, such as 7 or 7.5.", quoted(text)));
        number.map(|number| Self((number * 100.0).round() as u64)).ok_or_else(refusal)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let written = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        formatter.pad(written.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// A mistake that costs only part of a test's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credit {
    /// The mistake.
    pub cause: CauseKind,
    /// How much of the points a test with it still earns.
    pub percent: u32,
}

/// Something that the teacher marks by eye, such as style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Criterion {
    /// What is looked for.
    pub title: String,
    /// What it is worth.
    pub points: u32,
}
