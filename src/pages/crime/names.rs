//! The players' names, which go where their players go.

use base::InputError;
use base::address::AddressReader;
use base::params::Params;
use exercises::crime::{MAX_SEATS, Player};

const PARAMS: [&str; MAX_SEATS] = ["name1", "name2", "name3"];
const MAX_CHARACTERS: usize = 20;
/// By seat, and empty where no name was given.
#[derive(Clone, Default, PartialEq)]
pub struct Names {
    /// A person's name waits here while a computer has the seat, or nobody.
    people: [String; MAX_SEATS],
    computers: [String; MAX_SEATS],
}

fn checked(text: &str) -> Result<String, InputError> {
    if text.chars().count() > MAX_CHARACTERS {
        return Err(InputError::new(format!("A name may have at most {MAX_CHARACTERS} characters.")));
    }
    Ok(text.trim().to_owned())
}

impl Names {
    /// The people's names as they were stored.
    pub fn of_record(record: &Params) -> Self {
        Self { people: PARAMS.map(|param| record.get(param).unwrap_or_default().into()), ..Self::default() }
    }

    pub fn record(&self) -> Params {
        self.write(Params::default(), &[Player::Human; MAX_SEATS])
    }

    /// The address's names go before those that are known.
    pub fn read(&mut self, address: &mut AddressReader, players: &[Player]) {
        for (seat, param) in PARAMS.into_iter().enumerate() {
            if let Some(name) = address.read(param, checked) {
                *self.slot(seat, players.get(seat).copied().unwrap_or(Player::Human)) = name;
            }
        }
    }

    pub fn write(&self, params: Params, players: &[Player]) -> Params {
        PARAMS.iter().zip(self.given(players)).fold(params, |params, (param, name)| params.unless(param, &name, ""))
    }

    fn slot(&mut self, seat: usize, player: Player) -> &mut String {
        if player == Player::Human { &mut self.people[seat] } else { &mut self.computers[seat] }
    }

    pub fn rename(&mut self, seat: usize, player: Player, text: &str) -> Result<(), InputError> {
        *self.slot(seat, player) = checked(text)?;
        Ok(())
    }

    /// The players behind this seat move up.
    pub fn leave(&mut self, seat: usize) {
        self.computers[seat].clear();
        self.computers[seat..].rotate_left(1);
        self.people[seat..].rotate_left(1);
    }

    /// Another player has this seat. A person with no name here is the one who gave way to a computer, if anyone did.
    pub fn arrive(&mut self, seat: usize, players: &[Player]) {
        self.computers[seat].clear();
        let gave_way =
            (0..players.len()).find(|&other| players[other] != Player::Human && !self.people[other].is_empty());
        if players[seat] == Player::Human
            && self.people[seat].is_empty()
            && let Some(other) = gave_way
        {
            self.people.swap(seat, other);
        }
    }

    /// As they were typed.
    pub fn given(&self, players: &[Player]) -> Vec<String> {
        let names = |player: Player| if player == Player::Human { &self.people } else { &self.computers };
        players.iter().enumerate().map(|(seat, &player)| names(player)[seat].clone()).collect()
    }

    /// A name for each player. Those that would be the same get the number of their seat.
    pub fn shown(&self, players: &[Player]) -> Vec<String> {
        let or_usual = |(seat, given): (usize, String)| match players[seat] {
            _ if !given.is_empty() => given,
            Player::Human => format!("Player {}", seat + 1),
            Player::Rookie => "Rookie".into(),
            Player::Detective => "Detective".into(),
        };
        let plain: Vec<String> = self.given(players).into_iter().enumerate().map(or_usual).collect();
        let numbered = |seat: usize| format!("{} {}", plain[seat], seat + 1);
        let numbered_if_shared =
            |seat: usize| if is_shared(&plain, seat) { numbered(seat) } else { plain[seat].clone() };
        let shown: Vec<String> = (0..plain.len()).map(numbered_if_shared).collect();
        // Someone may be called “Rookie 2” already.
        if (0..shown.len()).any(|seat| is_shared(&shown, seat)) {
            (0..plain.len()).map(numbered).collect()
        } else {
            shown
        }
    }
}

fn is_shared(names: &[String], seat: usize) -> bool {
    names.iter().filter(|name| name.to_lowercase() == names[seat].to_lowercase()).count() > 1
}
