//! The game in play, the notebook, the score and the games that were replaced.

use super::link::{read_game, read_notebook, read_score, write_game};
use super::names::Names;
use super::turn::{Turn, suspect_of};
use crate::hooks::address::PageAddress;
use crate::hooks::code::{ReadsCode, WritesCode};
use crate::hooks::playback::{Command, Stepper};
use crate::hooks::replaced_games::ReplacedGames;
use base::InputError;
use base::address::AddressReader;
use base::params::Params;
use exercises::crime::{Clue, Evidence, Game, MAX_SEATS, Mark, Move, Notebook, Player, Suspect, Trio};
use teaching::code::Notation;
use teaching::code::crime::STRIKING_LINE;

/// Short enough to write on the board.
const HIGHEST_NEW_CASE: u32 = 999_999;
/// The guide stands in the room that the grid does not need yet.
const MOST_ROWS_WITH_GUIDE: usize = 3;

pub fn new_case(seed: u32) -> u64 {
    (1 + seed % HIGHEST_NEW_CASE).into()
}

pub struct State {
    pub game: Game,
    pub names: Names,
    /// The wins of the rounds before this one.
    pub earlier_wins: [i64; MAX_SEATS],
    pub notebook: Notebook,
    pub turn: Turn,
    pub shows_trios: bool,
    /// The clue under review, from 0.
    pub review: Option<Stepper>,
    /// How far that clue has got, beside the code.
    pub review_line: usize,
    pub code: Option<Notation>,
    pub is_seating: bool,
    pub replaced: ReplacedGames,
    pub problems: Vec<String>,
    /// Why the last move was not allowed.
    pub refusal: Option<InputError>,
}

impl State {
    /// `names` and `new_case` count where the address has none.
    pub fn open(mut address: AddressReader, mut names: Names, new_case: u64) -> Self {
        let game = read_game(&mut address, new_case);
        names.read(&mut address, game.players());
        let reviewed_clue = address.number("review", 1..=game.evidence().clues().count() as i64);
        Self {
            names,
            earlier_wins: address.read("score", read_score).unwrap_or_default(),
            notebook: address.read("notes", read_notebook).unwrap_or_default(),
            turn: Turn::read(&mut address, &game),
            shows_trios: address.flag("trios"),
            review: reviewed_clue.filter(|_| game.outcome().is_some()).map(|clue| Stepper::at(clue as usize - 1)),
            review_line: address.code_line().unwrap_or(STRIKING_LINE).max(1),
            code: address.code(),
            game,
            is_seating: false,
            replaced: ReplacedGames::open(&address),
            problems: address.problems,
            refusal: None,
        }
    }

    pub fn link(&self) -> PageAddress {
        let line = self.review.map_or(STRIKING_LINE, |_| self.review_line);
        PageAddress {
            private: self.replaced.write(self.turn.params()),
            writes_at_once: self.problems.is_empty(),
            ..PageAddress::of(self.params().with_code(self.code).with_code_line(self.code, line, STRIKING_LINE))
        }
    }

    fn params(&self) -> Params {
        let params = write_game(&self.game, self.notebook, self.earlier_wins).flag("trios", self.shows_trios).unless(
            "review",
            &self.review.map_or(0, |review| review.step + 1),
            "0",
        );
        self.names.write(params, self.game.players())
    }

    /// The game, unless it has no move, no note and no score.
    fn worth_keeping(&self) -> Option<Params> {
        let is_untouched =
            self.game.moves().is_empty() && self.notebook == Notebook::default() && self.earlier_wins == [0; MAX_SEATS];
        (!is_untouched).then(|| self.params())
    }

    pub fn go_to_last_game(&mut self) {
        if let Some(params) = self.replaced.exchange(self.worth_keeping()) {
            let replaced = std::mem::take(&mut self.replaced);
            let names = Names::default();
            *self =
                Self { replaced, code: self.code, ..Self::open(AddressReader::of(params), names, self.game.case()) };
        }
    }

    pub fn shown_names(&self) -> Vec<String> {
        self.names.shown(self.game.players())
    }

    pub fn rename(&mut self, seat: usize, text: &str) -> Result<(), InputError> {
        self.names.rename(seat, self.game.players()[seat], text)
    }

    /// The guide's example, for the first few rows of the first game.
    pub fn clue_to_explain(&self) -> Option<Clue> {
        let is_first_game = self.replaced.is_empty() && self.earlier_wins == [0; MAX_SEATS];
        let has_room = self.game.evidence().facts().len() <= MOST_ROWS_WITH_GUIDE;
        self.game.evidence().clues().next().filter(|_| is_first_game && has_room && self.can_pick())
    }

    pub fn wins(&self, seat: usize) -> i64 {
        self.earlier_wins[seat] + i64::from(self.game.outcome().is_some_and(|outcome| outcome.winner == Some(seat)))
    }

    pub fn clue_count(&self) -> usize {
        self.game.evidence().clues().count()
    }

    /// All of it, or as much as the review has reached.
    pub fn shown_evidence(&self) -> Evidence {
        self.game.evidence().through_clue(self.review.map_or(usize::MAX, |review| review.step + 1))
    }

    /// Another player would start the game afresh, so one is offered only before the first move.
    pub fn has_free_seat(&self) -> bool {
        self.game.players().len() < MAX_SEATS && self.game.moves().is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn can_pick(&self) -> bool {
        !self.is_over() && !self.game.people_in().is_empty()
    }

    pub fn computers_play_on(&self) -> bool {
        !self.is_over() && !self.can_pick() && !self.is_seating
    }

    pub fn pick(&mut self, suspect: Suspect) {
        if self.can_pick() {
            self.turn.pick(suspect);
        }
    }

    pub fn mark(&mut self, marks: &[(Suspect, Mark)]) {
        for &(suspect, mark) in marks {
            self.notebook[suspect.index()] = mark;
        }
    }

    pub fn choose_seat(&mut self, seat: usize) {
        if self.can_pick() && self.game.people_in().contains(&seat) {
            self.turn.accuser = Some(seat);
            if self.turn.is_asking_who {
                self.accuse();
            }
        }
    }

    pub fn accuse(&mut self) {
        let Some(trio) = Trio::new(&self.turn.picked) else { return };
        match (self.turn.accuser, &self.game.people_in()[..]) {
            (Some(seat), _) | (None, &[seat]) => self.play(Move::Accuse(seat, trio)),
            (None, _) => self.turn.is_asking_who = true,
        }
    }

    pub fn pass(&mut self) {
        if !self.is_over() {
            self.play(Move::Pass);
        }
    }

    fn play(&mut self, next: Move) {
        self.refusal = self.game.play(next).err();
        self.turn = Turn::default();
    }

    pub fn toggle_hint(&mut self) {
        self.turn.shows_hint ^= true;
    }

    /// A phone has room for the trios or for the hint.
    pub fn toggle_trios(&mut self) {
        self.shows_trios ^= true;
        self.turn.shows_hint = false;
        self.turn.inspected = None;
    }

    pub fn toggle_review(&mut self) {
        self.review = if self.review.is_some() { None } else { Some(Stepper::at(0)) };
        self.review_line = 1;
        self.turn.inspected = None;
    }

    pub fn step_review(&mut self, review: Stepper) {
        self.review = Some(review);
        self.turn.inspected = None;
    }

    pub fn deal(&mut self, case: u64) {
        let wins = std::array::from_fn(|seat| self.wins(seat));
        self.replace_game(self.game.with_case(case));
        self.earlier_wins = wins;
    }

    /// Puts a player or nobody into a seat. The case stays only if no more of it has been seen than its first clue.
    pub fn seat(&mut self, seat: usize, player: Option<Player>, new_case: u64) {
        let mut players = self.game.players().to_vec();
        match player {
            Some(player) if seat < players.len() => players[seat] = player,
            Some(player) => players.push(player),
            None if seat < players.len() => _ = players.remove(seat),
            None => return,
        }
        let case = if self.game.moves().is_empty() { self.game.case() } else { new_case };
        let Ok(game) = Game::new(case, &players) else { return };
        self.replace_game(game);
        self.earlier_wins = [0; MAX_SEATS];
        if player.is_some() { self.names.arrive(seat, &players) } else { self.names.leave(seat) }
    }

    fn replace_game(&mut self, game: Game) {
        if let Some(replaced) = self.worth_keeping() {
            self.replaced.put(replaced);
        }
        self.game = game;
        self.notebook = Notebook::default();
        self.turn = Turn::default();
        self.review = None;
        self.refusal = None;
        self.problems.clear();
    }

    /// Says whether the key meant anything. In a review, the playback bar has the keys.
    pub fn press(&mut self, key: &str) -> bool {
        let is_forward = Command::of_key(key) == Some(Command::Forward);
        match (key, suspect_of(key)) {
            _ if self.is_over() && self.review.is_none() && is_forward => self.toggle_review(),
            _ if self.is_over() => return false,
            (_, Some(suspect)) => self.pick(suspect),
            ("1", _) => self.choose_seat(0),
            ("2", _) => self.choose_seat(1),
            ("3", _) => self.choose_seat(2),
            ("Enter", _) => self.accuse(),
            ("h", _) => self.toggle_hint(),
            _ if key == "p" || is_forward => self.pass(),
            _ => return false,
        }
        true
    }
}
