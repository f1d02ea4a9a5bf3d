//! The contract of an exercise as homework. Each of the six keeps it in a folder of its own.

use crate::assignment::matching::Matcher;
use crate::assignment::{Assignment, Dice, Judged, Sheet, Test, TextFile, handout};
use crate::check::{CauseKind, Language, Reading, Report, Role, Submission, Variant};
use crate::output::Line;
use crate::play::{Fault, Player};
use crate::python::{Scene, Trial};
use base::InputError;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use translator::SenseOrder;

/// The exercises that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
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
    /// Three-of-a-crime.
    Crime,
}

impl Program {
    pub(crate) fn exercise(self) -> &'static dyn Exercise {
        match self {
            Self::Clock => &crate::clock::Clock,
            Self::Guesser => &crate::guesser::Guesser,
            Self::GuessingGame => &crate::game::GuessingGame,
            Self::Triforce => &crate::triforce::TriforceExercise,
            Self::Translator => &crate::translator::Translator,
            Self::Crime => &crate::crime::Crime,
        }
    }

    pub(crate) fn assignable(self) -> &'static dyn Assignable {
        match self {
            Self::Clock => &crate::clock::Clock,
            Self::Guesser => &crate::guesser::Guesser,
            Self::GuessingGame => &crate::game::GuessingGame,
            Self::Triforce => &crate::triforce::TriforceExercise,
            Self::Translator => &crate::translator::Translator,
            Self::Crime => &crate::crime::Crime,
        }
    }

    pub(crate) fn printable(self) -> &'static dyn Printable {
        match self {
            Self::Clock => &crate::clock::Clock,
            Self::Guesser => &crate::guesser::Guesser,
            Self::GuessingGame => &crate::game::GuessingGame,
            Self::Triforce => &crate::triforce::TriforceExercise,
            Self::Translator => &crate::translator::Translator,
            Self::Crime => &crate::crime::Crime,
        }
    }

    /// What is said of it on paper and on screen.
    pub fn task(self) -> &'static Task {
        self.assignable().task()
    }

    /// A typical wrong output, to show in class.
    pub fn example(self) -> Submission {
        let WrongExample { input, glossary, output } = self.task().wrong_example;
        Submission { input: input.into(), glossary: glossary.into(), output: output.into(), ..Submission::default() }
    }
}

/// The words of an exercise.
pub struct Task {
    /// Its name on the standard handout.
    pub title: &'static str,
    /// Its name on a tab.
    pub short_title: &'static str,
    /// The route of the page that shows a right program running.
    pub route: &'static str,
    /// The handout's opening paragraphs.
    pub story: &'static [&'static str],
    /// What a program must do.
    pub duties: &'static [&'static str],
    /// The one output format that the handout asks for.
    pub format: &'static str,
    /// The mistakes that can be given part of the points, each in a few words.
    pub mistakes: &'static [(CauseKind, &'static str)],
    /// What it may do, unless the assignment rules that out.
    pub choices: &'static [Choice],
    /// What a line or a number of its output can be, the one that is most often corrected first.
    pub roles: &'static [Role],
    /// The standard glossary, where the exercise takes a glossary and a sense order.
    pub glossary: Option<&'static str>,
    /// Whether what is right depends on the language, as it does with `rand()`.
    pub heeds_language: bool,
    /// The label of the checker's box for the input.
    pub input_label: &'static str,
    /// What stands in that box while it is empty.
    pub input_hint: &'static str,
    /// The label of a test's input in the teacher's form.
    pub test_label: &'static str,
    /// How many characters wide that input is, if it is one line.
    pub test_width: Option<usize>,
    pub(crate) wrong_example: WrongExample,
}

/// The words of a variant.
pub struct Choice {
    /// Which it is.
    pub variant: Variant,
    /// A few words for a check box.
    pub title: &'static str,
    /// What the handout says while it is allowed.
    pub permission: &'static str,
    /// What the handout and the feedback say while it is not.
    pub rule: &'static str,
}

pub(crate) struct WrongExample {
    pub(crate) input: &'static str,
    pub(crate) glossary: &'static str,
    pub(crate) output: &'static str,
}

/// All that is known of a run beside its output.
pub(crate) struct Given<'a> {
    pub(crate) input: &'a str,
    pub(crate) glossary: &'a str,
    pub(crate) order: &'a SenseOrder,
    pub(crate) language: Language,
}

/// The part of the contract that sets the task. It stands apart so that the page, which needs no more, does not link
/// the judges. In each part, the defaults are those of a program that reads one line and prints one result.
pub(crate) trait Assignable {
    fn task(&self) -> &'static Task;

    /// They are worth 10 points, and show each known mistake. Links and grades rest on them, so they never change.
    fn standard_tests(&self) -> Vec<Test>;

    /// Draws an input of the same kind and cost as this test's, which the handout has no answer to.
    fn twin_input(&self, _assignment: &Assignment, _test: &Test, _dice: &mut Dice) -> Option<String> {
        None
    }

    /// What the program reads, with its numbers as a C program expects them; or why there is no such input.
    fn typed(&self, test: &Test) -> Result<String, InputError>;

    /// A few words that name a test whose input is `typed`.
    fn label(&self, test: &Test, typed: &str) -> String;

    /// Whether two tests that type the same also agree in what is not typed.
    fn agree_untyped(&self, _one: &Test, _other: &Test) -> bool {
        true
    }

    /// The files that a program finds in its folder.
    fn run_files(&self, _assignment: &Assignment, _test: &Test) -> Vec<TextFile> {
        Vec::new()
    }

    /// The files that a student needs to run a test by hand.
    fn input_files(&self, assignment: &Assignment, test: &Test) -> Vec<TextFile> {
        vec![TextFile::new("input.txt", &assignment.typed(test))]
    }

    /// What may help where a program has printed nothing.
    fn advice_on_silence(&self) -> Option<String> {
        None
    }
}

/// The part that writes the handout and the key. It stands apart so that the checker does not link the solutions.
pub(crate) trait Printable {
    /// What a right program prints.
    fn solution(&self, assignment: &Assignment, test: &Test) -> Option<String>;

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet);

    fn write_tests(&self, assignment: &Assignment, sheet: &mut Sheet) {
        let named = |(heading, test): (String, &Test)| format!("{heading}: {}", test.label(assignment.program));
        sheet.list(handout::headed_tests(assignment).map(named));
    }

    fn write_key(&self, assignment: &Assignment, test: &Test, sheet: &mut Sheet) {
        sheet.listing(&assignment.solution(test));
    }
}

/// An exercise as homework: its task, reading and judging what a program printed, and playing against one that runs.
pub(crate) trait Exercise: Assignable {
    /// Notes in `reading` what it takes from which line, and judges that.
    fn check(&self, given: &Given, lines: &[Line], reading: &mut Reading) -> Report;

    /// Whether an output that passes does so by this variant.
    fn rests_on(&self, variant: Variant, report: &Report) -> bool {
        report.has_cause(CauseKind::Variant(variant))
    }

    /// What the checker is told of a test's input.
    fn known_input(&self, typed: String) -> String {
        typed
    }

    /// Whether the report's reading has this test's input.
    fn shows_input(&self, _test: &Test, typed: &str, report: &Report) -> bool {
        report.reading.has_input(typed)
    }

    /// Why it is for the teacher to say what a run is worth that passes, but has missed its input.
    fn excuse_for_miss(&self, _report: &Report) -> Option<&'static str> {
        None
    }

    /// What is said of a run that passes, but does not show the input of the test with this label.
    fn missed_input(&self, label: &str) -> Fault {
        let summary = format!("The output is for another input than {label}.");
        let advice = "Read the input, and do not write it into the code.";
        Fault::new(CauseKind::OtherInput, "It ignores its input", summary, advice)
    }

    /// Finds out which tests an output that was handed in is of, and judges it as that.
    fn attribute(&self, matcher: &Matcher) -> Judged {
        matcher.by_reading()
    }

    /// The numbers of the lines on which runs begin, in their order, in an output with this report.
    fn run_starts(&self, _assignment: &Assignment, _lines: &[Line], report: &Report) -> Vec<usize> {
        report.reading.run_starts.clone()
    }

    /// Has the last word on which of a student's runs fills which test.
    fn share_out(&self, _runs: &mut [Judged]) {}

    /// What the stage shows of a run in the page.
    fn scene(&self, trial: &Trial) -> Scene {
        Scene::beside_solution(trial)
    }

    /// Who sits at the keyboard in this test. `None` where there is no fixed dialogue.
    fn player<'a>(&self, assignment: &'a Assignment, test: &'a Test) -> Option<Box<dyn Player + 'a>>;
}
