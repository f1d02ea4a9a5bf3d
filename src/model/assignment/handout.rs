//! The students' handout: the task, worked examples on other inputs than the tests', and what to hand in.

use super::plan::Assignment;
use super::sheet::{Block, Sheet};
use super::test::Test;
use super::variants::{Variant, variants_of};
use crate::model::check::{Language, Program};
use crate::model::clock::{Mechanism, Setup, Timeline};
use crate::model::text::counted;

const MOST_EXAMPLES: usize = 2;

/// The handout. `checker` is the address at which the checker opens on this assignment, if a link can hold it.
pub fn handout(assignment: &Assignment, checker: Option<&str>) -> Sheet {
    let mut sheet = Sheet::new("handout", assignment.title.clone());
    task(assignment.program).iter().for_each(|paragraph| sheet.paragraph(*paragraph));

    sheet.heading("What your program must do");
    let language = match assignment.language {
        Language::C => "Write it in C or C++.",
        Language::Any => "Write it in any language that your teacher accepts.",
    };
    let said_of = |variant: &Variant| {
        if assignment.forbidden.iter().any(|name| name == variant.name) { variant.rule } else { variant.permission }
    };
    let variants = variants_of(assignment.program).iter().map(said_of);
    sheet.list([language].into_iter().chain(duties(assignment.program).iter().copied()).chain(variants));

    sheet.heading("Worked examples");
    add_examples(assignment, &mut sheet);

    sheet.heading(format!("The tests, for {}", counted(assignment.points().into(), "point")));
    add_tests(assignment, &mut sheet);

    sheet.heading("Before you hand it in");
    sheet.paragraph(format!(
        "Hand in your source code, and what it printed in each test as a text file of its own. A run may take {}. \
         The checker of Common Programs tells you whether an output is right, and if not, why.",
        counted(assignment.seconds.into(), "second")
    ));
    match checker {
        Some(address) => sheet.blocks.push(Block::Link { label: "Check my output".into(), address: address.into() }),
        None => sheet.paragraph("Open the assignment file in it first."),
    }
    sheet
}

fn task(program: Program) -> &'static [&'static str] {
    match program {
        Program::Clock => &[
            "A clock keeps time with numbered marbles. They wait in a reservoir, which is a queue with marble 1 at its \
             front. Above it are four trays, each a stack. From the top they hold 4, 2, 3 and 11 marbles, worth 1, 5, \
             15 and 60 minutes each.",
            "Every minute the front marble is offered to the top tray. A tray with room takes it. A full tray tips: \
             its marbles go to the back of the reservoir, the last one in first, and the new marble is offered to the \
             next tray down. When the lowest tray tips, the new marble returns after that tray’s marbles.",
            "After 12 hours, one cycle, all trays are empty and the marbles are in another order. After how many \
             cycles are they first back in the order in which they began?",
        ],
        Program::Guesser => &[
            "How many guesses does binary search need on average? Find out by experiment. An experiment has a seed, a \
             lowest and a highest number, and a number of simulations.",
            "Seed the generator once for each experiment. In each simulation draw the secret min + rand() % (max - min \
             + 1), and search for it: guess the middle of what is left, rounded down, and move a bound past the guess. \
             Count every guess, the correct one too.",
        ],
        Program::GuessingGame => {
            &["You think of a whole number in a range, and your program finds it with as few questions as can be \
             guaranteed. It asks about the middle of what is left. You answer h if that is too high, l if it is too \
             low, and c if it is correct."]
        }
        Program::Triforce => &[
            "Draw three triangles of # signs that point down: two side by side, and the third beneath them. Each is as \
             many rows high as the size says. Its widest row has twice the size less one, and its tip has one sign.",
        ],
        Program::Translator => &[
            "Print a text with the English of each word beneath it. A line of the glossary holds a word or phrase, \
             then its senses, with commas between them. Take the longest phrase that the glossary has at each place.",
            "A sense order such as 3,2,1 says which sense to take: the first of its numbers that the entry has, or \
             else the first sense. A word with no entry gets dashes.",
        ],
        Program::Crime => &[
            "Three of seven suspects, drawn at random, have committed a crime. Each clue shows three suspects and says \
             how many of them are perpetrators. The perpetrators are never shown all together.",
            "After each clue a player may accuse three suspects. A right accusation wins, and a wrong one puts that \
             player out. The game ends when someone wins, or when everyone is out.",
        ],
    }
}

fn duties(program: Program) -> &'static [&'static str] {
    match program {
        Program::Clock => &[
            "Read the number of marbles, at least 21, from standard input. Print it with the cycles, and stop.",
            "Use your stacks and your queue only through their operations. Do not index them or walk through them.",
        ],
        Program::Guesser => &[
            "Read the file number1.txt. Each line is an experiment: seed, min, max and simulations.",
            "Print one line for each, worded exactly as in the example, with three decimals. Print nothing else.",
        ],
        Program::GuessingGame => &[
            "Read the lowest and the highest number from one line of standard input, and then one answer a line.",
            "When only one number is left, announce it without asking. Stop after one game.",
        ],
        Program::Triforce => &["Read the size from standard input, print the picture, and stop."],
        Program::Translator => &[
            "Take four arguments: the text’s file, the glossary’s file, the sense order, and a file to write to.",
            "For each line of the text write two. Each gloss starts in the same column as its word.",
        ],
        Program::Crime => &[
            "Let one to three people play. Print each clue’s suspects and count, and each accusation with its outcome.",
            "Name the perpetrators when the game is over, and not before.",
        ],
    }
}

/// More than are shown, since an input that is a test must not be given away.
fn example_inputs(assignment: &Assignment) -> Vec<String> {
    let fixed: &[&str] = match assignment.program {
        Program::Clock => return [24, 25].into_iter().chain(28..60).map(|marbles| marbles.to_string()).collect(),
        Program::Triforce => return [2, 4].into_iter().chain(5..30).map(|size| size.to_string()).collect(),
        Program::Translator => return example_text(&assignment.glossary).into_iter().collect(),
        Program::Guesser => &["7 1 10 20\n8 -50 50 1000"],
        Program::GuessingGame => &["1 20 12", "-3 3 -3", "10 30 17"],
        Program::Crime => &["one game"],
    };
    fixed.iter().map(|&input| input.into()).collect()
}

/// Some heads of the teacher's own glossary, and a word that it does not have.
fn example_text(glossary: &str) -> Option<String> {
    let entries = glossary.lines().filter(|line| !line.starts_with('#'));
    let heads: Vec<&str> = entries.filter_map(|line| line.split_once([',', '\t'])).map(|(head, _)| head).collect();
    let chosen: Vec<&str> = heads.into_iter().step_by(2).take(4).collect();
    (!chosen.is_empty()).then(|| format!("{} xyz", chosen.join(" ")))
}

fn add_examples(assignment: &Assignment, sheet: &mut Sheet) {
    let program = assignment.program;
    if program == Program::Clock {
        let timeline = Timeline::new(Setup::nearest(24, Mechanism::default()));
        for minute in [4, 5, 60] {
            sheet.paragraph(format!("A clock of 24 marbles after {minute} minutes:"));
            sheet.listing(&timeline.snapshot(timeline.step_at(minute)).to_string());
        }
    }
    let is_test = |example: &Test| assignment.tests.iter().any(|test| test.label(program) == example.label(program));
    let examples = example_inputs(assignment).into_iter().map(|input| Test::new(&input, 0));
    for example in examples.filter(|example| !is_test(example)).take(MOST_EXAMPLES) {
        if program == Program::Guesser {
            sheet.paragraph("For this number1.txt:");
            sheet.listing(&example.input);
            sheet.paragraph("a C program prints this on Linux. Another library’s rand() gives other averages.");
        } else {
            sheet.paragraph(format!("For {}:", example.label(program)));
        }
        sheet.listing(&assignment.solution(&example));
    }
}

fn add_tests(assignment: &Assignment, sheet: &mut Sheet) {
    let named = |test: &Test, number: usize| format!("Test {number}, {}", counted(test.points.into(), "point"));
    let tests = assignment.tests.iter().zip(1..);
    match assignment.program {
        Program::Guesser => {
            for (test, number) in tests {
                sheet.paragraph(named(test, number) + ":");
                sheet.listing(&assignment.typed(test));
            }
        }
        Program::Translator => {
            sheet.paragraph("The glossary:");
            sheet.listing(&assignment.glossary);
            for (test, number) in tests {
                sheet.paragraph(format!("{}, in sense order {}:", named(test, number), test.sense_order()));
                sheet.listing(&test.input);
            }
        }
        program => sheet.list(tests.map(|(test, number)| format!("{}: {}", named(test, number), test.label(program)))),
    }
}
