//! Says whether a student's program printed the right thing, and if not, why.
//!
//! An output is first read, then judged. The [`Reading`] says what was taken from which line, and [`Corrections`] put
//! it right. A mistake is named only where the model, run with that mistake in it, prints what the program did.

pub(crate) mod cause;
mod cause_kind;
pub(crate) mod corrections;
pub(crate) mod difference;
mod judge;
pub(crate) mod moment;
pub(crate) mod options;
pub(crate) mod reading;
pub(crate) mod report;
pub(crate) mod submission;

pub use crate::exercise::Program;
pub use crate::output::{numbers_in, plain_line, without_user_names};
pub use cause::{Cause, names};
pub use cause_kind::{CauseKind, Variant};
pub use corrections::{Correction, Corrections, Role};
pub use difference::Difference;
pub use judge::{MAX_BYTES, MAX_OUTPUT_BYTES, check, check_with};
pub use moment::Moment;
pub use options::{Language, Options};
pub use reading::{Fate, LineKind, Reading, Taken, Turn};
pub use report::{Report, Verdict};
pub use submission::Submission;
