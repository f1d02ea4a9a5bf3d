//! The task of the marble clock: its words, its tests and its papers.

use super::Clock;
use crate::assignment::{Assignment, Dice, Sheet, Test, handout};
use crate::check::{CauseKind, Role, Variant};
use crate::exercise::{Assignable, Choice, Printable, Task, WrongExample};
use base::InputError;
use base::text::grouped;
use exercises::clock::{Cascade, Mechanism, Orbits, Setup, Timeline};
use num_bigint::BigUint;
use rand::seq::IndexedRandom;

/// A twin has at most so many marbles more or fewer.
const TWIN_REACH: u32 = 40;
const TWIN_CHOICES: usize = 8;
/// So many cycles take any program only a moment.
const CHEAP_CYCLES: u32 = 400;

const TASK: Task = Task {
    title: "The marble clock",
    short_title: "Clock",
    route: "clock",
    story: &[
        "A clock keeps time with numbered marbles. They wait in a reservoir, which is a queue with marble 1 at its \
         front. Above it are four trays, each a stack. From the top they hold 4, 2, 3 and 11 marbles, worth 1, 5, 15 \
         and 60 minutes each.",
        "Every minute the front marble is offered to the top tray. A tray with room takes it. A full tray tips: its \
         marbles go to the back of the reservoir, the last one in first, and the new marble is offered to the next \
         tray down. When the lowest tray tips, the new marble returns after that tray’s marbles.",
        "After 12 hours, one cycle, all trays are empty and the marbles are in another order. After how many cycles \
         are they first back in the order in which they began?",
    ],
    duties: &[
        "Read the number of marbles, at least 21, from standard input. Print it with the cycles, and stop.",
        "Use your stacks and your queue only through their operations. Do not index them or walk through them.",
    ],
    format: "Print the result on a line of its own, worded exactly as in the examples.",
    mistakes: &[
        (CauseKind::OffByOne, "The count is one off"),
        (CauseKind::Days, "Days are counted, not cycles"),
        (CauseKind::FifoTrays, "The trays are queues"),
        (CauseKind::TripFirst, "The tipping marble returns too soon"),
        (CauseKind::ClassicTrays, "The trays are those of the classic clock"),
        (CauseKind::FrontOnly, "Only the front marble is checked"),
        (CauseKind::Overflow, "The count overflows"),
        (CauseKind::Crash, "The program crashes"),
    ],
    choices: &[
        Choice {
            variant: Variant::DropFirst,
            title: "Lower trays may empty first",
            permission: "Where several trays tip at once, you may also empty the lowest first. The counts then differ.",
            rule: "Where several trays tip in one minute, the upper one empties first.",
        },
        Choice {
            variant: Variant::InDays,
            title: "The result may be in days",
            permission: "You may give the result in days of two cycles, if your output says “days”.",
            rule: "Give the result in cycles of 12 hours, not in days.",
        },
    ],
    roles: &[Role::Cycles, Role::Days, Role::Marbles, Role::Noise],
    glossary: None,
    heeds_language: false,
    input_label: "Marbles, if not printed",
    input_hint: "such as 30",
    test_label: "Marbles",
    test_width: Some(5),
    wrong_example: WrongExample { input: "", glossary: "", output: "23 marbles: 91 12-hour cycles\n" },
};

impl Assignable for Clock {
    fn task(&self) -> &'static Task {
        &TASK
    }

    /// The fewest marbles first. All counts are small enough for Python to reach by experiment.
    fn standard_tests(&self) -> Vec<Test> {
        ["21", "23", "27", "30", "36"].map(|marbles| Test::new(marbles, 2)).into()
    }

    /// One of the costliest clocks nearby that take at most twice the test's cycles. Clocks often share a count, and
    /// a count that the class has seen would let a table pass.
    fn twin_input(&self, assignment: &Assignment, test: &Test, dice: &mut Dice) -> Option<String> {
        let marbles_of = |test: &Test| Some(Setup::parse(&test.input, Mechanism::default()).ok()?.marbles());
        let own = marbles_of(test)?;
        let ceiling = (costs(own).min()? * 2u32).max(CHEAP_CYCLES.into());
        let shown = [handout::examples(assignment, example_marbles()), assignment.tests.clone()].concat();
        let known: Vec<BigUint> = shown.iter().filter_map(marbles_of).flat_map(costs).collect();
        let is_hidden = |marbles: &u32| costs(*marbles).all(|cycles| !known.contains(&cycles));
        let nearby = (own.saturating_sub(TWIN_REACH)..=own + TWIN_REACH).filter(is_hidden);
        let mut clocks: Vec<(BigUint, u32)> =
            nearby.filter_map(|marbles| Some((costs(marbles).max()?, marbles))).collect();
        clocks.sort();
        let affordable = clocks.partition_point(|(cost, _)| *cost <= ceiling).max(1);
        let choices = clocks.get(affordable.saturating_sub(TWIN_CHOICES)..affordable)?;
        choices.choose(dice).map(|(_, marbles)| marbles.to_string())
    }

    fn typed(&self, test: &Test) -> Result<String, InputError> {
        Ok(Setup::parse(&test.input, Mechanism::default())?.marbles().to_string())
    }

    fn label(&self, _: &Test, typed: &str) -> String {
        format!("{} marbles", grouped(typed))
    }
}

impl Printable for Clock {
    fn solution(&self, _: &Assignment, test: &Test) -> Option<String> {
        cycles(test, Mechanism::default())
    }

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet) {
        let timeline = Timeline::new(Setup::nearest(24, Mechanism::default()));
        for minute in [4, 5, 60] {
            sheet.paragraph(format!("A clock of 24 marbles after {minute} minutes:"));
            sheet.listing(&timeline.snapshot(timeline.step_at(minute)).to_string());
        }
        handout::write_examples(assignment, example_marbles(), sheet);
    }

    fn write_key(&self, assignment: &Assignment, test: &Test, sheet: &mut Sheet) {
        sheet.listing(&assignment.solution(test));
        if assignment.allows(Variant::DropFirst) {
            sheet.paragraph("Where lower trays empty first:");
            let mechanism = Mechanism { cascade: Cascade::Up, ..Mechanism::default() };
            sheet.listing(&cycles(test, mechanism).unwrap_or_default());
        }
    }
}

fn example_marbles() -> impl Iterator<Item = u32> {
    [24, 25].into_iter().chain(28..60)
}

/// The cycles that a right program has to run, for each tray that it may empty first.
fn costs(marbles: u32) -> impl Iterator<Item = BigUint> {
    let mechanisms = [Mechanism::default(), Mechanism { cascade: Cascade::Up, ..Mechanism::default() }];
    let setups = mechanisms.into_iter().filter_map(move |mechanism| Setup::new(marbles, mechanism).ok());
    setups.map(|setup| Orbits::of(&setup).cycles().clone())
}

fn cycles(test: &Test, mechanism: Mechanism) -> Option<String> {
    let setup = Setup::parse(&test.input, mechanism).ok()?;
    Some(format!("{} marbles: {} cycles\n", setup.marbles(), Orbits::of(&setup).cycles()))
}
