//! Says whether a student's program printed the right thing, and if not, why.
//!
//! A mistake is named only where the model, run with that mistake in it, prints what the student's program did.
//!
//! ```
//! use common_programs::model::Resumable;
//! use common_programs::model::check::{Check, Program, Submission, Verdict};
//! let submission = Submission { output: "30 marbles: 209 cycles".into(), ..Submission::default() };
//! let check = Check::new(Program::Clock, &submission, str::to_owned).finish();
//! let report = check.report().unwrap();
//! assert_eq!((report.verdict, report.cause_names().as_str()), (Verdict::Wrong, "off-by-one"));
//! ```

mod class;
mod clock;
mod difference;
mod game;
mod guesser;
mod report;
mod scan;
mod submission;
mod translator;
mod triforce;

pub use class::{reports_to_csv, tally};
pub use difference::Difference;
pub use report::{Cause, Link, Report, Verdict};
pub use submission::{Program, Submission};

use crate::model::guessing::Range;
use crate::model::text::unify_line_ends;
use crate::model::translator::Decompose;
use crate::model::{InPieces, Pace, Resumable};

/// The most that is read of an output, an input or a glossary. The largest triforce is smaller.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// A line of results is read in one piece of work.
const MAX_RESULT_LINE_BYTES: usize = 100 * 1024;

/// A cause's name and explanation.
type Reason = (&'static str, &'static str);

/// The check of one output.
pub struct Check(InPieces<'static, Report>);

impl Check {
    /// A check that has not yet begun.
    pub fn new(program: Program, submission: &Submission, decompose: Decompose) -> Self {
        let submission = submission.clone();
        Self(InPieces::new(|pace| check(program, submission, decompose, pace)))
    }

    /// The report, once the work is finished.
    pub fn report(&self) -> Option<&Report> {
        self.0.output()
    }
}

impl Resumable for Check {
    fn advance(&mut self) -> bool {
        self.0.advance()
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

async fn check(program: Program, submission: Submission, decompose: Decompose, pace: Pace) -> Report {
    let Submission { input, glossary, order, output } = submission;
    if [&input, &glossary, &output].iter().any(|text| text.len() > MAX_BYTES) {
        return Report::unreadable("The input, the glossary and the output may each have at most 2 MB.");
    }
    let (input, glossary) = (unify_line_ends(input), unify_line_ends(glossary));
    let (output, notes) = scan::tidy(&output, &pace).await;
    if matches!(program, Program::Clock | Program::Guesser)
        && let Some(index) = output.lines().position(|line| line.len() > MAX_RESULT_LINE_BYTES)
    {
        return Report::unreadable(format!("Line {} is longer than 100 KB. Paste only the results.", index + 1));
    }
    let mut report = match program {
        _ if output.trim().is_empty() => Report::nothing_printed(program),
        Program::Clock => clock::check(&input, &output, &pace).await,
        Program::Guesser => guesser::check(&input, &output, &pace).await,
        Program::GuessingGame => game::check(&input, &output, &pace).await,
        Program::Triforce => triforce::check(&input, &output, &pace).await,
        Program::Translator => translator::check(&input, &glossary, order, &output, decompose, &pace).await,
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
