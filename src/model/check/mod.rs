//! Says whether a student's program printed the right thing, and if not, why.
//!
//! An output is first read, then judged. The [`Reading`] says what was taken from which line, and [`Corrections`] put
//! it right. A mistake is named only where the model, run with that mistake in it, prints what the program did.
//!
//! ```
//! use common_programs::model::check::{Program, Submission, Verdict, check};
//! let output = "Marbles (21 to 127): 30\n209 cycles\nProcess finished with exit code 0".into();
//! let report = check(Program::Clock, &Submission { output, ..Submission::default() });
//! assert_eq!(report.reading.to_string(), "30 marbles (line 1), 209 cycles (line 2)");
//! assert_eq!((report.verdict, report.cause_names().as_str()), (Verdict::Wrong, "off-by-one"));
//! ```

pub(crate) mod catalogue;
mod cause;
mod class;
mod clock;
mod corrections;
mod crime;
mod difference;
mod examples;
mod game;
mod guesser;
mod judge;
mod moment;
mod options;
mod output;
mod reading;
mod report;
mod submission;
mod translator;
mod triforce;

#[allow(deprecated, reason = "released paths")]
pub use super::deprecated::{check::Check, check::tally, link::Link};
pub use cause::Cause;
pub use class::reports_to_csv;
pub use corrections::{Correction, Corrections, Role};
pub use difference::Difference;
pub use judge::{MAX_BYTES, MAX_OUTPUT_BYTES, check, check_with};
pub use moment::Moment;
pub use options::{Language, Options};
pub use output::{numbers_in, plain_line};
pub use reading::{LineKind, Reading, Taken};
pub use report::{Report, Verdict};
pub use submission::{Program, Submission};
