//! What a teacher sets.

use super::points::{Credit, Criterion, Points};
use super::test::{Test, TextFile};
use crate::check::{Cause, CauseKind, Corrections, Language, Options, Program, Report, Submission, Variant, Verdict};
use crate::exercise::{Assignable, Choice, Exercise};
use base::InputError;
use base::names::NamedVariant;
use base::text::quoted;
use base::version::{FileFormat, Version};
use serde::{Deserialize, Serialize};
use translator::Glossary;

/// The most tests that an assignment may have.
pub const MAX_TESTS: usize = 20;
/// The most points that one test may be worth.
pub const MAX_POINTS: u32 = 1000;
/// The longest time that one run may be given.
pub const MAX_SECONDS: u32 = 600;
const STANDARD_SECONDS: u32 = 5;
const MAX_GLOSSARY_BYTES: usize = 100 * 1024;

pub(super) const FORMAT: FileFormat =
    FileFormat { name: "common-programs-assignment", version: Version(2), noun: "assignment file" };

/// What a teacher sets. It holds no expected output, so students may have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    /// Its name on the handout.
    pub title: String,
    /// The exercise.
    pub program: Program,
    /// What it is to be written in.
    pub language: Language,
    /// The variants that are not allowed.
    pub forbidden: Vec<Variant>,
    /// How long one run may take.
    pub seconds: u32,
    /// The translator's glossary, which all its tests share.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub glossary: String,
    /// The inputs, with their points.
    pub tests: Vec<Test>,
    /// The teacher's own words on the handout.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// When it is due, as the teacher wrote that.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub due: String,
    /// The mistakes that cost only part of a test's points.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub credits: Vec<Credit>,
    /// What the teacher marks by eye, beside the tests.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by_eye: Vec<Criterion>,
}

impl Assignment {
    /// The assignment for this program, before the teacher changes anything. It is worth 10 points.
    pub fn standard(program: Program) -> Self {
        Self {
            title: program.task().title.into(),
            program,
            language: Language::default(),
            forbidden: Vec::new(),
            seconds: STANDARD_SECONDS,
            glossary: program.task().glossary.unwrap_or_default().into(),
            tests: program.assignable().standard_tests(),
            note: String::new(),
            due: String::new(),
            credits: Vec::new(),
            by_eye: Vec::new(),
        }
    }

    pub(crate) fn assignable(&self) -> &'static dyn Assignable {
        self.program.assignable()
    }

    pub(crate) fn exercise(&self) -> &'static dyn Exercise {
        self.program.exercise()
    }

    /// The assignment file.
    pub fn to_file(&self) -> String {
        FORMAT.write(self)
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
    pub fn from_file(text: &str) -> Result<Self, InputError> {
        FORMAT.read::<Self>(text)?.checked()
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
        for &variant in &self.forbidden {
            problems.extend(variant_named(self.program, variant.name()).err().map(|error| error.to_string()));
        }
        if self.glossary.len() > MAX_GLOSSARY_BYTES {
            problems.push("The glossary may have at most 100 KB.".into());
        } else if self.program.task().glossary.is_some() && Glossary::parse(&self.glossary).entries() == 0 {
            problems.push("The glossary has no entries. Write one a line, as in aeu,get,want.".into());
        }
        for (test, number) in self.tests.iter().zip(1..) {
            if let Err(error) = test.typed(self.program) {
                problems.push(format!("Test {number}: {error}"));
            } else if test.points > MAX_POINTS {
                problems.push(format!("Test {number} may be worth at most {MAX_POINTS} points."));
            }
        }
        if self.credits.iter().any(|credit| credit.percent > 100) {
            problems.push("A mistake may keep at most 100% of a test’s points.".into());
        }
        if self.by_eye.len() > MAX_TESTS || self.by_eye.iter().any(|criterion| criterion.points > MAX_POINTS) {
            problems.push(format!("At most {MAX_TESTS} things can be marked by eye, for {MAX_POINTS} points each."));
        }
        problems
    }

    /// Those, and the tests that repeat an earlier one. An assignment that is already out may have such tests.
    pub fn flaws(&self) -> Vec<String> {
        let mut flaws = self.problems();
        for (index, test) in self.tests.iter().enumerate().filter(|(_, test)| test.typed(self.program).is_ok()) {
            let earlier = self.tests[..index].iter().position(|earlier| self.is_same_input(earlier, test));
            flaws.extend(
                earlier.map(|earlier| format!("Test {} has the same input as test {}.", index + 1, earlier + 1)),
            );
        }
        for (index, Criterion { title, .. }) in self.by_eye.iter().enumerate() {
            if title.trim().is_empty() || self.by_eye[..index].iter().any(|earlier| earlier.title == *title) {
                flaws.push(format!("Row {} of what is marked by eye needs a title of its own.", index + 1));
            }
        }
        flaws
    }

    /// Whether both set the same homework, whatever they give for it.
    pub fn is_same_task(&self, other: &Self) -> bool {
        let has_inputs_of = |one: &Self, other: &Self| {
            other.tests.iter().all(|test| one.tests.iter().any(|own| one.is_same_input(own, test)))
        };
        (self.program, &self.title, &self.glossary) == (other.program, &other.title, &other.glossary)
            && has_inputs_of(self, other)
            && has_inputs_of(other, self)
    }

    /// What a run with this report earns in this test. Of several mistakes the costliest counts, and of rivals the mildest.
    pub fn earned(&self, test: &Test, report: &Report) -> Points {
        let kept = |cause: &Cause| match cause.kind {
            CauseKind::Library(..) => None,
            CauseKind::Variant(variant) if self.allows(variant) => None,
            kind => Some(self.credits.iter().find(|credit| credit.cause == kind).map_or(0, |credit| credit.percent)),
        };
        let percent = match report.verdict {
            Verdict::Right | Verdict::Plausible if report.has_result => 100,
            Verdict::Wrong if report.has_rival_causes => report.causes.iter().filter_map(kept).max().unwrap_or(0),
            Verdict::Wrong => report.causes.iter().filter_map(kept).min().unwrap_or(0),
            Verdict::Right | Verdict::Plausible | Verdict::Unreadable => 0,
        };
        Points::percent_of(percent, test.points)
    }

    /// The mistakes that can be given part of the points: the exercise's own, and the variants that are ruled out.
    pub fn creditable(&self) -> impl Iterator<Item = (CauseKind, &'static str)> {
        let ruled_out = self.program.task().choices.iter().filter(|choice| !self.allows(choice.variant));
        let of_variants = ruled_out.map(|choice| (CauseKind::Variant(choice.variant), choice.rule));
        self.program.task().mistakes.iter().copied().chain(of_variants)
    }

    /// The points of its tests and of what is marked by eye.
    pub fn total(&self) -> u32 {
        self.points() + self.by_eye.iter().map(|criterion| criterion.points).sum::<u32>()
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

    /// Whether a program would run the same in both.
    pub(crate) fn is_same_input(&self, one: &Test, other: &Test) -> bool {
        self.typed(one) == self.typed(other) && self.assignable().agree_untyped(one, other)
    }

    /// The files that a program finds in its folder. The other programs have their input typed.
    pub fn files_of(&self, test: &Test) -> Vec<TextFile> {
        self.assignable().run_files(self, test)
    }

    /// All inputs as files, in a folder for each test.
    pub fn input_files(&self) -> Vec<TextFile> {
        let mut all = Vec::new();
        for (test, number) in self.tests.iter().zip(1..) {
            let in_folder = |file: TextFile| TextFile { name: format!("test-{number}/{}", file.name), ..file };
            all.extend(self.assignable().input_files(self, test).into_iter().map(in_folder));
        }
        all
    }

    /// What a right program prints for this input. The guesser's is from glibc, and the crime's is one game of many.
    pub fn solution(&self, test: &Test) -> String {
        self.program.printable().solution(self, test).unwrap_or_default()
    }

    /// Whether the report's reading has this test's input, where an output can show one.
    pub(super) fn is_read_in(&self, test: &Test, report: &Report) -> bool {
        self.exercise().shows_input(test, &self.typed(test), report)
    }

    /// Whether a program may make this choice.
    pub fn allows(&self, variant: Variant) -> bool {
        !self.forbidden.contains(&variant)
    }

    /// Turns a pass into Wrong where it rests on a variant that is not allowed.
    pub(super) fn enforce(&self, report: &mut Report) {
        let is_broken =
            |choice: &&Choice| !self.allows(choice.variant) && self.exercise().rests_on(choice.variant, report);
        let as_cause = |choice: &Choice| {
            let kind = CauseKind::Variant(choice.variant);
            // Another midpoint is the one variant that shows only in other causes.
            let known = report.causes.iter().find(|cause| cause.kind == kind);
            let title = known.map_or("The midpoint is not rounded down", |cause| &cause.title);
            Cause { kind, title: title.into(), explanation: choice.rule.into() }
        };
        let broken: Vec<Cause> = self.program.task().choices.iter().filter(is_broken).map(as_cause).collect();
        if report.verdict.passes() && !broken.is_empty() {
            report.verdict = Verdict::Wrong;
            report.summary = "The exercise can be read this way, but this assignment does not allow it.".into();
            report.causes = broken;
        }
    }

    /// This output, as that of this test.
    pub fn submission(&self, test: &Test, output: &str) -> Submission {
        let input = self.exercise().known_input(self.typed(test));
        // A terminal repeats what is typed, so that much is there even where the program prints nothing.
        let output = if output.trim() == input { "" } else { output };
        Submission { input, glossary: self.glossary.clone(), order: test.sense_order(), output: output.into() }
    }

    pub(super) fn options(&self, corrections: &Corrections) -> Options {
        Options { language: self.language, corrections: corrections.clone() }
    }
}

pub(super) fn variant_named(program: Program, name: &str) -> Result<Variant, InputError> {
    let found = program.task().choices.iter().map(|choice| choice.variant).find(|variant| variant.name() == name);
    found.ok_or_else(|| InputError::new(format!("{} is no variant of this program.", quoted(name))))
}
