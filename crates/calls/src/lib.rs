//! What a page can ask of its worker: work with one answer at its end, and the heavy crates that it needs.
//!
//! Both programs compile this, but only the worker calls [`AnyCall::answer`], so the page's wasm has only the types.

use exercises::guessing::{Batch, Tally};
use files::{FileText, Preference, pack, read_file};
use homework::assignment::{Assignment, judge_output, key};
use homework::check::{Corrections, Options, Program, Report, Submission, check_with};
use homework::class::{Class, HandedFile, Mark, Student, Terms, check_file_size, mark};
use homework::marking::gradebook::{self, Chosen, Filled, Grades};
use homework::python::{Job, Step, Underway};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

/// Bytes that travel beside the JSON, since they are too many to go into it.
pub struct Attachments<'a> {
    /// What the page has sent.
    pub file: &'a [u8],
    /// What goes back.
    pub made: Vec<u8>,
}

/// One kind of question, and how it is answered.
pub trait Call: Into<AnyCall> {
    /// What the page gets.
    type Answer: Serialize + DeserializeOwned;

    /// Does the work.
    fn answer(self, attachments: &mut Attachments) -> Self::Answer;
}

macro_rules! any_call {
    ($($call:ident),*) => {
        /// A call on its way to the worker.
        #[derive(Serialize, Deserialize)]
        #[allow(missing_docs, reason = "each variant is named after what it holds")]
        pub enum AnyCall {
            $($call($call)),*
        }

        impl AnyCall {
            /// The answer, as JSON.
            pub fn answer(self, attachments: &mut Attachments) -> serde_json::Result<String> {
                match self {
                    $(Self::$call(call) => serde_json::to_string(&call.answer(attachments))),*
                }
            }
        }

        $(impl From<$call> for AnyCall {
            fn from(call: $call) -> Self {
                Self::$call(call)
            }
        })*
    };
}

any_call!(
    ReadText,
    WordFrequencies,
    CheckOutput,
    CheckHomework,
    ReadClass,
    MarkStudents,
    FillGradebook,
    MakeFile,
    Examine,
    RunExperiments
);

/// Reads the file. Its text is attached, so that the page can take it a part at a time.
#[derive(Serialize, Deserialize)]
pub struct ReadText(pub Preference);

impl Call for ReadText {
    type Answer = Result<FileText, String>;

    fn answer(self, attachments: &mut Attachments) -> Self::Answer {
        let mut read = read_file(attachments.file, &self.0).map_err(|error| error.to_string())?;
        attachments.made = std::mem::take(&mut read.text).into_bytes();
        Ok(read)
    }
}

/// The frequencies that go with a dictionary. They are too large for the page's own wasm.
#[derive(Serialize, Deserialize)]
pub struct WordFrequencies;

impl Call for WordFrequencies {
    type Answer = String;

    fn answer(self, _: &mut Attachments) -> String {
        translator::WORD_FREQUENCIES.into()
    }
}

/// Runs some of the guesser's experiments, while the page runs others.
#[derive(Serialize, Deserialize)]
pub struct RunExperiments(pub Batch);

impl Call for RunExperiments {
    type Answer = Vec<(usize, Tally)>;

    fn answer(self, _: &mut Attachments) -> Self::Answer {
        self.0.run()
    }
}

/// Checks a program's output.
#[derive(Serialize, Deserialize)]
pub struct CheckOutput(pub Program, pub Submission, pub Options);

impl Call for CheckOutput {
    type Answer = Report;

    fn answer(self, _: &mut Attachments) -> Report {
        let Self(program, submission, options) = self;
        check_with(program, &submission, &options)
    }
}

/// Checks an output under an assignment, and notes which inputs are still missing.
#[derive(Serialize, Deserialize)]
pub struct CheckHomework(pub Assignment, pub Submission, pub Corrections);

impl Call for CheckHomework {
    type Answer = Report;

    fn answer(self, _: &mut Attachments) -> Report {
        let Self(assignment, submission, corrections) = self;
        let mut judged = judge_output(&assignment, &submission, &corrections);
        judged.report.notes.insert(0, judged.coverage(&assignment));
        judged.report
    }
}

/// Reads a class. Its files follow one another in the one that is sent, and this has the path and the size of each.
/// A file that is too large is named, but not sent.
#[derive(Serialize, Deserialize)]
pub struct ReadClass(pub Vec<(String, u64)>);

impl Call for ReadClass {
    type Answer = Result<Class, String>;

    fn answer(self, attachments: &mut Attachments) -> Self::Answer {
        let mut files = Vec::new();
        for (path, size) in self.0 {
            let take = |()| attachments.file.split_off(..size as usize).ok_or("It changed while it was read.".into());
            let content = check_file_size(&path, size).and_then(take).map(<[u8]>::to_vec);
            files.push(HandedFile { content, ..HandedFile::new(&path, Vec::new()) });
        }
        Class::read(files).map_err(|error| error.to_string())
    }
}

/// Marks some students.
#[derive(Serialize, Deserialize)]
pub struct MarkStudents(pub Terms, pub Vec<Student>);

impl Call for MarkStudents {
    type Answer = Vec<Mark>;

    fn answer(self, _: &mut Attachments) -> Vec<Mark> {
        self.1.iter().map(|student| mark(&self.0, student)).collect()
    }
}

/// Plays and judges a Python program, which the page runs. All calls of one job must go to the same worker.
#[derive(Serialize, Deserialize)]
pub enum Examine {
    /// Begins a job.
    Begin(Box<Job>),
    /// Goes on with the execution that the last step asked for.
    Resume(String),
}

impl Call for Examine {
    type Answer = Option<Step>;

    fn answer(self, _: &mut Attachments) -> Option<Step> {
        thread_local!(static UNDERWAY: RefCell<Option<Underway>> = RefCell::default());
        UNDERWAY.with_borrow_mut(|underway| match self {
            Self::Begin(job) => Some(underway.insert(Underway::new(*job)).step(None)),
            Self::Resume(execution) => Some(underway.as_mut()?.step(Some(execution))),
        })
    }
}

/// Fills the platform's sheet that is sent, and attaches it.
#[derive(Serialize, Deserialize)]
pub struct FillGradebook(pub Grades, pub Chosen);

impl Call for FillGradebook {
    type Answer = Result<Filled, String>;

    fn answer(self, attachments: &mut Attachments) -> Self::Answer {
        let (filled, sheet) = gradebook::fill(attachments.file, &self.0, self.1).map_err(|error| error.to_string())?;
        attachments.made = sheet;
        Ok(filled)
    }
}

/// Makes a file to download, which is attached.
#[derive(Serialize, Deserialize)]
pub enum MakeFile {
    /// A zip of these texts, each with its path.
    Zip(Vec<(String, String)>),
    /// An assignment's key, as HTML.
    Key(Assignment),
}

impl Call for MakeFile {
    type Answer = ();

    fn answer(self, attachments: &mut Attachments) {
        attachments.made = match self {
            Self::Zip(files) => pack(files),
            Self::Key(assignment) => key(&assignment).to_html().into_bytes(),
        };
    }
}
