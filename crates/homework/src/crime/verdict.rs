//! The verdict on the games of a transcript.

use super::games::{Game, Named};
use super::lists::lists_in;
use super::reading::read;
use super::roster::{Roster, meant};
use super::rules::{distinct, faults, possible_trios};
use crate::check::corrections::{Corrections, Role};
use crate::check::difference::Difference;
use crate::check::reading::{LineKind, Place, Reading};
use crate::check::report::{Report, Verdict};
use crate::output::{Line, Tidied, lines_of, shape};
use base::text::{counted, listed};

pub(super) const CALLED_RIGHT: &str = "called right";
pub(super) const CALLED_WRONG: &str = "called wrong";
const SUSPECTS: usize = 7;
/// A clue that was missed is looked for so far from those that were found.
const NEAR_LINES: usize = 20;

pub(crate) fn check(input: &str, lines: &[Line], reading: &mut Reading) -> Report {
    let mut transcript = read(lines, reading);
    transcript.games.iter_mut().for_each(drop_prose);
    let is_echoed =
        transcript.games.iter().flat_map(|game| &game.accusations).any(|accusation| accusation.accused.is_some());
    let mut typed = if is_echoed { Vec::new() } else { trios_in(input, &transcript.roster) }.into_iter();
    let shown = distinct(transcript.games.iter().flat_map(names_shown));
    for game in transcript.games.iter_mut().filter(|game| !game.clues.is_empty()) {
        // Where accusations are echoed, a judgement without one only sums up the game.
        game.accusations.retain(|accusation| accusation.accused.is_some() || !is_echoed);
        for accusation in &mut game.accusations {
            let from_input = || Some(Named { line: 0, names: typed.next()? });
            accusation.accused = accusation
                .accused
                .take()
                .or_else(from_input)
                .and_then(|named| resolve(named, &shown, &transcript.roster));
        }
        reading.of_one_run(|reading| take(game, reading));
    }
    let played = transcript.games.iter().filter(|game| !game.clues.is_empty());
    let reports = played.map(|game| judge(game, lines, reading)).collect();
    Report::of_runs("game", reports).unwrap_or_else(|| {
        let has_suspects = transcript.games.iter().any(|game| !game.uncounted.is_empty());
        reading.wanted = Some(if has_suspects { Role::Count } else { Role::Clue });
        Report::unreadable("No clue was found: three suspects, and how many of them are perpetrators. Click a clue, and then its count.")
    })
}

/// Three words of the instructions may look like a clue. No other list has them, and they are no likely suspects.
fn drop_prose(game: &mut Game) {
    let lists = game.clues.iter().map(|clue| &clue.shown).take(100).chain(&game.perpetrators);
    let all: Vec<String> = lists.flat_map(|list| distinct(list.names.iter())).map(|name| name.to_lowercase()).collect();
    let is_repeated = |name: &String| all.iter().filter(|other| **other == name.to_lowercase()).count() > 1;
    let Some(suspect) = all.iter().find(|name| is_repeated(name)) else { return };
    let is_crowded = distinct(all.iter()).len() > SUSPECTS;
    game.clues.retain(|clue| {
        let names = &clue.shown.names;
        names.iter().any(is_repeated) || (!is_crowded && names.iter().any(|name| look_alike(name, suspect)))
    });
}

/// Whether both are digits, both are letters, or both are words.
fn look_alike(one: &str, other: &str) -> bool {
    let is_digit = |name: &str| name.parse::<u8>().is_ok();
    is_digit(one) == is_digit(other) && (one.len() == 1) == (other.len() == 1)
}

fn names_shown(game: &Game) -> impl Iterator<Item = &String> {
    game.clues.iter().map(|clue| &clue.shown).chain(&game.perpetrators).flat_map(|named| &named.names)
}

/// The accusations in what the program was given.
fn trios_in(input: &str, roster: &Roster) -> Vec<Vec<String>> {
    let tidied = Tidied::of(input);
    let lines = lines_of(&tidied, &Corrections::default());
    let lists = lines.iter().flat_map(|line| lists_in(line, &line.tokens()));
    lists.map(|list| roster.names(&list)).filter(|names| names.len() == 3).collect()
}

/// `None` if a name may be a typing error, or a way to name a suspect that only the program knows.
fn resolve(named: Named, shown: &[String], roster: &Roster) -> Option<Named> {
    let has_room = roster.all.is_empty() && shown.len() < SUSPECTS;
    let is_like_others = |typed: &String| shown.first().is_some_and(|other| look_alike(other, typed));
    let name = |typed: &String| {
        meant(typed, shown, &roster.all).cloned().or((has_room && is_like_others(typed)).then(|| typed.clone()))
    };
    Some(Named { names: named.names.iter().map(name).collect::<Option<_>>()?, ..named })
}

fn take(game: &Game, reading: &mut Reading) {
    for clue in &game.clues {
        reading.take(Place::line(clue.shown.line), LineKind::Result, format!("clue {}", clue.shown.names.join(" ")));
        reading.take(clue.count.place, LineKind::Result, format!("{} guilty", clue.count.value));
    }
    for accusation in &game.accusations {
        if let Some(Named { line, names }) = &accusation.accused {
            reading.take_given((*line > 0).then(|| Place::line(*line)), format!("accused {}", names.join(" ")));
        }
        if let Some((line, is_right)) = accusation.judged {
            reading.take(
                Place::line(line),
                LineKind::Result,
                if is_right { CALLED_RIGHT } else { CALLED_WRONG }.into(),
            );
        }
    }
    let early = game.given_away.iter().filter(|_| !game.has_only_early_reveal());
    for Named { line, names } in early.chain(&game.perpetrators) {
        reading.take(Place::line(*line), LineKind::Result, format!("perpetrators {}", names.join(" ")));
    }
    let accused = game.accusations.iter().flat_map(|accusation| &accusation.accused);
    reading.inputs.push(accused.map(|named| named.names.join(" ")).collect::<Vec<_>>().join("\n"));
}

fn judge(game: &Game, lines: &[Line], reading: &mut Reading) -> Report {
    let names = distinct(names_shown(game));
    // Names that are split wrongly give too many suspects, or no clue of three.
    if names.len() > SUSPECTS || game.clues.iter().all(|clue| clue.shown.names.len() != 3) {
        reading.wanted = Some(Role::Noise);
        return Report::unreadable(format!(
            "The suspects are not clear: {} were read as names. Click any line that is no clue.",
            listed(&names[..names.len().min(12)], "and")
        ));
    }
    let faults = faults(game);
    let Some(first) = faults.first() else {
        return unfinished(game, lines, reading).unwrap_or_else(|| accepted(game, lines, reading));
    };
    // Three names before the game that do not fit it may be an example in the instructions.
    if let Some(Named { line, .. }) =
        game.given_away.as_ref().filter(|_| first.true_count.is_some() && game.has_only_early_reveal())
    {
        reading.wanted = Some(Role::Noise);
        return Report::unreadable(format!(
            "It is not clear whether line {line} names the perpetrators. Click it if it does not."
        ));
    }
    let mut report = Report::new(Verdict::Wrong, &first.summary);
    report.add_causes(faults.iter().flat_map(|fault| fault.reasons.clone()));
    if let Some((index, truth)) = first.true_count {
        let Place { line, start } = game.clues[index].count.place;
        let (found, start) = (lines[line - 1].text, start.unwrap_or(0));
        let expected =
            format!("{}{truth}{}", &found[..start], found[start..].trim_start_matches(char::is_alphanumeric));
        report.difference = Some(Difference::between(line, &expected, found));
    }
    if report.causes.is_empty() {
        report.trace = Some(
            "Print the perpetrators at the end of the game, to see whether a count or the judgement is wrong.".into(),
        );
    }
    report
}

/// A line that is worded as this game's counts are, but belongs to no clue.
fn count_without_suspects(game: &Game, lines: &[Line], reading: &Reading) -> Option<usize> {
    let (first, last) = (game.clues.first()?.count.place.line, game.clues.last()?.count.place.line);
    let wording = shape(lines[first - 1].lower);
    let near = lines[..lines.len().min(last + NEAR_LINES)].iter().skip(first.saturating_sub(NEAR_LINES));
    let is_orphan = |line: &&Line| {
        line.has_content()
            && wording.len() > 1
            && reading.kind(line.number) != LineKind::Result
            && shape(line.lower) == wording
    };
    near.into_iter().find(is_orphan).map(|line| line.number)
}

/// The report on a game that has neither a judgement nor the reveal. Its end may be in words that were not understood.
fn unfinished(game: &Game, lines: &[Line], reading: &mut Reading) -> Option<Report> {
    if game.perpetrators.is_some() || game.accusations.iter().any(|accusation| accusation.judged.is_some()) {
        return None;
    }
    let last = game.clues.last().map(|clue| clue.shown.line.max(clue.count.place.line))?;
    let Some(unread) = reading.unread_after(lines, last).find(|line| line.words() > 1 || line.text.ends_with('!'))
    else {
        return Some(Report::unfinished("Some trio fits the clues so far, but the game does not end."));
    };
    reading.wanted = Some(Role::Won);
    Some(Report::unreadable(format!(
        "It is not clear whether the game ends on line {}. Click the line that judges the accusation.",
        unread.number
    )))
}

fn accepted(game: &Game, lines: &[Line], reading: &mut Reading) -> Report {
    let clues = counted(game.clues.len() as u64, "clue");
    let is_won = game
        .accusations
        .iter()
        .any(|accusation| accusation.accused.is_some() && accusation.judged.is_some_and(|(_, is_right)| is_right));
    let is_certain = game.perpetrators.is_some() || (is_won && possible_trios(&game.clues).len() == 1);
    let known = distinct(names_shown(game));
    let is_of_suspects = |trio: &&Named| trio.names.iter().filter(|name| known.contains(name)).count() > 1;
    let (wanted, summary) = if !is_certain {
        (
            Role::Perpetrators,
            format!(
                "Some trio fits the {clues}, but the perpetrators are not revealed, so the counts cannot be confirmed."
            ),
        )
    } else if let Some(Named { line, .. }) = game.uncounted.iter().find(is_of_suspects) {
        (
            Role::Count,
            format!(
                "The counts that were found are true, but line {line} has three suspects and none. Click their count."
            ),
        )
    } else if let Some(line) = count_without_suspects(game, lines, reading) {
        (
            Role::Clue,
            format!(
                "The clues that were found are true, but no three suspects were found for the count on line {line}."
            ),
        )
    } else if game.accusations.iter().any(|accusation| accusation.accused.is_none()) {
        (Role::Accusation, "Every count is true, but it is not clear who was accused. Click that line, or enter the names as the input.".into())
    } else if game.accusations.iter().any(|accusation| accusation.judged.is_none()) {
        (
            Role::Won,
            "Every count is true, but it is not clear how the accusation was judged. Click the line that says so."
                .into(),
        )
    } else {
        let judged = if game.accusations.is_empty() { "" } else { " Each accusation is judged rightly." };
        return Report::new(
            Verdict::Right,
            format!("Each clue shows three different suspects, and its count is true of the perpetrators.{judged}"),
        );
    };
    reading.wanted = Some(wanted);
    Report::new(Verdict::Plausible, summary)
}
