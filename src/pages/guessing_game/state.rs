//! The two games, the way back and forward through each, and their form in the address.

use crate::hooks::address::PageAddress;
use crate::hooks::code::{ReadsCode, WritesCode};
use crate::hooks::playback::Command;
use crate::hooks::replaced_games::ReplacedGames;
use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::text::joined;
use exercises::guessing::{Answer, Game, Range, Stage, SwappedGame};
use teaching::code::{Notation, Trace, game};

/// As they were typed, in either order.
#[derive(Clone, Copy, PartialEq)]
pub struct Bounds {
    pub from: i64,
    pub to: i64,
}

impl Bounds {
    const DEFAULT: Self = Self { from: 1, to: 100 };

    pub fn range(self) -> Range {
        Range::between(self.from, self.to)
    }
}

pub struct State {
    pub bounds: Bounds,
    pub is_swapped: bool,
    pub game: Game,
    /// The answer that was refused, for as long as it has not been taken back.
    pub clash: Option<InputError>,
    /// What was taken back, the latest last, so that a clicker can step through a game both ways.
    undone_answers: Vec<Answer>,
    pub swapped: SwappedGame,
    pub seed: u32,
    undone_guesses: Vec<i64>,
    pub code: Option<Notation>,
    pub replaced: ReplacedGames,
    pub problems: Vec<String>,
}

impl State {
    /// `new_seed` counts where the address has none.
    pub fn open(mut address: AddressReader, new_seed: u32) -> Self {
        let bounds = Bounds {
            from: address.number("min", i64::MIN..=i64::MAX).unwrap_or(Bounds::DEFAULT.from),
            to: address.number("max", i64::MIN..=i64::MAX).unwrap_or(Bounds::DEFAULT.to),
        };
        let seed = address.number("seed", 0..=u32::MAX.into()).map_or(new_seed, |seed| seed as u32);
        let mut game = Game::new(bounds.range());
        let mut swapped = SwappedGame::new(bounds.range(), seed.into());
        address.read("answers", |text| text.chars().try_for_each(|letter| game.answer(read_answer(letter)?)));
        address.read("guesses", |text| text.split_terminator(',').try_for_each(|guess| swapped.guess(guess).map(drop)));
        let undone_answers = address.read("undone-answers", |text| text.chars().map(read_answer).collect());
        let undone_guesses = address.text("undone-guesses").unwrap_or_default();
        Self {
            bounds,
            is_swapped: address.flag("swap"),
            game,
            clash: None,
            undone_answers: undone_answers.unwrap_or_default(),
            swapped,
            seed,
            undone_guesses: undone_guesses.split(',').filter_map(|guess| guess.parse().ok()).collect(),
            code: address.code(),
            replaced: ReplacedGames::open(&address),
            problems: address.problems,
        }
    }

    /// A link shows the game on screen. The other game and the ways forward are kept for a reload.
    pub fn link(&self) -> PageAddress {
        let shown: &[&str] =
            if self.is_swapped { &["min", "max", "swap", "seed", "guesses"] } else { &["min", "max", "answers"] };
        let mut link = PageAddress::of(self.params().only(shown).with_code(self.code));
        let unshown = ["seed", "guesses", "answers", "undone-answers", "undone-guesses"];
        link.private = self.replaced.write(self.params().only(&unshown));
        link.writes_at_once = self.is_swapped && self.problems.is_empty();
        link
    }

    fn params(&self) -> Params {
        let answers: Vec<Answer> = self.game.steps().iter().map(|step| step.answer).collect();
        let guesses: Vec<i64> = self.swapped.steps().iter().map(|step| step.guess).collect();
        Params::default()
            .with("min", &self.bounds.from)
            .with("max", &self.bounds.to)
            .flag("swap", self.is_swapped)
            .with("seed", &self.seed)
            .unless("answers", &letters(&answers), "")
            .unless("guesses", &joined(&guesses, ","), "")
            .unless("undone-answers", &letters(&self.undone_answers), "")
            .unless("undone-guesses", &joined(&self.undone_guesses, ","), "")
    }

    /// Both games, unless nothing has been played in either.
    fn worth_keeping(&self) -> Option<Params> {
        let answers = self.game.steps().len() + self.undone_answers.len();
        let guesses = self.swapped.steps().len() + self.undone_guesses.len();
        (answers + guesses > 0).then(|| self.params())
    }

    pub fn set_bounds(&mut self, bounds: Bounds, seed: u32) {
        if bounds != self.bounds {
            self.start(bounds, seed);
        }
    }

    pub fn restart(&mut self, seed: u32) {
        self.start(self.bounds, seed);
    }

    fn start(&mut self, bounds: Bounds, seed: u32) {
        if let Some(games) = self.worth_keeping() {
            self.replaced.put(games);
        }
        self.bounds = bounds;
        self.game = Game::new(bounds.range());
        self.clash = None;
        self.undone_answers.clear();
        self.seed = seed;
        self.swapped = SwappedGame::new(bounds.range(), seed.into());
        self.undone_guesses.clear();
    }

    pub fn go_to_last_game(&mut self) {
        if let Some(params) = self.replaced.exchange(self.worth_keeping()) {
            let replaced = std::mem::take(&mut self.replaced);
            *self = Self { replaced, code: self.code, ..Self::open(AddressReader::of(params), self.seed) };
        }
    }

    pub fn answer(&mut self, answer: Answer) {
        if !matches!(self.game.stage(), Stage::Asking(_)) {
            return;
        }
        let before = self.params();
        self.clash = self.game.answer(answer).err();
        if self.clash.is_none() && drop_way_forward(&mut self.undone_answers, answer) {
            self.replaced.put(before);
        }
    }

    pub fn guess(&mut self, text: &str) -> Result<(), InputError> {
        let before = self.params();
        self.swapped.guess(text)?;
        if self.swapped.steps().last().is_some_and(|step| drop_way_forward(&mut self.undone_guesses, step.guess)) {
            self.replaced.put(before);
        }
        Ok(())
    }

    /// The program of the game on screen, unless the code is hidden.
    pub fn trace(&self) -> Option<Trace> {
        self.code.map(|_| match self.clash {
            _ if self.is_swapped => game::answering(&self.swapped),
            Some(_) => game::contradicted(&self.game),
            None => game::asking(&self.game),
        })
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
            self.undone_guesses.extend(self.swapped.steps().last().map(|last| last.guess));
            self.swapped.undo();
        } else if self.clash.take().is_none() {
            self.undone_answers.extend(self.game.steps().last().map(|last| last.answer));
            self.game.undo();
        }
    }

    pub fn can_redo(&self) -> bool {
        if self.is_swapped { !self.undone_guesses.is_empty() } else { !self.undone_answers.is_empty() }
    }

    pub fn redo(&mut self) {
        if self.is_swapped {
            if let Some(guess) = self.undone_guesses.last() {
                // It was accepted before.
                let _ = self.guess(&guess.to_string());
            }
        } else if let Some(&answer) = self.undone_answers.last() {
            self.answer(answer);
        }
    }

    /// Says whether the key meant anything.
    pub fn press(&mut self, key: &str) -> bool {
        let command = if key == "u" { Some(Command::Back) } else { Command::of_key(key) };
        match (Answer::from_name(key), command) {
            (Ok(answer), _) if !self.is_swapped => self.answer(answer),
            (_, Some(Command::Back)) => self.undo(),
            (_, Some(Command::Forward)) => self.redo(),
            (_, Some(Command::Restart)) => {
                while self.can_undo() {
                    self.undo();
                }
            }
            _ => return false,
        }
        true
    }
}

/// Takes the move off those that Redo would make. If Redo had another in mind, it drops them all and returns `true`.
fn drop_way_forward<Move: PartialEq>(undone: &mut Vec<Move>, made: Move) -> bool {
    let is_elsewhere = undone.pop().is_some_and(|next| next != made);
    if is_elsewhere {
        undone.clear();
    }
    is_elsewhere
}

fn read_answer(letter: char) -> Result<Answer, InputError> {
    Answer::from_name(&letter.to_string())
}

fn letters(answers: &[Answer]) -> String {
    answers.iter().map(|answer| answer.name()).collect()
}
