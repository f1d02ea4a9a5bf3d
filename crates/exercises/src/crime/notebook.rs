//! A player's notes on the suspects.

use strum::{IntoStaticStr, VariantArray};

/// What the notebook says about a suspect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    /// Nothing yet.
    #[default]
    Unsure,
    /// Not a perpetrator.
    Innocent,
    /// A perpetrator.
    Guilty,
}

/// A mark for each suspect, by [`Suspect::index`](super::Suspect::index).
pub type Notebook = [Mark; 7];
