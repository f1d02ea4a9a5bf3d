//! The task of the triforce: its words, its tests and its papers.

use super::TriforceExercise;
use crate::assignment::{Assignment, Dice, Sheet, Test, handout};
use crate::check::{CauseKind, Role};
use crate::exercise::{Assignable, Printable, Task, WrongExample};
use base::InputError;
use exercises::art::Triforce;
use rand::seq::IndexedRandom;

/// A twin is at most so much larger or smaller.
const TWIN_REACH: usize = 8;

const TASK: Task = Task {
    title: "The triforce",
    short_title: "Triforce",
    route: "art",
    story: &[
        "Draw three triangles of # signs that point down: two side by side, and the third beneath them. Each is as \
         many rows high as the size says. Its widest row has twice the size less one, and its tip has one sign.",
    ],
    duties: &["Read the size from standard input, print the picture, and stop."],
    format: "Print the rows exactly as in the examples, with only spaces and # signs, and no empty line between them.",
    mistakes: &[
        (CauseKind::BlankLine, "An empty line is in the picture"),
        (CauseKind::DebugLines, "Extra lines are printed"),
        (CauseKind::Gap, "The gap is wrong"),
        (CauseKind::Indent, "The indent is wrong"),
        (CauseKind::Width, "The rows are too wide or too narrow"),
        (CauseKind::Size, "The size is wrong"),
        (CauseKind::Upright, "The triangles point up"),
        (CauseKind::Crash, "The program crashes"),
    ],
    choices: &[],
    roles: &[Role::Size, Role::Noise],
    glossary: None,
    heeds_language: false,
    input_label: "Size, if not printed",
    input_hint: "such as 5",
    test_label: "Size",
    test_width: Some(3),
    wrong_example: WrongExample {
        input: "3",
        glossary: "",
        output: "##### #####\n ###  ###\n  #   #\n   #####\n    ###\n     #\n",
    },
};

impl Assignable for TriforceExercise {
    fn task(&self) -> &'static Task {
        &TASK
    }

    /// No two are neighbours, so a picture that is one size off is not taken for another test's.
    fn standard_tests(&self) -> Vec<Test> {
        vec![Test::new("1", 2), Test::new("3", 2), Test::new("6", 3), Test::new("11", 3)]
    }

    fn twin_input(&self, assignment: &Assignment, test: &Test, dice: &mut Dice) -> Option<String> {
        let own = test.input.parse::<Triforce>().ok()?.size();
        let examples = handout::examples(assignment, example_sizes());
        let nearby = (own.saturating_sub(TWIN_REACH)..=own + TWIN_REACH).map(|size| size.to_string());
        let hidden: Vec<String> = nearby.filter(|size| examples.iter().all(|example| example.input != *size)).collect();
        hidden.choose(dice).cloned()
    }

    fn typed(&self, test: &Test) -> Result<String, InputError> {
        Ok(test.input.parse::<Triforce>()?.size().to_string())
    }

    fn label(&self, _: &Test, typed: &str) -> String {
        format!("size {typed}")
    }
}

impl Printable for TriforceExercise {
    fn solution(&self, _: &Assignment, test: &Test) -> Option<String> {
        test.input.parse().ok().as_ref().map(Triforce::to_string)
    }

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet) {
        handout::write_examples(assignment, example_sizes(), sheet);
    }
}

fn example_sizes() -> impl Iterator<Item = u32> {
    [2, 4].into_iter().chain(5..30)
}
