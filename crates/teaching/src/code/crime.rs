//! Three-of-a-crime's program: the clues, and the trios that each strikes out.

use super::line::Line;
use super::listing::Textbook;
use super::place::Place;
use super::trace::Trace;
use base::text::counted;
use exercises::crime::{Accusation, Clue, Evidence, Game, TEXTBOOK_SOURCE, Trio};

/// The line of a clue at which it strikes trios out. It is drawn at the line before, and accusations come after.
pub const STRIKING_LINE: usize = 2;
const MOST_LISTED_TRIOS: usize = 8;

const CHOOSE: Line = Line::new(0, "perpetrators ← any trio", "let perpetrators = draw(");
const ALL: Line = Line::new(0, "candidates ← all 35 trios", "let mut candidates = all_trios();");
const WHILE: Line = Line::new(0, "while someone is still in:", "while !still_in.is_empty() {");
const DRAW: Line = Line::new(1, "shown ← draw another trio", "let shown = draw(");
const COUNT: Line = Line::new(1, "count ← its perpetrators", "let count = in_common(");
const STRIKE: Line = Line::new(1, "strike out candidates with another count", "in_common(shown, trio) == count);");
const PLAYERS: Line = Line::new(1, "for each player still in:", "for player in still_in.clone() {");
const ASK: Line = Line::new(2, "if they accuse a trio:", "if let Some(accused) = ask(");
const WIN: Line = Line::new(3, "if right: they win", "return Some(player);");
const PUT_OUT: Line = Line::new(3, "else: they are out", "still_in.retain(");
const CLEAR: Line = Line::new(3, "strike out that trio", "trio != accused);");
const NOBODY: Line = Line::new(0, "nobody wins", "}\n}\nNone");
const LINES: [Line; 12] = [CHOOSE, ALL, WHILE, DRAW, COUNT, STRIKE, PLAYERS, ASK, WIN, PUT_OUT, CLEAR, NOBODY];

/// A game, as its program runs it. A place's round is the clue, from 1.
pub struct Case<'a> {
    game: &'a Game,
    /// Whether the trios that still fit are named. The last of them is the solution.
    names_candidates: bool,
}

/// What has just run.
struct Turn {
    run: Vec<Line>,
    note: String,
}

impl<'a> Case<'a> {
    /// Unless it `names_candidates`, it only counts them. The perpetrators are named only when the game ends.
    pub fn new(game: &'a Game, names_candidates: bool) -> Self {
        Self { game, names_candidates }
    }

    fn clue_count(&self) -> usize {
        self.game.evidence().clues().count()
    }

    fn accusations_after(&self, clue: usize) -> Vec<Accusation> {
        self.game.accusations().iter().copied().filter(|accusation| accusation.after_clue == clue).collect()
    }

    /// The accusations of its round that have been made by this place.
    fn accusations_by(&self, place: Place) -> Vec<Accusation> {
        let mut accusations = self.accusations_after(place.round);
        accusations.truncate(place.line.saturating_sub(STRIKING_LINE));
        accusations
    }

    /// For each clue: it is drawn, it strikes trios out, and then comes each accusation, or the lack of one.
    pub fn places(&self) -> Vec<Place> {
        let of_clue = |clue| Place::of_round(clue, STRIKING_LINE + self.accusations_after(clue).len().max(1));
        (1..=self.clue_count()).flat_map(of_clue).collect()
    }

    /// What has struck trios out by this place.
    pub fn evidence_at(&self, place: Place) -> Evidence {
        let earlier = self.game.evidence().through_clue(place.round.saturating_sub(1)).facts().len();
        let wrong = self.accusations_by(place).iter().filter(|accusation| !accusation.is_right).count();
        self.game.evidence().first(earlier + usize::from(place.line >= STRIKING_LINE) + wrong)
    }

    /// The trios that the line at this place strikes out.
    pub fn struck_at(&self, place: Place) -> Vec<Trio> {
        let before = self.evidence_at(Place::new(place.round, place.line.saturating_sub(1))).candidates();
        let after = self.evidence_at(place).candidates();
        before.into_iter().filter(|trio| !after.contains(trio)).collect()
    }

    /// The place of the last clue or accusation.
    pub fn latest(&self) -> Place {
        let clue = self.clue_count();
        Place::new(clue, STRIKING_LINE + self.accusations_after(clue).len())
    }

    /// The game as it stands.
    pub fn now(&self) -> Trace {
        self.trace(self.latest(), &[DRAW, COUNT])
    }

    /// The moment at one of the places.
    pub fn at(&self, place: Place) -> Trace {
        self.trace(place, &[])
    }

    /// `before_strike` are the lines that had no stop of their own.
    fn trace(&self, place: Place, before_strike: &[Line]) -> Trace {
        let clue = self.game.evidence().clues().nth(place.round.saturating_sub(1));
        let accusation = self.accusations_by(place).pop();
        let (candidates, struck) = (self.evidence_at(place).candidates(), self.struck_at(place));
        let is_end = accusation.is_some() && accusation.as_ref() == self.game.accusations().last();
        let outcome = self.game.outcome().filter(|_| is_end);
        let Turn { run, note } = match (clue, accusation) {
            (_, Some(accusation)) => accusing(accusation, outcome.is_some()),
            (Some(clue), None) if place.line < STRIKING_LINE => drawing(place.round, clue),
            (Some(clue), None) if place.line == STRIKING_LINE => striking(clue, before_strike, &struck),
            _ => Turn { run: vec![PLAYERS, ASK], note: "Nobody accuses, so another clue comes.".into() },
        };
        Trace::new(Textbook::Source(TEXTBOOK_SOURCE), &LINES, &run, note)
            .with_optional("shown", clue.map(|clue| letters(clue.trio)))
            .set_by(&[DRAW])
            .with_optional("count", clue.map(|clue| clue.count))
            .set_by(&[COUNT])
            .with("perpetrators", &outcome.map_or("?".into(), |outcome| letters(outcome.perpetrators)))
            .with("candidates", &self.describe(&candidates))
            .set_by(&[STRIKE, CLEAR])
            .with_optional("struck out", (!struck.is_empty()).then(|| listed(&struck)))
    }

    fn describe(&self, candidates: &[Trio]) -> String {
        let count = counted(candidates.len() as u64, "trio");
        let is_listed = self.names_candidates && candidates.len() <= MOST_LISTED_TRIOS;
        if is_listed { format!("{count}: {}", listed(candidates)) } else { count }
    }
}

fn drawing(number: usize, clue: Clue) -> Turn {
    let note = format!("Clue {number} shows {}, with {} of the perpetrators.", letters(clue.trio), clue.count);
    Turn { run: vec![DRAW, COUNT], note }
}

fn striking(clue: Clue, before: &[Line], struck: &[Trio]) -> Turn {
    let shown = letters(clue.trio);
    let note = match struck.first() {
        None => format!("Every candidate shares {} with {shown}, so none goes.", clue.count),
        Some(&example) => format!(
            "{} out. {} shares {} with {shown}, not {}.",
            counted(struck.len() as u64, "trio"),
            letters(example),
            example.overlap(clue.trio),
            clue.count
        ),
    };
    Turn { run: [before, &[STRIKE]].concat(), note }
}

fn accusing(accusation: Accusation, ends_game: bool) -> Turn {
    let (run, result): (&[Line], _) = match (accusation.is_right, ends_game) {
        (true, _) => (&[ASK, WIN], "and wins"),
        (false, false) => (&[ASK, PUT_OUT, CLEAR], "and is out"),
        (false, true) => (&[ASK, PUT_OUT, CLEAR, NOBODY], "and is the last to go out"),
    };
    let note = format!("Player {} accuses {}, {result}.", accusation.seat + 1, letters(accusation.trio));
    Turn { run: run.to_vec(), note }
}

fn letters(trio: Trio) -> String {
    trio.to_string().to_ascii_uppercase()
}

fn listed(trios: &[Trio]) -> String {
    trios.iter().copied().map(letters).collect::<Vec<_>>().join(" ")
}
