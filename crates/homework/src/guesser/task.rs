//! The task of the number guesser: its words, its tests and its papers.

use super::{Guesser, experiments_of};
use crate::assignment::{Assignment, Dice, EXPERIMENTS_FILE, Sheet, Test, TextFile, handout};
use crate::check::{CauseKind, Role, Variant};
use crate::exercise::{Assignable, Choice, Printable, Task, WrongExample};
use base::names::NamedVariant;
use base::text::counted;
use base::{InputError, Resumable};
use exercises::guessing::{Experiment, Generator, Input, Lab, Midpoint};
use rand::RngExt;

/// A wrong output is compared with some hundreds of theories, each of which runs the experiments.
const MAX_SIMULATIONS: u64 = 1_000_000;

const TASK: Task = Task {
    title: "The number guesser",
    short_title: "Guesser",
    route: "guesser",
    story: &[
        "How many guesses does binary search need on average? Find out by experiment. An experiment has a seed, a \
         lowest and a highest number, and a number of simulations.",
        "Seed the generator once for each experiment. In each simulation draw the secret min + rand() % (max - min + \
         1), and search for it: guess the middle of what is left, rounded down, and move a bound past the guess. \
         Count every guess, the correct one too.",
    ],
    duties: &["Read the file number1.txt. Each line is an experiment: seed, min, max and simulations."],
    format: "Print one line for each, worded exactly as in the example, with three decimals. Print nothing else.",
    mistakes: &[
        (CauseKind::Format, "The line is worded otherwise"),
        (CauseKind::DebugLines, "Extra lines are printed"),
        (CauseKind::LastGuess, "The correct guess is not counted"),
        (CauseKind::ExtraGuess, "One guess too many is counted"),
        (CauseKind::IntegerDivision, "The division drops the decimals"),
        (CauseKind::TotalKept, "The total is not reset"),
        (CauseKind::NoSeed, "The seed is not used"),
        (CauseKind::Reseed, "The generator is seeded too often"),
        (CauseKind::RangeShort, "The range is one value short"),
        (CauseKind::EndlessLoop, "The search never ends"),
        (CauseKind::Crash, "The program crashes"),
    ],
    choices: &[
        Choice {
            variant: Variant::OtherMidpoint,
            title: "The midpoint may round otherwise",
            permission: "You may also round the midpoint up, or towards zero.",
            rule: "Round the midpoint down, also below zero.",
        },
        Choice {
            variant: Variant::Scaled,
            title: "The secret may be scaled",
            permission: "You may also scale rand() / (RAND_MAX + 1.0) to the range.",
            rule: "Draw the secret with a remainder, not by scaling.",
        },
        Choice {
            variant: Variant::Float,
            title: "The average may be a float",
            permission: "The average may be a float or a double.",
            rule: "Work out the average as a double.",
        },
    ],
    roles: &[Role::Noise, Role::Average],
    glossary: None,
    heeds_language: true,
    input_label: "Experiments",
    input_hint: "such as 122 1 100 1000",
    test_label: "Experiments",
    test_width: None,
    wrong_example: WrongExample {
        input: "121 1 100 100\n122 1 100 1000\n",
        glossary: "",
        output: "Seed: 121, min: 1, max: 100, average number of guesses: 4.810.\n\
                 Seed: 122, min: 1, max: 100, average number of guesses: 4.807.\n",
    },
};

impl Assignable for Guesser {
    fn task(&self) -> &'static Task {
        &TASK
    }

    /// The lab's seven experiments, then ranges so small that one value more or less moves any generator's mean.
    fn standard_tests(&self) -> Vec<Test> {
        vec![
            Test::new("121 1 100 100\n122 1 100 1000", 3),
            Test::new("123 1 100 10000\n123 2 101 10000\n123 -49 50 10000", 3),
            Test::new("124 1 1000 10000\n125 1 10000 10000", 2),
            Test::new("126 1 4 1000\n127 -9 -7 1000", 2),
        ]
    }

    /// The same experiments with other seeds, twice over. In two lines, Python's averages can match those of a C
    /// program's mistake by chance.
    fn twin_input(&self, assignment: &Assignment, test: &Test, dice: &mut Dice) -> Option<String> {
        let reseeded = |line: &str| Some(format!("{} {}", dice.random_range(1000..30_000), line.split_once(' ')?.1));
        let typed = assignment.typed(test);
        Some(typed.lines().chain(typed.lines()).filter_map(reseeded).collect::<Vec<_>>().join("\n"))
    }

    fn typed(&self, test: &Test) -> Result<String, InputError> {
        typed_experiments(&test.input)
    }

    fn label(&self, _: &Test, typed: &str) -> String {
        let first = typed.lines().next().unwrap_or_default();
        match typed.lines().count() {
            1 => format!("the experiment {first}"),
            count => format!("{}, from {first}", counted(count as u64, "experiment")),
        }
    }

    fn run_files(&self, assignment: &Assignment, test: &Test) -> Vec<TextFile> {
        vec![TextFile::new(EXPERIMENTS_FILE, &assignment.typed(test))]
    }

    fn input_files(&self, assignment: &Assignment, test: &Test) -> Vec<TextFile> {
        self.run_files(assignment, test)
    }

    fn advice_on_silence(&self) -> Option<String> {
        Some(format!("If it never prints anything: {}", super::theory::ENDLESS_LOOP.explanation))
    }
}

impl Printable for Guesser {
    fn solution(&self, _: &Assignment, test: &Test) -> Option<String> {
        Some(averages(test, Generator::Glibc))
    }

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet) {
        for example in handout::examples(assignment, ["7 1 10 20\n8 -50 50 1000"]) {
            sheet.paragraph("For this number1.txt:");
            sheet.listing(&example.input);
            sheet.paragraph("a C program prints this on Linux. Another library’s rand() gives other averages.");
            sheet.listing(&assignment.solution(&example));
        }
    }

    fn write_tests(&self, assignment: &Assignment, sheet: &mut Sheet) {
        for (heading, test) in handout::headed_tests(assignment) {
            sheet.paragraph(heading + ":");
            sheet.listing(&assignment.typed(test));
        }
    }

    fn write_key(&self, _: &Assignment, test: &Test, sheet: &mut Sheet) {
        for generator in Generator::all().filter(|&generator| generator != Generator::Uniform) {
            sheet.paragraph(format!("With rand() on {}:", generator.title()));
            sheet.listing(&averages(test, generator));
        }
    }
}

fn averages(test: &Test, generator: Generator) -> String {
    Lab::new(experiments_of(test), generator, Midpoint::Down).finish().to_text()
}

fn typed_experiments(text: &str) -> Result<String, InputError> {
    let Input { experiments, problems, .. } = Input::read(text)?;
    let simulations: u64 = experiments.iter().map(|experiment| u64::from(experiment.simulations())).sum();
    if let Some(problem) = problems.first() {
        return Err(InputError::new(problem));
    } else if experiments.is_empty() {
        return Err(InputError::new("Enter an experiment, such as 122 1 100 1000."));
    } else if simulations > MAX_SIMULATIONS {
        return Err(InputError::new("A test may have at most 1,000,000 simulations in all."));
    }
    let line = |experiment: &Experiment| {
        let range = experiment.range();
        format!("{} {} {} {}", experiment.seed(), range.lo(), range.hi(), experiment.simulations())
    };
    Ok(experiments.iter().map(line).collect::<Vec<_>>().join("\n"))
}
