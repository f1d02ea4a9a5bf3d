//! What there is to practise, and how hard it is.

use strum::{IntoStaticStr, VariantArray};

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// Stacks, a queue and orbits.
    Clock,
    /// Deduction from clues.
    Crime,
    /// Phrases and senses.
    Translator,
    /// Binary search.
    Search,
    /// Loops that draw.
    Loops,
    /// Programs with a mistake in them.
    Debugging,
}

impl Topic {
    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Clock => "Clock",
            Self::Crime => "Crime",
            Self::Translator => "Translator",
            Self::Search => "Search",
            Self::Loops => "Loops",
            Self::Debugging => "Debugging",
        }
    }
}

/// How hard a question is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// One rule, applied directly.
    Easy,
    /// A few steps.
    Medium,
    /// It needs pencil and paper, or an idea.
    Hard,
}

impl Level {
    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
