//! The glossed text on screen, and picking a word in it.

pub(super) mod boundaries;
pub(super) mod corrector;
pub(super) mod guesses;
pub(super) mod interlinear;
pub(super) mod line;
pub(super) mod pane;
pub(super) mod picking;
pub(super) mod reader;
pub(super) mod selection;
pub(super) mod word;
