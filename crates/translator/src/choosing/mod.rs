//! What the user says of a text: senses, word boundaries and glosses of their own.

pub(super) mod boundaries;
pub(super) mod choices;
pub(super) mod following;
pub(super) mod own_gloss;
pub(super) mod seams;
