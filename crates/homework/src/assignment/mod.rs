//! What a teacher sets, the papers that go with it, and how an output fares under it.

pub(crate) mod handout;
mod key;
pub(crate) mod matching;
mod params;
mod plan;
mod points;
mod quoting;
mod run;
mod sheet;
mod test;
mod twins;

pub use handout::{handout, worked_examples};
pub use key::key;
pub use matching::{Judged, judge_output, judge_runs};
pub use plan::{Assignment, MAX_POINTS, MAX_SECONDS, MAX_TESTS};
pub use points::{Credit, Criterion, Points};
pub use run::{judge_run, last_words};
pub use sheet::{Block, Sheet};
pub use test::{EXPERIMENTS_FILE, GLOSSARY_FILE, TEXT_FILE, Test, TextFile};
pub(crate) use twins::Dice;
