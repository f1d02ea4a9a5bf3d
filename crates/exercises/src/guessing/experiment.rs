//! One experiment, checked as it is read.

use super::generator::Generator;
use super::search::{Midpoint, Range};
use base::InputError;
use base::text::{grouped, whole_number};
use serde::{Deserialize, Serialize};

const MAX_SIMULATIONS: i64 = 1_000_000_000;

/// One line of the input: so many searches for secrets drawn from a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experiment {
    seed: i64,
    range: Range,
    simulations: u32,
}

impl Experiment {
    /// Reads and checks the fields `seed`, `min`, `max` and `simulations`.
    ///
    /// # Errors
    ///
    /// If a field is no whole number within its limits, or the two bounds make no usable range.
    pub fn parse([seed, min, max, simulations]: [&str; 4]) -> Result<Self, InputError> {
        let int_range = i32::MIN.into()..=i32::MAX.into();
        let seed = whole_number(seed, "The seed", i32::MIN.into()..=u32::MAX.into())?;
        let min = whole_number(min, "The min", int_range.clone())?;
        let max = whole_number(max, "The max", int_range)?;
        let simulations = whole_number(simulations, "The number of simulations", 1..=MAX_SIMULATIONS)? as u32;
        if min > max {
            return Err(InputError::new(format!("The min {min} is above the max {max}.")));
        }
        if max - min >= i32::MAX.into() {
            let size = grouped(max - min + 1);
            return Err(InputError::new(format!("The range spans {size} values, and the limit is 2,147,483,647.")));
        }
        Ok(Self { seed, range: Range::between(min, max), simulations })
    }

    /// The seed, as it was given.
    pub fn seed(self) -> i64 {
        self.seed
    }

    /// From min to max.
    pub fn range(self) -> Range {
        self.range
    }

    /// How many values the range has.
    pub fn size(self) -> u32 {
        self.range.size() as u32
    }

    /// How many secrets are searched for.
    pub fn simulations(self) -> u32 {
        self.simulations
    }

    /// What would surprise the author of a C program that runs this.
    pub fn warnings(self, generator: Generator) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.size() - 1 > generator.rand_max() {
            let title = generator.title();
            let highest = self.range.lo() + i64::from(generator.rand_max());
            warnings.push(format!("On {title}, rand() stops at 32767, so it never draws a secret above {highest}."));
        }
        // The searches for the two ends meet the largest sums.
        if self.sum_overflows(self.range.lo()) || self.sum_overflows(self.range.hi()) {
            warnings.push("In a C program, lo + hi can overflow an int here. lo + (hi - lo) / 2 cannot.".into());
        }
        warnings
    }

    /// Whether a search for this secret meets a `lo + hi` that does not fit into 32 bits.
    fn sum_overflows(self, secret: i64) -> bool {
        let overflows = |range: Range| i32::try_from(range.lo() + range.hi()).is_err();
        // No sum is larger than twice an end, so most experiments need no search.
        overflows(Range::between(secret, secret))
            && self.range.search(secret, Midpoint::Down).any(|step| overflows(step.range))
    }

    /// Its line of output, with this average.
    pub fn line(self, average: &str) -> String {
        let (seed, min, max) = (self.seed, self.range.lo(), self.range.hi());
        format!("Seed: {seed}, min: {min}, max: {max}, average number of guesses: {average}.")
    }
}
