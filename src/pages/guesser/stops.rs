//! Where a replay can stop, and the way from one stop to the next.

use super::state::Position;
use crate::hooks::playback::{Command, Stepper};
use teaching::code::Place;
use teaching::code::guesser::Guesser;

/// The stops of one simulation: its guesses, or with the code on show, the lines of each.
pub struct Stops {
    places: Vec<Place>,
}

impl Stops {
    pub fn new(guesses: usize, by_line: bool) -> Self {
        let by_guess = || (0..guesses.max(1)).map(|guess| Place::new(guess, 0)).collect();
        Self { places: if by_line { Guesser::places(guesses) } else { by_guess() } }
    }

    pub fn last(&self) -> usize {
        self.places.len() - 1
    }

    pub fn index_of(&self, position: Position) -> usize {
        let line = position.line.max(position.first_line());
        Place::new(position.guess.step, line).index_among(&self.places)
    }

    pub fn place_of(&self, position: Position) -> Place {
        self.places[self.index_of(position)]
    }

    fn moved(&self, position: Position, stepper: Stepper) -> Position {
        let Place { round, line, .. } = self.places[stepper.step];
        Position { guess: Stepper { step: round, ..stepper }, line, ..position }
    }

    fn stepper(&self, position: Position) -> Stepper {
        Stepper { step: self.index_of(position), ..position.guess }
    }

    pub fn after_tick(&self, position: Position) -> Position {
        self.moved(position, self.stepper(position).after_tick(self.last()))
    }

    /// A step past either end of a simulation leads into the one beside it, so that a clicker is enough.
    pub fn after(&self, position: Position, command: Command, simulations: usize) -> Position {
        let stepper = self.stepper(position);
        match command {
            Command::Forward if stepper.step == self.last() && position.simulation + 1 < simulations => {
                position.at_simulation(position.simulation + 1)
            }
            Command::Back if stepper.step == 0 && position.simulation > 0 => {
                position.at_simulation(position.simulation - 1).at_end()
            }
            _ => self.moved(position, stepper.after(command, self.last())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Command, Place, Position, Stepper, Stops};

    #[test]
    fn stepping_leads_from_one_simulation_into_the_next_and_back() {
        let (five, seven) = (Stops::new(5, false), Stops::new(7, false));
        let at_end = Position { guess: Stepper::at(4), ..Position::default() };
        let next = five.after(at_end, Command::Forward, 2);
        assert_eq!(next, at_end.at_simulation(1));
        let before_end = five.after(seven.after(next, Command::Back, 2), Command::Back, 2);
        assert_eq!(before_end, Position { guess: Stepper::at(3), ..at_end });
        assert_eq!(five.after(at_end, Command::Forward, 1), at_end);
    }

    #[test]
    fn beside_the_code_each_guess_has_three_lines() {
        let stops = Stops::new(2, true);
        let forward = |position: &Position| Some(stops.after(*position, Command::Forward, 2));
        let walk: Vec<Position> = std::iter::successors(Some(Position::default()), forward).take(8).collect();
        let places: Vec<_> =
            walk.iter().map(|&position| stops.place_of(position)).map(|at| (at.round, at.line)).collect();
        assert_eq!(places, [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (0, 0)]);
        assert_eq!(stops.place_of(stops.after(walk[7], Command::Back, 2)), Place::new(1, 3));
    }
}
