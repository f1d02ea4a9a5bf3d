//! The students' handout: the task, worked examples on other inputs than the tests', and what to hand in.

use super::plan::Assignment;
use super::sheet::{Block, Sheet};
use super::test::Test;
use crate::check::{CauseKind, Language};
use crate::exercise::Choice;
use base::text::counted;

const MOST_EXAMPLES: usize = 2;

/// The handout. `checker` is the address at which the checker opens on this assignment, if a link can hold it.
pub fn handout(assignment: &Assignment, checker: Option<&str>) -> Sheet {
    let mut sheet = Sheet::new("handout", assignment.title.clone());
    let (exercise, task) = (assignment.program.printable(), assignment.program.task());
    if !assignment.due.trim().is_empty() {
        sheet.paragraph(format!("Due: {}", assignment.due.trim()));
    }
    assignment.note.lines().filter(|line| !line.trim().is_empty()).for_each(|line| sheet.paragraph(line));
    task.story.iter().for_each(|paragraph| sheet.paragraph(*paragraph));

    sheet.heading("What your program must do");
    let language = match assignment.language {
        Language::C => "Write it in C or C++.",
        Language::Any => "Write it in any language that your teacher accepts.",
    };
    let said_of = |choice: &Choice| if assignment.allows(choice.variant) { choice.permission } else { choice.rule };
    sheet.list(
        [language]
            .into_iter()
            .chain(task.duties.iter().copied())
            .chain([task.format])
            .chain(task.choices.iter().map(said_of)),
    );

    sheet.blocks.extend(worked_examples(assignment));

    sheet.heading(format!("The tests, for {}", counted(assignment.points().into(), "point")));
    exercise.write_tests(assignment, &mut sheet);

    write_other_points(assignment, &mut sheet);

    sheet.heading("Before you hand it in");
    sheet.paragraph(format!(
        "Hand in your source code, and what it printed in each test as a text file of its own. A run may take {}. \
         Paste an output into the checker of Common Programs to learn whether it is right, and if not, why. That is a \
         check for yourself: your teacher may mark by running your source, also on other inputs than these.",
        counted(assignment.seconds.into(), "second")
    ));
    match checker {
        Some(address) => sheet.blocks.push(Block::Link { label: "Check my output".into(), address: address.into() }),
        None => sheet.paragraph("Open the assignment file in it first."),
    }
    sheet
}

/// That part of the handout alone, with its heading.
pub fn worked_examples(assignment: &Assignment) -> Vec<Block> {
    let mut sheet = Sheet::new("handout", String::new());
    sheet.heading("Worked examples");
    assignment.program.printable().write_examples(assignment, &mut sheet);
    sheet.blocks
}

fn write_other_points(assignment: &Assignment, sheet: &mut Sheet) {
    let credited = |(kind, title): (CauseKind, &str)| {
        let credit = assignment.credits.iter().find(|credit| credit.cause == kind)?;
        Some(format!("{}: {}%", title.trim_end_matches('.'), credit.percent))
    };
    let credits: Vec<String> = assignment.creditable().filter_map(credited).collect();
    if !credits.is_empty() {
        sheet.paragraph("A test with one of these mistakes still earns part of its points.");
        sheet.list(credits);
    }
    if !assignment.by_eye.is_empty() {
        sheet.heading(format!(
            "Your source, for {}",
            counted((assignment.total() - assignment.points()).into(), "point")
        ));
        sheet.list(
            assignment.by_eye.iter().map(|each| format!("{}: {}", each.title, counted(each.points.into(), "point"))),
        );
    }
}

/// The first few of these inputs that give no test away.
pub(crate) fn examples(assignment: &Assignment, inputs: impl IntoIterator<Item = impl ToString>) -> Vec<Test> {
    let is_test = |example: &Test| assignment.tests.iter().any(|test| assignment.is_same_input(test, example));
    let examples = inputs.into_iter().map(|input| Test::new(&input.to_string(), 0));
    examples.filter(|example| !is_test(example)).take(MOST_EXAMPLES).collect()
}

/// Writes those, each with what a right program prints.
pub(crate) fn write_examples(
    assignment: &Assignment,
    inputs: impl IntoIterator<Item = impl ToString>,
    sheet: &mut Sheet,
) {
    for example in examples(assignment, inputs) {
        sheet.paragraph(format!("For {}:", example.label(assignment.program)));
        sheet.listing(&assignment.solution(&example));
    }
}

/// Each test with its number and points, as in `Test 1, 2 points`.
pub(crate) fn headed_tests(assignment: &Assignment) -> impl Iterator<Item = (String, &Test)> {
    let heading = |test: &Test, number: usize| format!("Test {number}, {}", counted(test.points.into(), "point"));
    assignment.tests.iter().zip(1..).map(move |(test, number)| (heading(test, number), test))
}
