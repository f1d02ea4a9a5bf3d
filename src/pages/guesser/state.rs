//! The experiments as they were typed, the settings, and which simulation is on show.

use crate::hooks::address::PageAddress;
use crate::hooks::code::{ReadsCode, WritesCode};
use crate::hooks::playback::{Command, Stepper};
use base::address::{AddressReader, fits_link};
use base::names::NamedVariant;
use base::params::Params;
use base::shared::Shared;
use exercises::guessing::{Experiment, Generator, LAB_INPUT, MAX_LINES, Midpoint};
use std::cell::Cell;
use strum::{IntoStaticStr, VariantArray};
use teaching::code::{Notation, Place};

const MOST_SIMULATIONS: i64 = 1_000_000_000;
const MOST_GUESSES: usize = 32;
pub const ROWS_PER_PAGE: usize = 50;
/// The private parameter that keeps cancelled experiments from starting again with a reload.
pub const CANCELLED: &str = "cancelled";

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Output,
    Table,
    Replay,
    Growth,
}

impl View {
    pub fn title(self) -> &'static str {
        match self {
            Self::Output => "Output",
            Self::Table => "Table",
            Self::Replay => "Replay",
            Self::Growth => "Growth",
        }
    }
}

/// An experiment, one of its simulations and one of that one's guesses, each from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub experiment: usize,
    pub simulation: usize,
    pub guess: Stepper,
    /// How far that guess has got, beside the code. At 0 it is at its first line.
    pub line: usize,
}

impl Position {
    pub fn at_experiment(experiment: usize) -> Self {
        Self { experiment, ..Self::default() }
    }

    pub fn at_simulation(self, simulation: usize) -> Self {
        Self { simulation, guess: Stepper::at(0), line: 0, ..self }
    }

    /// Past the last line of any simulation.
    pub fn at_end(self) -> Self {
        Self { guess: Stepper::at(MOST_GUESSES - 1), line: Place::LAST_LINE, ..self }
    }

    /// Only the first guess has a line before its `mid`, on which the secret is drawn.
    pub fn first_line(self) -> usize {
        self.guess.step.min(1)
    }

    /// The nearest position that these experiments have.
    pub fn within(self, experiments: &[Experiment]) -> Self {
        let experiment = self.experiment.min(experiments.len().saturating_sub(1));
        let last_simulation = experiments.get(experiment).map_or(0, |chosen| chosen.simulations() as usize - 1);
        Self { experiment, simulation: self.simulation.min(last_simulation), ..self }
    }
}

pub struct State {
    pub text: Shared<str>,
    pub generator: Generator,
    pub midpoint: Midpoint,
    pub view: View,
    pub code: Option<Notation>,
    /// It may lie past the end, so that a line that is half typed does not move the choice for good.
    pub wanted: Position,
    pub was_cancelled: Cell<bool>,
    pub problems: Vec<String>,
}

/// The code is there to be stepped through.
fn usual_view(code: Option<Notation>) -> View {
    if code.is_some() { View::Replay } else { View::Output }
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let text: Shared<str> = address.text("experiments").as_deref().unwrap_or(LAB_INPUT).into();
        let lines = text.lines().count().clamp(1, MAX_LINES) as i64;
        let (code, line) = (address.code(), address.code_line().unwrap_or(0));
        let mut index = |name: &str, most: i64| address.number(name, 1..=most).map_or(0, |number| number as usize - 1);
        Self {
            wanted: Position {
                experiment: index("experiment", lines),
                simulation: index("simulation", MOST_SIMULATIONS),
                guess: Stepper::at(index("guess", MOST_GUESSES as i64)),
                line,
            },
            generator: address.named("rand").unwrap_or(Generator::Glibc),
            midpoint: address.named("midpoint").unwrap_or(Midpoint::Down),
            view: address.named("view").unwrap_or(usual_view(code)),
            was_cancelled: address.flag(CANCELLED).into(),
            code,
            text,
            problems: address.problems,
        }
    }

    pub fn link(&self, shown: Position) -> PageAddress {
        let params = Params::default()
            .with("rand", &self.generator.name())
            .with("midpoint", &self.midpoint.name())
            .unless("view", &self.view.name(), usual_view(self.code).name())
            .with_code(self.code)
            .unless("experiment", &(shown.experiment + 1), "1")
            .unless("simulation", &(shown.simulation + 1), "1")
            .unless("guess", &(shown.guess.step + 1), "1")
            .with_code_line(self.code, shown.line.max(shown.first_line()), shown.first_line());
        PageAddress::of(params).with_text("experiments", &self.text, LAB_INPUT)
    }

    /// The checker's parameters for these experiments.
    pub fn check(&self) -> Params {
        let params = Params::default().with("program", &"guesser");
        if fits_link(&self.text) { params.with("input", &&*self.text) } else { params }
    }

    pub fn show(&mut self, view: View) {
        self.view = view;
        self.wanted.guess.is_playing = false;
    }

    pub fn show_code(&mut self, code: Option<Notation>) {
        if self.code.is_none() {
            self.show(usual_view(code));
        }
        self.code = code;
    }

    /// Says whether the key meant anything. In a replay, the playback bar has the keys.
    pub fn press(&mut self, key: &str, experiments: &[Experiment]) -> bool {
        let stride = match self.view {
            View::Output => 1,
            View::Table => ROWS_PER_PAGE,
            View::Replay | View::Growth => return false,
        };
        let shown = self.wanted.within(experiments).experiment;
        let next = match Command::of_key(key) {
            Some(Command::Back) => shown.saturating_sub(stride),
            Some(Command::Forward) => shown + stride,
            _ => return false,
        };
        self.wanted = Position::at_experiment(next).within(experiments);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, PageAddress, Position, State, View};
    use exercises::guessing::{Experiment, Input};

    fn experiments(text: &str) -> Vec<Experiment> {
        Input::read(text).unwrap().experiments
    }

    #[test]
    fn the_link_gives_back_what_was_opened() {
        let query = "rand=musl&midpoint=up&view=replay&experiment=2&simulation=3&guess=4&experiments=1+1+9+9%0A2+1+9+9";
        let state = State::open(AddressReader::of_query(query));
        let PageAddress { params, .. } = state.link(state.wanted);
        assert_eq!(params.to_string(), query);
    }

    #[test]
    fn the_arrows_stop_at_the_last_experiment() {
        let mut state = State::open(AddressReader::of_query(""));
        let two = experiments("1 1 9 9\n2 1 9 9");
        for key in ["PageDown", "PageDown", "PageDown", "PageUp"] {
            assert!(state.press(key, &two));
        }
        assert_eq!(state.wanted.experiment, 0);
    }

    #[test]
    fn a_position_past_the_end_shows_the_last_simulation_of_the_last_experiment() {
        let shown = Position::at_experiment(5).at_simulation(99).within(&experiments("1 1 9 9\n2 1 9 3"));
        assert_eq!(shown, Position::at_experiment(1).at_simulation(2));
    }

    #[test]
    fn the_code_opens_the_replay_unless_the_address_names_a_view() {
        for query in
            ["rand=glibc&midpoint=down&code=rust&guess=2&line=3", "rand=glibc&midpoint=down&view=output&code=pseudo"]
        {
            let state = State::open(AddressReader::of_query(query));
            assert_eq!(state.view == View::Replay, !query.contains("view"));
            assert_eq!(state.link(state.wanted).params.to_string(), query);
        }
    }
}
