//! The rules that a game of Three-of-a-crime must keep, whatever its suspects are called.

use super::games::{Clue, Game, Named};
use crate::check::CauseKind;
use crate::check::cause::Reason;
use base::text::listed;

const WRONG_COUNT: Reason = Reason {
    kind: CauseKind::WrongCount,
    title: "A count is not true",
    explanation: "A clue’s count is how many of its three suspects are perpetrators.",
};
const BY_POSITION: Reason = Reason {
    kind: CauseKind::ByPosition,
    title: "Suspects are compared place by place",
    explanation: "The first is compared only with the first perpetrator, and so on. Each must be looked for among all \
                  three.",
};
const NOT_THREE: Reason = Reason {
    kind: CauseKind::RepeatedSuspect,
    title: "The suspects are not three different ones",
    explanation: "The same suspect can be drawn twice. Shuffle all seven and take three, or draw again.",
};
const SHOWS_PERPETRATORS: Reason = Reason {
    kind: CauseKind::ShowsPerpetrators,
    title: "A clue gives the game away",
    explanation: "At most two of a clue’s suspects may be perpetrators. Where all three are, draw again.",
};
const GIVES_SECRET_AWAY: Reason = Reason {
    kind: CauseKind::ShowsPerpetrators,
    title: "The perpetrators are named too soon",
    explanation: "Name them when the game is over, and not before. Take out what was printed for debugging.",
};
const MISJUDGED: Reason = Reason {
    kind: CauseKind::Misjudged,
    title: "An accusation is misjudged",
    explanation: "It is right if it names all three perpetrators, in any order, and wrong otherwise.",
};

/// A broken rule.
pub(super) struct Fault {
    pub(super) summary: String,
    pub(super) reasons: Vec<Reason>,
    /// The clue whose count is wrong, by its index, and the true count.
    pub(super) true_count: Option<(usize, usize)>,
}

impl Fault {
    fn new(summary: String, reasons: impl IntoIterator<Item = Reason>) -> Self {
        Self { summary, reasons: reasons.into_iter().collect(), true_count: None }
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

pub(super) fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for name in names {
        if distinct.len() < 100 && !distinct.iter().any(|known| is_same(known, name)) {
            distinct.push(name.clone());
        }
    }
    distinct
}

/// How many of the names are among the others.
fn overlap(names: &[String], others: &[String]) -> usize {
    names.iter().filter(|name| others.iter().any(|other| is_same(name, other))).count()
}

fn in_same_places(names: &[String], others: &[String]) -> usize {
    names.iter().zip(others).filter(|(name, other)| is_same(name, other)).count()
}

/// The trios that every count is true of. Suspects that were never shown have no names.
pub(super) fn possible_trios(clues: &[Clue]) -> Vec<Vec<String>> {
    let mut suspects = distinct(clues.iter().flat_map(|clue| &clue.shown.names));
    suspects.extend((suspects.len()..7).map(|unseen| format!("#{unseen}")));
    let trio = |bits: u8| -> Vec<String> {
        (0..7).filter(|index| bits >> index & 1 == 1).map(|index| suspects[index].clone()).collect()
    };
    let trios = (0..1u8 << 7).filter(|bits| bits.count_ones() == 3).map(trio);
    trios.filter(|trio| clues.iter().all(|clue| overlap(&clue.shown.names, trio) == clue.count.value)).collect()
}

pub(super) fn faults(game: &Game) -> Vec<Fault> {
    let mut faults = Vec::new();
    for Named { line, names } in game.clues.iter().map(|clue| &clue.shown).chain(&game.perpetrators) {
        if names.len() != 3 || distinct(names.iter()).len() != 3 {
            let summary = format!("Line {line} has {}, who are not three different suspects.", listed(names, "and"));
            faults.push(Fault::new(summary, (names.len() <= 3).then_some(NOT_THREE)));
        }
    }
    match &game.perpetrators {
        Some(perpetrators) => {
            faults.extend(false_count(&game.clues, &perpetrators.names));
            faults.extend(misjudgement(game, &perpetrators.names));
        }
        None if faults.is_empty() => faults.extend(contradiction(game)),
        None => {}
    }
    if let Some((first, second)) = game.judged_twice {
        let summary = format!("Lines {first} and {second} call one accusation both right and wrong.");
        faults.push(Fault::new(summary, [MISJUDGED]));
    }
    let is_secret = |early: &&Named| game.perpetrators.iter().any(|all| overlap(&early.names, &all.names) == 3);
    if let Some(Named { line, .. }) = game.given_away.as_ref().filter(is_secret) {
        faults.push(Fault::new(format!("Line {line} names the perpetrators before the game."), [GIVES_SECRET_AWAY]));
    }
    let is_all = |clue: &&Clue| {
        game.perpetrators
            .as_ref()
            .map_or(clue.count.value, |all| overlap(&distinct(clue.shown.names.iter()), &all.names))
            == 3
    };
    if let Some(clue) = game.clues.iter().find(is_all) {
        faults.push(Fault::new(
            format!("The clue on line {} shows all three perpetrators.", clue.shown.line),
            [SHOWS_PERPETRATORS],
        ));
    }
    faults
}

fn false_count(clues: &[Clue], perpetrators: &[String]) -> Option<Fault> {
    let truth = |clue: &Clue| overlap(&distinct(clue.shown.names.iter()), perpetrators);
    // A suspect who is shown twice may well be counted twice.
    let is_false = |clue: &Clue| ![truth(clue), overlap(&clue.shown.names, perpetrators)].contains(&clue.count.value);
    let index = clues.iter().position(is_false)?;
    let Clue { shown, count } = &clues[index];
    let summary = format!(
        "Of {}, {} among the perpetrators, but line {} says {}.",
        listed(&shown.names, "and"),
        match truth(&clues[index]) {
            0 => "none is".to_owned(),
            1 => "1 is".to_owned(),
            several => format!("{several} are"),
        },
        count.place.line,
        count.value
    );
    // One or two clues fit this by luck too often.
    let is_by_position = clues.len() > 2
        && clues.iter().filter(|clue| is_false(clue)).count() > 1
        && clues.iter().all(|clue| in_same_places(&clue.shown.names, perpetrators) == clue.count.value);
    let reasons = is_by_position.then_some(BY_POSITION).into_iter().chain([WRONG_COUNT]).collect();
    Some(Fault { summary, reasons, true_count: Some((index, truth(&clues[index]))) })
}

fn misjudgement(game: &Game, perpetrators: &[String]) -> Option<Fault> {
    game.accusations.iter().find_map(|accusation| {
        let (accused, (line, is_called_right)) = (&accusation.accused.as_ref()?.names, accusation.judged?);
        let is_right = overlap(perpetrators, accused) == 3;
        let (are, called) = if is_right { ("are", "wrong") } else { ("are not", "right") };
        let summary = format!(
            "{} {are} the perpetrators, but line {line} calls the accusation {called}.",
            listed(accused, "and")
        );
        let by_position = (is_right && in_same_places(accused, perpetrators) < 3).then_some(BY_POSITION);
        (is_right != is_called_right).then(|| Fault::new(summary, [MISJUDGED].into_iter().chain(by_position)))
    })
}

/// Without the reveal, some trio must still fit every count and every judgement.
fn contradiction(game: &Game) -> Option<Fault> {
    let possible = possible_trios(&game.clues);
    if possible.is_empty() {
        return Some(Fault::new("No three suspects fit all of these counts.".into(), [WRONG_COUNT]));
    }
    game.accusations.iter().find_map(|accusation| {
        let (accused, (line, is_called_right)) = (&accusation.accused.as_ref()?.names, accusation.judged?);
        let fits = game.clues.iter().all(|clue| overlap(&clue.shown.names, accused) == clue.count.value);
        let names = listed(accused, "and");
        match is_called_right {
            true if !fits => {
                Some(format!("Line {line} calls {names} the perpetrators, but the counts are not true of them."))
            }
            false if fits && possible.len() == 1 && distinct(accused.iter()).len() == 3 => {
                Some(format!("Only {names} fit the counts, but line {line} calls that accusation wrong."))
            }
            _ => None,
        }
        .map(|summary| Fault::new(summary, []))
    })
}
