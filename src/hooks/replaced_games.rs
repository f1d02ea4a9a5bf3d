//! Games that a new one has replaced, kept so that there is a way back.

use base::address::AddressReader;
use base::params::Params;
use std::collections::VecDeque;

const PARAM: &str = "shelf";
const MOST_GAMES: usize = 20;

/// Each game is the parameters that open it, and the latest is at the front.
#[derive(Default)]
pub struct ReplacedGames(VecDeque<Params>);

impl ReplacedGames {
    pub fn open(address: &AddressReader) -> Self {
        let lines = address.params.get(PARAM).unwrap_or_default().lines();
        Self(lines.take(MOST_GAMES).map(Params::parse).collect())
    }

    /// Adds itself to a link's private parameters.
    pub fn write(&self, private: Params) -> Params {
        let lines: Vec<String> = self.0.iter().map(Params::to_string).collect();
        private.unless(PARAM, &lines.join("\n"), "")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn put(&mut self, game: Params) {
        self.0.push_front(game);
        self.0.truncate(MOST_GAMES);
    }

    /// Takes the latest game. The one in play, if it is worth keeping, goes behind the others, so that going back
    /// again and again comes round to it.
    pub fn exchange(&mut self, in_play: Option<Params>) -> Option<Params> {
        let latest = self.0.pop_front()?;
        self.0.extend(in_play);
        Some(latest)
    }
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Params, ReplacedGames};

    #[test]
    fn going_back_comes_round_to_every_game_also_after_a_reload() {
        let games = ["case=1&name1=a%0Ab", "case=2", "case=3"].map(Params::parse);
        let mut replaced = ReplacedGames::default();
        replaced.put(games[0].clone());
        replaced.put(games[1].clone());
        let mut replaced =
            ReplacedGames::open(&AddressReader::of_query(&replaced.write(Params::default()).to_string()));
        let mut in_play = games[2].clone();
        for expected in [1, 0, 2] {
            in_play = replaced.exchange(Some(in_play)).unwrap();
            assert_eq!(in_play, games[expected]);
        }
    }
}
