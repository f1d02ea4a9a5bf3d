//! How fast the clock plays.

use exercises::clock::MINUTES_PER_CYCLE;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    #[strum(serialize = "real")]
    RealTime,
    Slow,
    Operations,
    Steady,
    Minutes,
    Hours,
    Cycles,
    #[strum(serialize = "fastest")]
    ManyCycles,
}

impl Speed {
    pub fn title(self) -> &'static str {
        match self {
            Self::RealTime => "real time",
            Self::Slow => "1 operation / 3 s",
            Self::Operations => "1 operation / s",
            Self::Steady => "1 minute / 2 s",
            Self::Minutes => "3 minutes / s",
            Self::Hours => "1 hour / s",
            Self::Cycles => "1 cycle / s",
            Self::ManyCycles => "30 cycles / s",
        }
    }

    pub fn operations_per_second(self, operations_per_cycle: u64) -> f64 {
        let per_cycle = operations_per_cycle as f64;
        let per_minute = per_cycle / f64::from(MINUTES_PER_CYCLE);
        match self {
            // The wall clock moves it, and not the frames.
            Self::RealTime => 0.0,
            Self::Slow => 1.0 / 3.0,
            Self::Operations => 1.0,
            Self::Steady => 0.5 * per_minute,
            Self::Minutes => 3.0 * per_minute,
            Self::Hours => 60.0 * per_minute,
            Self::Cycles => per_cycle,
            Self::ManyCycles => 30.0 * per_cycle,
        }
    }

    /// Whether it is too fast for a pause between two operations to make sense.
    pub fn moves_by_minutes(self) -> bool {
        !matches!(self, Self::Slow | Self::Operations)
    }
}
