use crate::browser::random_seed;
use crate::old_widgets::{Command, Stepper, key_command};
use common_programs::model::InputError;
use common_programs::model::crime::*;

/// Short enough to write on the board.
const HIGHEST_NEW_CASE: u32 = 999_999;

pub struct State {
    pub game: Game,
    /// Empty for a seat that has not been named.
    pub names: [String; MAX_SEATS],
    /// The wins of the rounds before this one.
    pub earlier_wins: [i64; MAX_SEATS],
    pub notebook: Notebook,
    pub picked: Vec<Suspect>,
    pub accuser: Option<usize>,
    /// Accuse was pressed before a seat was chosen.
    pub is_asking_who: bool,
    pub shows_hint: bool,
    pub shows_trios: bool,
    pub inspected: Option<Trio>,
    pub is_reviewing: bool,
    /// The clue under review, from 0.
    pub review: Stepper,
    pub is_seating: bool,
    pub problems: Vec<String>,
    pub refusal: Vec<String>,
}

pub fn new_case() -> u64 {
    (1 + random_seed() % HIGHEST_NEW_CASE).into()
}

impl State {
    pub fn name(&self, seat: usize) -> String {
        match (self.game.players()[seat], self.names[seat].as_str()) {
            (Player::Human, "") => format!("Player {}", seat + 1),
            (Player::Rookie, "") => "Rookie".into(),
            (_, "") => "Detective".into(),
            (_, name) => name.into(),
        }
    }

    pub fn wins(&self, seat: usize) -> i64 {
        self.earlier_wins[seat] + i64::from(self.game.outcome().is_some_and(|outcome| outcome.winner == Some(seat)))
    }

    pub fn clue_count(&self) -> usize {
        self.game.evidence().clues().count()
    }

    /// All of it, or as much as the review has reached.
    pub fn shown_evidence(&self) -> Evidence {
        self.game.evidence().through_clue(if self.is_reviewing { self.review.step + 1 } else { usize::MAX })
    }

    pub fn can_pick(&self) -> bool {
        self.game.outcome().is_none() && !self.game.people_in().is_empty()
    }

    /// A fourth pick lets the first go.
    pub fn pick(&mut self, suspect: Suspect) {
        match self.picked.iter().position(|&picked| picked == suspect) {
            _ if !self.can_pick() => {}
            Some(index) => _ = self.picked.remove(index),
            None => self.picked = [&self.picked[self.picked.len().saturating_sub(2)..], &[suspect]].concat(),
        }
        self.is_asking_who = false;
    }

    pub fn choose_seat(&mut self, seat: usize) {
        if self.game.people_in().contains(&seat) {
            self.accuser = Some(seat);
            if self.is_asking_who {
                self.accuse();
            }
        }
    }

    pub fn accuse(&mut self) {
        let people = self.game.people_in();
        let Some(trio) = Trio::new(&self.picked) else { return };
        match self.accuser.or((people.len() == 1).then(|| people[0])) {
            Some(seat) => self.play(Move::Accuse(seat, trio)),
            None => self.is_asking_who = true,
        }
    }

    pub fn pass(&mut self) {
        if self.game.outcome().is_none() {
            self.play(Move::Pass);
        }
    }

    fn play(&mut self, next: Move) {
        self.refusal = self.game.play(next).err().iter().map(InputError::to_string).collect();
        self.clear_turn();
    }

    fn clear_turn(&mut self) {
        (self.picked, self.accuser, self.is_asking_who, self.shows_hint, self.inspected) = Default::default();
    }

    pub fn deal(&mut self, game: Game) {
        self.earlier_wins =
            std::array::from_fn(|seat| if game.players() == self.game.players() { self.wins(seat) } else { 0 });
        self.game = game;
        (self.notebook, self.is_reviewing, self.review, self.refusal) = Default::default();
        self.problems.clear();
        self.clear_turn();
    }

    pub fn toggle_review(&mut self) {
        self.is_reviewing ^= true;
        self.review = Stepper::at(0);
    }

    pub fn play_again(&mut self) {
        self.deal(self.game.with_case(new_case()));
    }

    /// Keeps the case only if nobody has seen more of it than its first clue.
    pub fn seat(&mut self, players: &[Player]) {
        let case = if self.game.moves().is_empty() { self.game.case() } else { new_case() };
        if let Ok(game) = Game::new(case, players) {
            self.deal(game);
        }
    }

    /// Says whether the key meant anything.
    pub fn press(&mut self, key: &str) -> bool {
        let suspect = Suspect::all().find(|suspect| key == suspect.letter().to_string());
        match (key, suspect) {
            _ if self.game.outcome().is_some() => return false,
            (_, Some(suspect)) => self.pick(suspect),
            ("1" | "2" | "3", _) => self.choose_seat((key.as_bytes()[0] - b'1').into()),
            ("Enter", _) => self.accuse(),
            ("h", _) => self.shows_hint ^= true,
            _ if key == "p" || key_command(key) == Some(Command::Forward) => self.pass(),
            _ => return false,
        }
        true
    }
}
