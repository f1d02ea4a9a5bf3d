//! The students of a class, each with their outputs. This is what the page stores, and what the command line writes.

use crate::assignment::{Assignment, Test};
use crate::check::{Language, Program, Submission};
use crate::play::Ending;
use base::InputError;
use base::version::{FileFormat, Version};
use serde::{Deserialize, Serialize};

/// The most that all outputs of a class may have together.
pub const MAX_ALL_OUTPUT_BYTES: usize = 50 * 1024 * 1024;
pub(super) const MAX_STUDENTS: usize = 1000;
pub(super) const FORMAT: FileFormat =
    FileFormat { name: "common-programs-class", version: Version(1), noun: "class table" };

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
    /// The exercise.
    pub fn program(&self) -> Program {
        match self {
            Self::Set(assignment) => assignment.program,
            Self::Open { program, .. } => *program,
        }
    }

    /// These, unless they say less than the earlier ones. So a table is marked the same on a later visit.
    pub fn or_earlier(&self, earlier: Option<&Self>) -> Self {
        match (self, earlier) {
            (Self::Open { .. }, Some(earlier @ Self::Set(_))) => earlier.clone(),
            (Self::Open { given, language, program }, Some(Self::Open { given: earlier, .. }))
                if given.input.is_empty() =>
            {
                Self::Open { program: *program, language: *language, given: earlier.clone() }
            }
            _ => self.clone(),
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
    /// The names of their other files, such as sources.
    pub passed_over: Vec<String>,
}

/// One output of a student's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    /// The name of its file or its test.
    pub name: String,
    /// What was printed.
    pub text: String,
    /// Why its file could not be read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// How it came about, where the command line made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
}

/// A run by the command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What the program was given. A build that failed has no test, and counts for all.
    pub test: Option<Test>,
    /// How it ended.
    pub ending: Ending,
}

impl Output {
    /// What a run printed, or a build that failed.
    pub fn of_run(name: String, text: String, test: Option<Test>, ending: Ending) -> Self {
        Self { name, text, problem: None, run: Some(Run { test, ending }) }
    }
}

impl Student {
    /// A student who has nothing but these outputs.
    pub fn new(name: String, id: String, outputs: Vec<Output>) -> Self {
        Self { name, id, outputs, passed_over: Vec::new() }
    }

    /// A file takes the place of an earlier one of its name, and a new run that of all earlier runs.
    fn take_in(&mut self, late: Self) {
        let is_rerun = late.outputs.iter().any(|output| output.run.is_some());
        let is_replaced =
            |old: &Output| (is_rerun && old.run.is_some()) || late.outputs.iter().any(|output| output.name == old.name);
        self.outputs.retain(|old| !is_replaced(old));
        // A file that could not be read has had its answer.
        self.outputs.retain(|old| old.problem.is_none() || late.outputs.is_empty());
        self.outputs.extend(late.outputs);
        self.passed_over.retain(|name| !late.passed_over.contains(name));
        self.passed_over.extend(late.passed_over);
        if self.id.is_empty() {
            self.id = late.id;
        }
    }
}

impl Class {
    /// A class that is marked by these terms.
    pub fn new(terms: Option<Terms>, mut students: Vec<Student>) -> Self {
        students.sort_by_cached_key(|student| sort_key(&student.name));
        Self { terms, students }
    }

    /// The class as it is stored, and as it stands in a results file.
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

    /// This class with late work in it. A student who is already there keeps their row.
    ///
    /// # Errors
    ///
    /// If the two together have too many students, or too much output.
    pub fn joined_by(mut self, late: Self) -> Result<Self, InputError> {
        let mut newcomers = Vec::new();
        for student in late.students {
            match self.place_of(&student) {
                Some(index) => self.students[index].take_in(student),
                None => newcomers.push(student),
            }
        }
        self.students.extend(newcomers);
        if self.students.len() > MAX_STUDENTS {
            return Err(too_many_students());
        } else if self.output_bytes() > MAX_ALL_OUTPUT_BYTES {
            return Err(too_much_output());
        }
        Ok(Self::new(late.terms.or(self.terms), self.students))
    }

    /// This class, to be marked by these terms from now on.
    pub fn marked_by(self, terms: &Terms) -> Self {
        Self { terms: Some(terms.or_earlier(self.terms.as_ref())), ..self }
    }

    /// This class without the outputs that `owner` has, and without their row if that leaves it empty.
    pub fn without_outputs_of(mut self, owner: &Student) -> Self {
        if let Some(index) = self.students.iter().position(|known| known.name == owner.name && known.id == owner.id) {
            self.students[index].outputs.retain(|output| !owner.outputs.contains(output));
            if self.students[index].outputs.is_empty() {
                self.students.remove(index);
            }
        }
        self
    }

    /// The size of all outputs together.
    pub fn output_bytes(&self) -> usize {
        self.students.iter().flat_map(|student| &student.outputs).map(|output| output.text.len()).sum()
    }

    /// By the platform's id, or else by a name that only one student has.
    fn place_of(&self, late: &Student) -> Option<usize> {
        let places = || 0..self.students.len();
        let by_id = places().find(|&index| !late.id.is_empty() && self.students[index].id == late.id);
        by_id.or_else(|| {
            let name = letters_of(&late.name);
            let may_be =
                |known: &Student| (known.id.is_empty() || late.id.is_empty()) && letters_of(&known.name) == name;
            let namesakes: Vec<usize> = places().filter(|&index| may_be(&self.students[index])).collect();
            if let [only] = namesakes[..] { Some(only) } else { None }
        })
    }
}

/// `ada_lovelace` is `Ada Lovelace`.
fn letters_of(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-', '.', ','], "")
}

/// `s9` comes before `s10`.
fn sort_key(name: &str) -> (String, usize, String) {
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
    (stem.to_lowercase(), name.len(), name.to_owned())
}

pub(super) fn too_many_students() -> InputError {
    InputError::new("That makes more than 1,000 students, which is the limit. Mark one group at a time.")
}

pub(super) fn too_much_output() -> InputError {
    InputError::new("The outputs have more than 50 MB together, which is the limit. Mark one group at a time.")
}
