use crate::browser::params::Params;
use crate::old_widgets::{AddressReader, Command, Link, Shared, Stepper, key_command};
use common_programs::model::InputError;
use common_programs::model::guessing::{Experiment, Generator, Input, LAB_INPUT, MAX_LINES, Midpoint};
use common_programs::model::names::NamedVariant;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Output,
    Table,
    Replay,
    Growth,
}

pub struct State {
    pub text: Shared<str>,
    /// Empty while a long text is being read.
    pub input: Shared<Input>,
    pub generator: Generator,
    pub midpoint: Midpoint,
    pub view: View,
    /// From 0. They may lie past the end, so that a line that is half typed does not move the choice for good.
    wanted_experiment: usize,
    wanted_simulation: usize,
    pub replay: Stepper,

    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let text: Shared<str> = address.text("experiments").as_deref().unwrap_or(LAB_INPUT).into();
        let lines = text.lines().count().clamp(1, MAX_LINES) as i64;
        let mut index = |name: &str, most: i64| address.number(name, 1..=most).map_or(0, |number| number as usize - 1);
        Self {
            wanted_experiment: index("experiment", lines),
            wanted_simulation: index("simulation", 1_000_000_000),
            replay: Stepper::at(index("guess", 32)),
            generator: address.named("rand").unwrap_or(Generator::Glibc),
            midpoint: address.named("midpoint").unwrap_or(Midpoint::Down),
            view: address.named("view").unwrap_or(View::Output),
            text,
            input: Shared(Input::default().into()),
            problems: address.problems,
        }
    }

    pub fn link(&self) -> Link {
        let params = Params::default()
            .with("rand", &self.generator.name())
            .with("midpoint", &self.midpoint.name())
            .unless("view", &self.view.name(), "output")
            .unless("experiment", &(self.experiment() + 1), "1")
            .unless("simulation", &(self.simulation() + 1), "1")
            .unless("guess", &(self.replay.step + 1), "1");
        Link::of(params).with_text("experiments", &self.text, LAB_INPUT)
    }

    pub fn set_input(&mut self, read: Result<Input, InputError>) {
        let input = read.unwrap_or_else(|error| {
            let mut refused = Input::default();
            refused.problems.push(error.to_string());
            refused
        });
        self.input = Shared(input.into());
    }

    pub fn experiment(&self) -> usize {
        self.wanted_experiment.min(self.input.experiments.len().saturating_sub(1))
    }

    pub fn simulation(&self) -> usize {
        self.wanted_simulation.min(self.chosen().map_or(0, |experiment| experiment.simulations() as usize - 1))
    }

    pub fn chosen(&self) -> Option<Experiment> {
        self.input.experiments.get(self.experiment()).copied()
    }

    /// Says whether the key meant anything. In a replay, the playback bar has the keys.
    pub fn press(&mut self, key: &str) -> bool {
        match key_command(key).filter(|_| self.view == View::Output) {
            Some(Command::Back) => self.choose(self.experiment().saturating_sub(1)),
            Some(Command::Forward) => {
                self.choose((self.experiment() + 1).min(self.input.experiments.len().saturating_sub(1)))
            }
            _ => return false,
        }
        true
    }

    pub fn choose(&mut self, experiment: usize) {
        self.wanted_experiment = experiment;
        self.choose_simulation(0);
    }

    pub fn choose_simulation(&mut self, simulation: usize) {
        self.wanted_simulation = simulation;
        self.replay = Stepper::at(0);
    }
}
