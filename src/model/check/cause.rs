//! The mistakes and the allowed choices that explain an output.

use serde::{Deserialize, Serialize};

/// A mistake, or an allowed choice, that explains the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// Its stable name, such as `fifo-trays`.
    pub name: String,
    /// Its name for people.
    pub title: String,
    /// The idea, without code.
    pub explanation: String,
}

/// A cause as a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) explanation: &'static str,
}

impl From<Reason> for Cause {
    fn from(Reason { name, title, explanation }: Reason) -> Self {
        Self { name: name.into(), title: title.into(), explanation: explanation.into() }
    }
}

pub(super) const DEBUG_LINES: Reason = Reason {
    name: "debug-lines",
    title: "Extra lines are printed",
    explanation: "The exercise asks for its own lines and no others. Take out what was printed for debugging.",
};

/// Of the theories that fit an output, those with the fewest mistakes.
pub(super) fn simplest<Theory>(mut theories: Vec<Theory>, mistakes: impl Fn(&Theory) -> usize) -> Vec<Theory> {
    let fewest = theories.iter().map(&mistakes).min();
    theories.retain(|theory| Some(mistakes(theory)) == fewest);
    theories
}
