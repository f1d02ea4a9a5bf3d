//! Homework: what a teacher sets, the papers that go with it, and how an output fares under it.
//!
//! ```
//! use common_programs::model::assignment::{Assignment, judge_output};
//! use common_programs::model::check::{Corrections, Program, Submission, Verdict};
//! let assignment = Assignment::standard(Program::Clock);
//! let handed_in = Submission { output: "30 marbles: 210 cycles".into(), ..Submission::default() };
//! let judged = judge_output(&assignment, &handed_in, &Corrections::default());
//! assert_eq!(judged.report.verdict, Verdict::Right);
//! assert_eq!(assignment.label(judged.tests[0]), "30 marbles");
//! ```

mod ending;
mod game;
mod handout;
mod key;
mod matching;
mod params;
mod plan;
mod run;
mod sheet;
mod standard;
mod test;
mod variants;
pub(super) mod versioned;

pub use ending::Ending;
pub use game::Round;
pub use handout::handout;
pub use key::key;
pub use matching::{Judged, judge_output};
pub use plan::{Assignment, MAX_POINTS, MAX_SECONDS, MAX_TESTS};
pub use run::judge_run;
pub use sheet::{Block, Sheet};
pub use test::{EXPERIMENTS_FILE, GLOSSARY_FILE, TEXT_FILE, Test, TextFile};
pub use variants::{Variant, variants_of};
pub use versioned::Json;
