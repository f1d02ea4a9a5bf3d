//! One input of an assignment, and what it is worth.

use super::game::Round;
use crate::model::InputError;
use crate::model::art::Triforce;
use crate::model::check::Program;
use crate::model::clock::{Mechanism, Setup};
use crate::model::guessing::{Experiment, Input};
use crate::model::text::{counted, grouped, quoted};
use crate::model::translator::SenseOrder;
use serde::{Deserialize, Serialize};

/// The file in which the guesser finds its experiments.
pub const EXPERIMENTS_FILE: &str = "number1.txt";
/// The file in which the translator finds its text.
pub const TEXT_FILE: &str = "text.txt";
/// The file in which the translator finds its glossary.
pub const GLOSSARY_FILE: &str = "glossary.txt";

/// A wrong output is compared with some hundreds of theories, each of which runs the experiments.
const MAX_SIMULATIONS: u64 = 1_000_000;
const MAX_INPUT_BYTES: usize = 32 * 1024;

/// One input of an assignment, and what it is worth.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Test {
    /// The marbles, the experiments, the range with its secret, the size, the text, or which game to play.
    pub input: String,
    /// The translator's sense order. Empty means `1`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub order: String,
    /// What a right or plausible output earns.
    pub points: u32,
}

/// A text with a file name, such as one that a program is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextFile {
    /// Its name.
    pub name: String,
    /// What is in it.
    pub text: String,
}

impl TextFile {
    pub(super) fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: format!("{}\n", text.trim_end()) }
    }
}

impl Test {
    /// A test with this input.
    pub fn new(input: &str, points: u32) -> Self {
        Self { input: input.into(), order: String::new(), points }
    }

    /// The sense order, or the default in place of one that cannot be read.
    pub fn sense_order(&self) -> SenseOrder {
        self.order.parse().unwrap_or_default()
    }

    pub(super) fn experiments(&self) -> Vec<Experiment> {
        Input::read(&self.input).map(|input| input.experiments).unwrap_or_default()
    }

    /// What the program reads, with its numbers as a C program expects them; or why there is no such input.
    ///
    /// # Errors
    ///
    /// If the input is over 32 KB, or is not one that this program takes.
    pub fn typed(&self, program: Program) -> Result<String, InputError> {
        if self.input.len() > MAX_INPUT_BYTES {
            return Err(InputError::new("An input may have at most 32 KB."));
        }
        match program {
            Program::Clock => Ok(Setup::parse(&self.input, Mechanism::default())?.marbles().to_string()),
            Program::Triforce => Ok(self.input.parse::<Triforce>()?.size().to_string()),
            Program::GuessingGame => Ok(self.input.parse::<Round>()?.typed_range()),
            Program::Guesser => typed_experiments(&self.input),
            Program::Translator | Program::Crime if self.input.trim().is_empty() => {
                Err(InputError::new("It is empty."))
            }
            Program::Translator | Program::Crime => {
                self.order.parse::<SenseOrder>()?;
                Ok(self.input.trim_end().into())
            }
        }
    }

    /// A few words that name it.
    pub(super) fn label(&self, program: Program) -> String {
        let Ok(typed) = self.typed(program) else { return quoted(&self.input) };
        match program {
            Program::Clock => format!("{} marbles", grouped(typed)),
            Program::Triforce => format!("size {typed}"),
            Program::GuessingGame => self.input.parse::<Round>().map_or(typed, |round| round.to_string()),
            Program::Guesser => {
                let first = typed.lines().next().unwrap_or_default();
                match typed.lines().count() {
                    1 => format!("the experiment {first}"),
                    count => format!("{}, from {first}", counted(count as u64, "experiment")),
                }
            }
            Program::Translator => {
                format!("{} in sense order {}", quoted(&typed.replace('\n', " ")), self.sense_order())
            }
            Program::Crime => typed,
        }
    }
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
