//! What a teacher sets.

use super::test::{EXPERIMENTS_FILE, GLOSSARY_FILE, TEXT_FILE, Test, TextFile};
use super::variants::variants_of;
use super::versioned::{Format, Json};
use crate::model::InputError;
use crate::model::check::{Corrections, Language, Options, Program, Submission};
use crate::model::text::quoted;
use crate::model::translator::Glossary;
use serde::{Deserialize, Serialize};

/// The most tests that an assignment may have.
pub const MAX_TESTS: usize = 20;
/// The most points that one test may be worth.
pub const MAX_POINTS: u32 = 1000;
/// The longest time that one run may be given.
pub const MAX_SECONDS: u32 = 600;
const MAX_GLOSSARY_BYTES: usize = 100 * 1024;

pub(super) const FORMAT: Format = Format { name: "common-programs-assignment", version: 1, noun: "assignment file" };

/// What a teacher sets. It holds no expected output, so students may have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Assignment {
    /// Its name on the handout.
    pub title: String,
    /// The exercise.
    pub program: Program,
    /// What it is to be written in.
    pub language: Language,
    /// The names of the variants that are not allowed.
    pub forbidden: Vec<String>,
    /// How long one run may take.
    pub seconds: u32,
    /// The translator's glossary, which all its tests share.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub glossary: String,
    /// The inputs, with their points.
    pub tests: Vec<Test>,
}

impl Assignment {
    /// The assignment file.
    pub fn to_file<J: Json>(&self) -> String {
        FORMAT.write::<J>(self)
    }

    /// Whether this text is meant to be an assignment file.
    pub fn is_file(text: &str) -> bool {
        FORMAT.is_claimed_by(text)
    }

    /// Reads an assignment file, and refuses one that has a problem.
    ///
    /// # Errors
    ///
    /// If the text is no assignment file, is damaged, comes from a newer release, or has a test that cannot be run.
    pub fn from_file<J: Json>(text: &str) -> Result<Self, InputError> {
        FORMAT.read::<J, Self>(text)?.checked()
    }

    /// Itself, or else its first problem.
    ///
    /// # Errors
    ///
    /// If a setting or a test cannot be used.
    pub fn checked(self) -> Result<Self, InputError> {
        self.problems().first().map_or(Ok(self), |problem| Err(InputError::new(problem)))
    }

    /// All that keeps it from being set, each with its place.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        if !(1..=MAX_TESTS).contains(&self.tests.len()) {
            return vec![format!("An assignment has from 1 to {MAX_TESTS} tests.")];
        }
        if !(1..=MAX_SECONDS).contains(&self.seconds) {
            problems.push(format!("A run may be given from 1 to {MAX_SECONDS} seconds."));
        }
        for name in &self.forbidden {
            if !variants_of(self.program).iter().any(|variant| variant.name == name) {
                problems.push(format!("{} is no variant of this program.", quoted(name)));
            }
        }
        if self.glossary.len() > MAX_GLOSSARY_BYTES {
            problems.push("The glossary may have at most 100 KB.".into());
        } else if self.program == Program::Translator && Glossary::parse(&self.glossary).entries() == 0 {
            problems.push("The glossary has no entries. Write one a line, as in aeu,get,want.".into());
        }
        for (test, number) in self.tests.iter().zip(1..) {
            if let Err(error) = test.typed(self.program) {
                problems.push(format!("Test {number}: {error}"));
            } else if test.points > MAX_POINTS {
                problems.push(format!("Test {number} may be worth at most {MAX_POINTS} points."));
            }
        }
        problems
    }

    /// The points of all its tests.
    pub fn points(&self) -> u32 {
        self.tests.iter().map(|test| test.points).sum()
    }

    /// A few words that name the test with this index, such as `30 marbles`.
    pub fn label(&self, index: usize) -> String {
        self.tests[index].label(self.program)
    }

    /// What the program reads in this test.
    pub fn typed(&self, test: &Test) -> String {
        test.typed(self.program).unwrap_or_default()
    }

    /// A game's secret and a text's sense order are not typed, but the label has them.
    pub(crate) fn is_same_input(&self, one: &Test, other: &Test) -> bool {
        self.typed(one) == self.typed(other) && one.label(self.program) == other.label(self.program)
    }

    /// The files that a program finds in its folder. The other programs have their input typed.
    pub fn files_of(&self, test: &Test) -> Vec<TextFile> {
        match self.program {
            Program::Guesser => vec![TextFile::new(EXPERIMENTS_FILE, &self.typed(test))],
            Program::Translator => {
                vec![TextFile::new(TEXT_FILE, &self.typed(test)), TextFile::new(GLOSSARY_FILE, &self.glossary)]
            }
            _ => Vec::new(),
        }
    }

    /// All inputs as files, in a folder for each test.
    pub fn input_files(&self) -> Vec<TextFile> {
        let mut all = Vec::new();
        for (test, number) in self.tests.iter().zip(1..) {
            let mut files = self.files_of(test);
            match self.program {
                Program::Guesser => {}
                Program::Translator => files.push(TextFile::new("order.txt", &test.sense_order().to_string())),
                Program::GuessingGame => {
                    files.push(TextFile::new("input.txt", &self.typed(test)));
                    files.push(TextFile::new("secret.txt", &test.label(self.program)));
                }
                _ => files.push(TextFile::new("input.txt", &self.typed(test))),
            }
            let in_folder = |file: TextFile| TextFile { name: format!("test-{number}/{}", file.name), ..file };
            all.extend(files.into_iter().map(in_folder));
        }
        all
    }

    /// This output, as that of this test.
    pub fn submission(&self, test: &Test, output: &str) -> Submission {
        let input = if self.program == Program::Crime { String::new() } else { self.typed(test) };
        // A terminal repeats what is typed, so that much is there even where the program prints nothing.
        let output = if output.trim() == input { "" } else { output };
        Submission { input, glossary: self.glossary.clone(), order: test.sense_order(), output: output.into() }
    }

    pub(super) fn options(&self, corrections: &Corrections) -> Options {
        Options { language: self.language, corrections: corrections.clone() }
    }
}
