//! Says whether a student's program printed the right thing, and if not, why.
//!
//! A mistake is named only where the model, run with that mistake in it, prints what the student's program did.
//!
//! ```
//! use common_programs::model::check::{Program, Submission, Verdict, check};
//! let submission = Submission { output: "30 marbles: 209 cycles".into(), ..Submission::default() };
//! let report = check(Program::Clock, &submission);
//! assert_eq!((report.verdict, report.cause_names().as_str()), (Verdict::Wrong, "off-by-one"));
//! ```

mod class;
mod clock;
mod difference;
mod game;
mod guesser;
mod moment;
mod report;
mod scan;
mod submission;
mod translator;
mod triforce;

#[allow(deprecated, reason = "released paths")]
pub use super::deprecated::{check::Check, link::Link};
pub use class::{reports_to_csv, tally};
pub use difference::Difference;
pub use moment::Moment;
pub use report::{Cause, Report, Verdict};
pub use submission::{Program, Submission};

use crate::model::guessing::Range;
use crate::model::text::unify_line_ends;

/// The most that is read of an output, an input or a glossary. The largest triforce is smaller.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// A line of results is read in one piece of work.
const MAX_RESULT_LINE_BYTES: usize = 100 * 1024;

/// A cause's name and explanation.
type Reason = (&'static str, &'static str);

/// Judges what a program printed.
pub fn check(program: Program, submission: &Submission) -> Report {
    let Submission { input, glossary, order, output } = submission.clone();
    if [&input, &glossary, &output].iter().any(|text| text.len() > MAX_BYTES) {
        return Report::unreadable("The input, the glossary and the output may each have at most 2 MB.");
    }
    let (input, glossary) = (unify_line_ends(input), unify_line_ends(glossary));
    let (output, notes) = scan::tidy(&output);
    if matches!(program, Program::Clock | Program::Guesser)
        && let Some(index) = output.lines().position(|line| line.len() > MAX_RESULT_LINE_BYTES)
    {
        return Report::unreadable(format!("Line {} is longer than 100 KB. Paste only the results.", index + 1));
    }
    let mut report = match program {
        _ if output.trim().is_empty() => Report::nothing_printed(program),
        Program::Clock => clock::check(&input, &output),
        Program::Guesser => guesser::check(&input, &output),
        Program::GuessingGame => game::check(&input, &output),
        Program::Triforce => triforce::check(&input, &output),
        Program::Translator => translator::check(&input, &glossary, order, &output),
    };
    report.notes.extend(notes);
    report
}

/// Of the theories that fit an output, those with the fewest mistakes.
fn simplest<Theory>(mut theories: Vec<Theory>, mistakes: impl Fn(&Theory) -> usize) -> Vec<Theory> {
    let fewest = theories.iter().map(&mistakes).min();
    theories.retain(|theory| Some(mistakes(theory)) == fewest);
    theories
}

/// What is left to a search that makes the guess its new bound, where it should move past it.
fn keeping_bound(range: Range, guess: i64, is_too_high: bool) -> Range {
    Range::between(guess, if is_too_high { range.lo() } else { range.hi() })
}
