//! The students of a class, each with their outputs. This is what a download gives, and what the command line writes.

use crate::assignment::{Assignment, Test, TextFile};
use crate::check::{Corrections, Language, Program, Submission};
use crate::play::Ending;
use base::InputError;
use base::version::{FileFormat, Version};
use serde::{Deserialize, Serialize};

/// The most that all outputs of a class may have together.
pub const MAX_ALL_OUTPUT_BYTES: usize = 50 * 1024 * 1024;
pub(crate) const MAX_STUDENTS: usize = 1000;
pub(super) const FORMAT: FileFormat =
    FileFormat { name: "common-programs-class", version: Version(2), noun: "class table" };

/// What outputs are marked by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terms {
    /// An assignment, with its tests and points.
    Set(Assignment),
    /// Any input will do, and a student whose outputs all pass gets one point.
    Open {
        /// The exercise.
        program: Program,
        /// What it is written in.
        language: Language,
        /// The input for outputs that do not show theirs. Its own output is not used.
        given: Submission,
    },
}

impl Terms {
    /// The assignment, if there is one.
    pub fn assignment(&self) -> Option<&Assignment> {
        match self {
            Self::Set(assignment) => Some(assignment),
            Self::Open { .. } => None,
        }
    }

    /// The most that a student can earn.
    pub fn total(&self) -> u32 {
        self.assignment().map_or(1, Assignment::total)
    }

    /// Whether a class that is marked by these would get the same marks by the others. Empty boxes ask for no change.
    pub fn marks_as(&self, other: &Self) -> bool {
        let rules = |set: &Assignment| Assignment { note: String::new(), due: String::new(), ..set.clone() };
        match (self, other) {
            (Self::Set(one), Self::Set(other)) => rules(one) == rules(other),
            (Self::Open { program, .. }, Self::Open { language: Language::Any, given, .. })
                if *given == Submission::default() =>
            {
                *program == other.program()
            }
            _ => self == other,
        }
    }

    /// The exercise.
    pub fn program(&self) -> Program {
        match self {
            Self::Set(assignment) => assignment.program,
            Self::Open { program, .. } => *program,
        }
    }
}

/// A class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// What it was last marked by.
    pub terms: Option<Terms>,
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The name of the zip or folder that it came in. It is empty for loose files, which are not all of anyone's work.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub download: String,
    /// What the command line made its hidden tests from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

/// A student and what they handed in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// Their name, from the path.
    pub name: String,
    /// The learning platform's number or user name, if there is one. It tells two students of one name apart.
    pub id: String,
    /// What their program printed.
    pub outputs: Vec<Output>,
    /// The names of their other files, such as a Makefile.
    pub passed_over: Vec<String>,
    /// Their source files.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<TextFile>,
    /// When they handed it in, if the platform says. A later time sorts after an earlier one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub attempt: String,
    /// The path under which the platform takes their feedback back, if it has a rule for that.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub feedback_path: String,
    /// Whether this is only a file, such as `output.txt`, that does not say whose it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unnamed: bool,
}

/// One output of a student's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    /// The name of its file or its test.
    pub name: String,
    /// What was printed.
    pub text: String,
    /// Why its file could not be read, or the program could not be run. That is for the teacher to look at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// How it came about, where the command line made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    /// Where the teacher has overruled its reading.
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Corrections,
    /// Whether the teacher has taken it out of the marking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_set_aside: bool,
    /// Whether the teacher has moved it here, so that no download has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_moved_here: bool,
}

/// A run by the command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What the program was given. A build that failed has no test, and counts for all.
    pub test: Option<Test>,
    /// For a hidden test, the assignment's test whose points need it too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin_of: Option<Test>,
    /// How it ended.
    pub ending: Ending,
    /// The source that the program starts in, where the command line has picked one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl Student {
    /// The name of their one file, if they are named after it.
    pub fn loose_file(&self) -> Option<&str> {
        let [only] = &self.outputs[..] else { return None };
        Some(only.name.as_str()).filter(|file| file.starts_with(&self.name) && self.id.is_empty())
    }

    /// A student who has nothing but these outputs.
    pub fn new(name: String, id: String, outputs: Vec<Output>) -> Self {
        Self { name, id, outputs, ..Self::default() }
    }
}

impl Class {
    /// A class that is marked by these terms.
    pub fn new(terms: Option<Terms>, mut students: Vec<Student>) -> Self {
        students.sort_by_cached_key(|student| sort_key(&student.name));
        Self { terms, students, ..Self::default() }
    }

    /// The class as it stands in a results file.
    pub fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    /// Reads a class that this or an earlier release wrote.
    ///
    /// # Errors
    ///
    /// If the text is no class file, is damaged, or comes from a newer release.
    pub fn from_json(text: &str) -> Result<Self, InputError> {
        let class = FORMAT.read::<Self>(text)?;
        if let Some(Terms::Set(assignment)) = &class.terms {
            assignment.clone().checked()?;
        }
        Ok(class)
    }

    /// The size of all outputs together.
    pub fn output_bytes(&self) -> usize {
        self.students.iter().flat_map(|student| &student.outputs).map(|output| output.text.len()).sum()
    }
}

/// `s9` comes before `s10`.
pub(crate) fn sort_key(name: &str) -> (String, usize, String) {
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
    (stem.to_lowercase(), name.len(), name.to_owned())
}

pub(crate) fn too_many_students() -> InputError {
    InputError::new("That makes more than 1,000 students, which is the limit. Mark one group at a time.")
}

pub(crate) fn too_much_output() -> InputError {
    InputError::new("The outputs have more than 50 MB together, which is the limit. Mark one group at a time.")
}
