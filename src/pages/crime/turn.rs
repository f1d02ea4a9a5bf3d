//! What has been chosen since the last move.

use base::address::AddressReader;
use base::params::Params;
use exercises::crime::{Game, MAX_SEATS, Suspect, Trio};

pub const ACCUSED: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Turn {
    /// In the order in which they were picked.
    pub picked: Vec<Suspect>,
    pub accuser: Option<usize>,
    /// Accuse was pressed before a seat was chosen.
    pub is_asking_who: bool,
    pub shows_hint: bool,
    /// The trio whose reason is on show.
    pub inspected: Option<Trio>,
}

pub fn suspect_of(letter: &str) -> Option<Suspect> {
    Suspect::all().find(|suspect| letter == suspect.letter().to_string())
}

impl Turn {
    pub fn read(address: &mut AddressReader, game: &Game) -> Self {
        let accuser = address.number("accuser", 1..=MAX_SEATS as i64).map(|number| number as usize - 1);
        let mut turn = Self {
            accuser: accuser.filter(|seat| game.people_in().contains(seat)),
            shows_hint: address.flag("hint"),
            inspected: address.read("why", str::parse),
            ..Self::default()
        };
        for suspect in address.text("picked").unwrap_or_default().split(',').filter_map(suspect_of) {
            turn.pick(suspect);
        }
        turn.is_asking_who = address.flag("asking");
        turn
    }

    pub fn params(&self) -> Params {
        let letters: Vec<String> = self.picked.iter().map(|suspect| suspect.letter().into()).collect();
        Params::default()
            .unless("picked", &letters.join(","), "")
            .unless("accuser", &self.accuser.map_or(0, |seat| seat + 1), "0")
            .flag("asking", self.is_asking_who)
            .flag("hint", self.shows_hint)
            .unless("why", &self.inspected.map(|trio| trio.to_string()).unwrap_or_default(), "")
    }

    /// A second press lets a suspect go, and a fourth pick lets the first go.
    pub fn pick(&mut self, suspect: Suspect) {
        if self.picked.contains(&suspect) {
            self.picked.retain(|&picked| picked != suspect);
        } else {
            self.picked.push(suspect);
        }
        if self.picked.len() > ACCUSED {
            self.picked.remove(0);
        }
        self.is_asking_who = false;
    }
}
