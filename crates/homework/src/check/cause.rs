//! The mistakes and the allowed choices that explain an output.

use super::cause_kind::CauseKind;
use serde::{Deserialize, Serialize};

/// A mistake, or an allowed choice, that explains the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    /// Which it is.
    pub kind: CauseKind,
    /// Its name for people.
    pub title: String,
    /// The idea, without code.
    pub explanation: String,
}

/// A cause as a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Which it is.
    pub kind: CauseKind,
    /// Its name for people.
    pub title: &'static str,
    /// The idea, without code.
    pub explanation: &'static str,
}

impl From<Reason> for Cause {
    fn from(Reason { kind, title, explanation }: Reason) -> Self {
        Self { kind, title: title.into(), explanation: explanation.into() }
    }
}

pub(crate) const DEBUG_LINES: Reason = Reason {
    kind: CauseKind::DebugLines,
    title: "Extra lines are printed",
    explanation: "The exercise asks for its own lines and no others. Take out what was printed for debugging.",
};

/// Of the theories that fit an output, those with the fewest mistakes.
pub(crate) fn simplest<Theory>(mut theories: Vec<Theory>, mistakes: impl Fn(&Theory) -> usize) -> Vec<Theory> {
    let fewest = theories.iter().map(&mistakes).min();
    theories.retain(|theory| Some(mistakes(theory)) == fewest);
    theories
}

/// The causes' stable names, with spaces between them.
pub fn names<'a>(causes: impl IntoIterator<Item = &'a Cause>) -> String {
    causes.into_iter().map(|cause| cause.kind.to_string()).collect::<Vec<_>>().join(" ")
}
