//! The places in the app that show the moments which the checker and practice name.

use crate::check::Moment;
use base::names::NamedVariant;
use base::params::{Params, fragment};
use std::fmt::Display;

/// A place in the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// What is there to see.
    pub label: String,
    /// The route, such as `clock`.
    pub route: &'static str,
    /// Its parameters.
    pub params: Params,
}

impl Link {
    /// The place that shows this moment.
    pub fn to(moment: &Moment) -> Self {
        match moment {
            // The clock opens just before the minute, so that its operations are still to come.
            Moment::Minute { marbles, minute } => {
                Self::new("clock", format!("Step through minute {minute} on the clock"))
                    .with("marbles", marbles)
                    .with("minute", minute.saturating_sub(1))
                    .with("unit", "operation")
            }
            Moment::Experiment { seed, min, max, simulations, generator, midpoint } => {
                Self::new("guesser", "Replay that experiment")
                    .with("experiments", format!("{seed} {min} {max} {simulations}"))
                    .with("rand", generator.name())
                    .with("midpoint", midpoint.name())
                    .with("view", "replay")
            }
            Moment::Game { min, max, answers } => Self::new("guessing-game", "See that moment in the game")
                .with("min", min)
                .with("max", max)
                .with("answers", answers),
            Moment::Row { size, row } => {
                Self::new("art", format!("See how row {row} is counted")).with("size", size).with("row", row)
            }
            Moment::Text { text, glossary, order } => Self::new("translator", "See this text in the translator")
                .with("text", text)
                .with("glossary", glossary)
                .with("order", order),
        }
    }

    /// What follows the app's address, such as `#/clock?marbles=30`.
    pub fn fragment(&self) -> String {
        fragment(self.route, &self.params)
    }

    /// A page as it opens by default.
    pub fn new(route: &'static str, label: impl Into<String>) -> Self {
        Self { label: label.into(), route, params: Params::default() }
    }

    /// The same place, with one more parameter.
    pub fn with(self, name: &str, value: impl Display) -> Self {
        Self { params: self.params.with(name, &value), ..self }
    }
}
