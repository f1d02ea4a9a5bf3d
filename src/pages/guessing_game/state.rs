use crate::browser::params::Params;
use crate::browser::random_seed;
use crate::old_widgets::{AddressReader, Command, Link, key_command};
use common_programs::model::InputError;
use common_programs::model::guessing::{Answer, Game, Range, Stage, SwappedGame};
use common_programs::model::names::NamedVariant;
use common_programs::model::text::whole_number;

const DEFAULT_BOUNDS: [i64; 2] = [1, 100];

pub struct State {
    /// As they were typed, in either order.
    pub bounds: [i64; 2],
    pub game: Game,
    /// The answer that was refused, for as long as it has not been taken back.
    pub clash: Option<InputError>,
    /// The answers that were taken back, the latest last, so that a clicker can step through a game both ways.
    undone: Vec<Answer>,
    pub is_swapped: bool,
    pub swapped: SwappedGame,
    seed: u64,
    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let bounds = [0, 1]
            .map(|index| address.number(["min", "max"][index], i64::MIN..=i64::MAX).unwrap_or(DEFAULT_BOUNDS[index]));
        let range = Range::between(bounds[0], bounds[1]);
        let seed = address.number("seed", 0..=u32::MAX.into()).map_or_else(|| random_seed().into(), |seed| seed as u64);
        let (mut game, mut swapped) = (Game::new(range), SwappedGame::new(range, seed));
        address.read("answers", |text| {
            text.chars().try_for_each(|letter| game.answer(Answer::from_name(&letter.to_string())?))
        });
        address.read("guesses", |text| text.split_terminator(',').try_for_each(|guess| swapped.guess(guess).map(drop)));
        Self {
            bounds,
            game,
            clash: None,
            undone: Vec::new(),
            is_swapped: address.flag("swap"),
            swapped,
            seed,
            problems: address.problems,
        }
    }

    pub fn link(&self) -> Link {
        let params = Params::default().with("min", &self.bounds[0]).with("max", &self.bounds[1]);
        let guesses: Vec<String> = self.swapped.steps().iter().map(|step| step.guess.to_string()).collect();
        Link::of(match self.is_swapped {
            true => params.with("swap", &1).with("seed", &self.seed).unless("guesses", &guesses.join(","), ""),
            false => params.unless(
                "answers",
                &self.game.steps().iter().map(|step| step.answer.name()).collect::<String>(),
                "",
            ),
        })
    }

    pub fn type_bound(&mut self, index: usize, text: &str) -> Result<(), InputError> {
        self.bounds[index] = whole_number(text, "A bound", i64::MIN..=i64::MAX)?;
        self.restart();
        Ok(())
    }

    pub fn restart(&mut self) {
        let range = Range::between(self.bounds[0], self.bounds[1]);
        self.seed = random_seed().into();
        self.undone.clear();
        self.game = Game::new(range);
        self.swapped = SwappedGame::new(range, self.seed);
        self.clash = None;
    }

    pub fn answer(&mut self, answer: Answer) {
        if matches!(self.game.stage(), Stage::Asking(_)) {
            self.clash = self.game.answer(answer).err();
            if self.undone.pop() != Some(answer) {
                self.undone.clear();
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        if self.is_swapped {
            !self.swapped.steps().is_empty()
        } else {
            self.clash.is_some() || !self.game.steps().is_empty()
        }
    }

    pub fn undo(&mut self) {
        if self.is_swapped {
            self.swapped.undo();
        } else if self.clash.take().is_none() {
            self.undone.extend(self.game.steps().last().map(|last| last.answer));
            self.game.undo();
        }
    }

    /// Says whether the key meant anything.
    pub fn press(&mut self, key: &str) -> bool {
        match (Answer::from_name(key), key_command(key)) {
            (Ok(answer), _) if !self.is_swapped => self.answer(answer),
            (_, Some(Command::Forward)) if !self.is_swapped => {
                if let Some(&answer) = self.undone.last() {
                    self.answer(answer);
                }
            }
            (_, Some(Command::Restart)) => {
                while self.can_undo() {
                    self.undo();
                }
            }
            (_, command) if key == "u" || command == Some(Command::Back) => self.undo(),
            _ => return false,
        }
        true
    }
}
