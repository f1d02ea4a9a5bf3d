//! The state's form in the address, and the players' names in storage.

use super::state::{State, new_case};
use crate::browser::params::Params;
use crate::browser::storage;
use crate::old_widgets::{AddressReader, Link, Stepper};
use common_programs::model::InputError;
use common_programs::model::crime::*;
use common_programs::model::names::NamedVariant;
use common_programs::model::text::whole_number;

const NAMES_KEY: &str = "crime";
const NAME_PARAMS: [&str; MAX_SEATS] = ["name1", "name2", "name3"];
const MAX_NAME_CHARACTERS: usize = 20;
const MARK_LETTERS: [(Mark, char); 3] = [(Mark::Unsure, 'u'), (Mark::Innocent, 'i'), (Mark::Guilty, 'g')];

fn checked_name(text: &str) -> Result<String, InputError> {
    let is_short = text.chars().count() <= MAX_NAME_CHARACTERS;
    is_short.then(|| text.trim().to_owned()).ok_or_else(|| InputError::new("A name may have at most 20 characters."))
}

fn read_notebook(text: &str) -> Result<Notebook, InputError> {
    let marks: Option<Vec<Mark>> = text
        .chars()
        .map(|letter| MARK_LETTERS.iter().find(|(_, known)| *known == letter).map(|(mark, _)| *mark))
        .collect();
    marks
        .and_then(|marks| marks.try_into().ok())
        .ok_or_else(|| InputError::new("It must be seven letters, each u, i or g."))
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let case = address.number("case", 0..=i64::MAX).map_or_else(new_case, |case| case as u64);
        let seated = address.read("players", |text| {
            Game::new(case, &text.split(',').map(Player::from_name).collect::<Result<Vec<_>, _>>()?)
        });
        let mut game = seated.unwrap_or_else(|| Game::solo(case));
        address.read("moves", |text| text.split_terminator(',').try_for_each(|next| game.play(next.parse()?)));
        let mut earlier_wins = [0; MAX_SEATS];
        address.read("score", |text| {
            text.split(',')
                .zip(&mut earlier_wins)
                .try_for_each(|(text, wins)| whole_number(text, "A score", 0..=9999).map(|read| *wins = read))
        });
        let stored = Params::parse(&storage::get(NAMES_KEY).unwrap_or_default());
        let review =
            address.number("review", 1..=game.evidence().clues().count() as i64).filter(|_| game.outcome().is_some());
        Self {
            names: NAME_PARAMS.map(|name| {
                address.read(name, checked_name).or(stored.get(name).map(String::from)).unwrap_or_default()
            }),
            notebook: address.read("notes", read_notebook).unwrap_or_default(),
            shows_trios: address.flag("trios"),
            is_reviewing: review.is_some(),
            review: Stepper::at(review.map_or(0, |clue| clue as usize - 1)),
            game,
            earlier_wins,
            picked: Vec::new(),
            accuser: None,
            is_asking_who: false,
            shows_hint: false,
            inspected: None,
            is_seating: false,
            problems: address.problems,
            refusal: Vec::new(),
        }
    }

    pub fn link(&self) -> Link {
        let params = Params::default()
            .with("players", &joined(self.game.players().iter().map(|player| player.name().into())))
            .with("case", &self.game.case())
            .unless("moves", &joined(self.game.moves().iter().map(Move::to_string)), "")
            .unless(
                "notes",
                &self.notebook.iter().map(|&mark| MARK_LETTERS[mark as usize].1).collect::<String>(),
                "uuuuuuu",
            )
            .unless("score", &joined(self.earlier_wins.iter().map(i64::to_string)), "0,0,0")
            .flag("trios", self.shows_trios)
            .unless("review", &if self.is_reviewing { self.review.step + 1 } else { 0 }, "0");
        Link { writes_at_once: self.problems.is_empty(), ..Link::of(self.with_names(params)) }
    }

    fn with_names(&self, params: Params) -> Params {
        NAME_PARAMS.iter().zip(&self.names).fold(params, |params, (param, name)| params.unless(param, name, ""))
    }

    pub fn rename(&mut self, seat: usize, text: &str) -> Result<(), InputError> {
        self.names[seat] = checked_name(text)?;
        storage::set(NAMES_KEY, &self.with_names(Params::default().with("v", &1)).to_string());
        Ok(())
    }
}
