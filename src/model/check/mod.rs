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

mod clock;
mod game;
mod guesser;
mod report;
mod scan;
mod translator;
mod triforce;

pub use report::{Cause, Difference, Link, Report, Verdict, reports_to_csv};

use crate::model::text::unify_line_ends;
use crate::model::translator::{Decompose, SenseOrder};
use crate::model::{Named, Resumable};

/// The most that is read of an output, an input or a glossary. The largest triforce is smaller.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// The exercises that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// The marble clock.
    Clock,
    /// The number guesser.
    Guesser,
    /// The guessing game.
    GuessingGame,
    /// The triforce.
    Triforce,
    /// The translator.
    Translator,
}

impl Named for Program {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Clock, "clock"),
        (Self::Guesser, "guesser"),
        (Self::GuessingGame, "guessing-game"),
        (Self::Triforce, "triforce"),
        (Self::Translator, "translator"),
    ];
}

impl Program {
    /// A typical wrong output, to show in class.
    pub fn example(self) -> Submission {
        let (input, glossary, output) = match self {
            Self::Clock => ("", "", "23 marbles: 91 12-hour cycles\n"),
            Self::Guesser => (
                "121 1 100 100\n122 1 100 1000\n",
                "",
                "Seed: 121, min: 1, max: 100, average number of guesses: 4.810.\n\
                 Seed: 122, min: 1, max: 100, average number of guesses: 4.807.\n",
            ),
            Self::GuessingGame => (
                "",
                "",
                "Your number is in this range...(enter 2 numbers)\n1 4\n\
                 Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right\n\
                 Is it 2?\nl\nIs it 3?\nl\nIs it 4?\nc\nI always win\n",
            ),
            Self::Triforce => ("3", "", "##### #####\n ###  ###\n  #   #\n   #####\n    ###\n     #\n"),
            Self::Translator => (
                "gou aeu aeuq baenxlai aek\n",
                "aeu,get,want\naeuq,stew\nbaenxlai aek,so much\n",
                "gou  aeu  aeuq  baenxlai  aek\n---  get  stew  --------  ---\n",
            ),
        };
        Submission {
            input: input.into(),
            glossary: glossary.into(),
            order: SenseOrder::default(),
            output: output.into(),
        }
    }
}

/// What a student's program was given, and what it printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Submission {
    /// The experiments, size or text. The clock's and the game's output often holds theirs.
    pub input: String,
    /// The translator's glossary.
    pub glossary: String,
    /// The translator's sense order.
    pub order: SenseOrder,
    /// What it printed.
    pub output: String,
}

/// A check under way.
trait Inquiry {
    /// Does a little work, and gives the report when it has one.
    fn step(&mut self) -> Option<Report>;
    fn progress(&self) -> f64;
}

type Begun = Result<Box<dyn Inquiry>, Box<Report>>;

/// The check of one output.
pub struct Check {
    /// `Err` holds the finished report.
    state: Begun,
    notes: Vec<String>,
}

impl Check {
    /// A check that has not yet begun.
    pub fn new(program: Program, submission: &Submission, decompose: Decompose) -> Self {
        if [&submission.input, &submission.glossary, &submission.output].iter().any(|text| text.len() > MAX_BYTES) {
            let report = Report::unreadable("The input, the glossary and the output may each have at most 2 MB.");
            return Self { state: Err(report.into()), notes: Vec::new() };
        }
        let input = unify_line_ends(submission.input.clone());
        let (output, notes) = scan::tidy(&submission.output);
        let state = match program {
            _ if output.trim().is_empty() => Err(Report::nothing_printed(program).into()),
            Program::Clock => clock::begin(&input, &output),
            Program::Guesser => guesser::begin(&input, &output),
            Program::GuessingGame => Err(game::check(&input, &output).into()),
            Program::Triforce => Err(triforce::check(&input, &output).into()),
            Program::Translator => translator::begin(&input, submission, &output, decompose),
        };
        Self { state, notes }
    }

    /// The report, once the work is finished.
    pub fn report(&self) -> Option<&Report> {
        self.state.as_ref().err().map(|report| &**report)
    }
}

impl Resumable for Check {
    fn advance(&mut self) -> bool {
        if let Some(report) = self.state.as_mut().ok().and_then(|inquiry| inquiry.step()) {
            self.state = Err(report.into());
        }
        let Err(report) = &mut self.state else { return false };
        report.notes.append(&mut self.notes);
        true
    }

    fn progress(&self) -> f64 {
        self.state.as_ref().map_or(1.0, |inquiry| inquiry.progress())
    }
}
