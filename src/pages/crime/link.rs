//! How a game, its notebook and its score are written in the address.

use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::text::{joined, whole_number};
use exercises::crime::{Game, MAX_SEATS, Mark, Notebook, Player};

const MOST_WINS: i64 = 9999;

fn letter(mark: Mark) -> char {
    match mark {
        Mark::Unsure => 'u',
        Mark::Innocent => 'i',
        Mark::Guilty => 'g',
    }
}

pub fn read_notebook(text: &str) -> Result<Notebook, InputError> {
    let marks: Option<Vec<Mark>> = text.chars().map(|found| Mark::all().find(|&mark| letter(mark) == found)).collect();
    let notebook = marks.and_then(|marks| marks.try_into().ok());
    notebook.ok_or_else(|| InputError::new("It must be seven letters, each u, i or g."))
}

pub fn read_score(text: &str) -> Result<[i64; MAX_SEATS], InputError> {
    let mut score = [0; MAX_SEATS];
    for (wins, text) in score.iter_mut().zip(text.split(',')) {
        *wins = whole_number(text, "A score", 0..=MOST_WINS)?;
    }
    Ok(score)
}

pub fn read_game(address: &mut AddressReader, new_case: u64) -> Game {
    let case = address.number("case", 0..=i64::MAX).map_or(new_case, |case| case as u64);
    let seated = address.read("players", |text| {
        let players: Result<Vec<Player>, InputError> = text.split(',').map(Player::from_name).collect();
        Game::new(case, &players?)
    });
    // A link to a case is played alone. A newcomer gets an opponent.
    let is_newcomer = ["case", "moves"].iter().all(|name| address.params.get(name).is_none());
    let against_computer = || Game::new(case, &[Player::Human, Player::Rookie]).ok().filter(|_| is_newcomer);
    let mut game = seated.or_else(against_computer).unwrap_or_else(|| Game::solo(case));
    address.read("moves", |text| text.split_terminator(',').try_for_each(|next| game.play(next.parse()?)));
    game
}

/// The parameters that give this game, these notes and this score.
pub fn write_game(game: &Game, notebook: Notebook, score: [i64; MAX_SEATS]) -> Params {
    Params::default()
        .with("players", &joined(game.players().iter().map(|player| player.name()), ","))
        .with("case", &game.case())
        .unless("moves", &joined(game.moves(), ","), "")
        .unless("notes", &String::from_iter(notebook.map(letter)), "uuuuuuu")
        .unless("score", &joined(score, ","), "0,0,0")
}
