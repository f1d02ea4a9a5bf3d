//! What an exercise's own page shows, and the page that runs a student's program shows too.

pub mod badge;
pub mod clock;
pub mod report;
pub mod screen;
mod silhouette;
