use crate::browser::params::Params;
use crate::browser::{random_seed, storage};
use crate::widgets::{AddressReader, Command, Link, Stepper, key_command};
use common_programs::model::crime::*;
use common_programs::model::text::whole_number;
use common_programs::model::{InputError, Named};

const NAMES_KEY: &str = "crime";
const NAME_PARAMS: [&str; MAX_SEATS] = ["name1", "name2", "name3"];
const MAX_NAME_CHARACTERS: usize = 20;
const MARK_LETTERS: [(Mark, char); 3] = [(Mark::Unsure, 'u'), (Mark::Innocent, 'i'), (Mark::Guilty, 'g')];
/// Short enough to write on the board.
const HIGHEST_NEW_CASE: u32 = 999_999;

pub struct State {
    pub game: Game,
    /// Empty for a seat that has not been named.
    pub names: [String; MAX_SEATS],
    /// The wins of the rounds before this one.
    earlier_wins: [i64; MAX_SEATS],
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

fn new_case() -> u64 {
    (1 + random_seed() % HIGHEST_NEW_CASE).into()
}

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
            .unless("trios", &self.shows_trios.name(), "0")
            .unless("review", &if self.is_reviewing { self.review.step + 1 } else { 0 }, "0");
        Link { writes_at_once: self.problems.is_empty(), ..Link::of(self.with_names(params)) }
    }

    fn with_names(&self, params: Params) -> Params {
        NAME_PARAMS.iter().zip(&self.names).fold(params, |params, (param, name)| params.unless(param, name, ""))
    }

    pub fn name(&self, seat: usize) -> String {
        match (self.game.players()[seat], self.names[seat].as_str()) {
            (Player::Human, "") => format!("Player {}", seat + 1),
            (Player::Rookie, "") => "Rookie".into(),
            (_, "") => "Detective".into(),
            (_, name) => name.into(),
        }
    }

    pub fn rename(&mut self, seat: usize, text: &str) -> Result<(), InputError> {
        self.names[seat] = checked_name(text)?;
        storage::set(NAMES_KEY, &self.with_names(Params::default().with("v", &1)).to_string());
        Ok(())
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

    pub fn play_again(&mut self) {
        self.deal(self.game.with_case(new_case()));
    }

    /// Keeps the case only if nobody has seen more of it than its first clue.
    pub fn seat(&mut self, players: &[Player]) {
        let case = if self.game.moves().is_empty() { self.game.case() } else { new_case() };
        Game::new(case, players).into_iter().for_each(|game| self.deal(game));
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
