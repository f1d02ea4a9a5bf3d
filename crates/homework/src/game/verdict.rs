//! The verdict on the games of a transcript.

use super::bounds::Candidate;
use super::fraction;
use super::played::{Played, ReadTurn, Tone};
use super::reading::{given, read};
use super::rules::{Ending, Fault, Walk, walk};
use super::strategies::{Mistake, REPEATS_GUESS};
use crate::check::cause::Reason;
use crate::check::corrections::Role;
use crate::check::difference::Difference;
use crate::check::moment::Moment;
use crate::check::reading::{LineKind, Reading};
use crate::check::report::{Report, Verdict};
use crate::check::{CauseKind, Fate, Turn, Variant};
use crate::output::Line;
use base::names::NamedVariant;
use base::text::counted;
use exercises::guessing::{Answer, Game, Midpoint, Range};
use strum::VariantArray;

const OTHER_SPLIT: Reason = Reason {
    kind: CauseKind::Variant(Variant::OtherSplit),
    title: "Another way to halve",
    explanation: "Some guesses are not the middle rounded down, but none makes the worst case longer.",
};

pub(super) const OWN_LETTERS: &str =
    "The program’s own instructions make h mean “higher”, and it keeps to them. In the exercise, h means “too high”.";

pub(crate) fn check(input: &str, lines: &[Line], reading: &mut Reading) -> Report {
    let mut transcript = read(lines, reading);
    if let Some(line) = transcript.comparison {
        return Report::unreadable(format!(
            "Line {line} asks for a comparison. This game asks “Is it 50?”, and gets h, l or c."
        ));
    }
    let (ranges, mut answers) = given(input);
    if !transcript.typed_ahead.is_empty() {
        answers = transcript.typed_ahead;
    }
    // What the output shows of the answers outranks the input.
    if !transcript.games.iter().flat_map(|game| &game.turns).any(|turn| turn.has_reply) {
        hand_out(answers, &mut transcript.games);
    }
    let (mut reports, mut earlier) = (Vec::new(), None);
    for (index, game) in transcript.games.iter_mut().enumerate() {
        let chosen = game.bounds.choose(ranges.get(index).copied(), earlier, game.turns[0].number);
        let follows_own_letters = transcript.has_own_letters && take_letters_as_instructed(game);
        reading.of_one_run(|reading| take(game, chosen, reading));
        let Some(Candidate { range, place, is_certain }) = chosen else {
            reading.wanted = Some(Role::Bound);
            reports.push(Report::unreadable(
                "No range was found. Click its two ends in the output, or enter them as the input.",
            ));
            continue;
        };
        let mut report = judge(game, range, lines, reading);
        if report.verdict == Verdict::Wrong && !is_certain {
            reading.wanted = Some(Role::Bound);
            let (lo, hi) = (range.lo(), range.hi());
            report = Report::unreadable(format!(
                "It is not clear whether the range is {lo} to {hi}. Click its two ends in the output, or enter them as the input."
            ));
        }
        if place.is_some() && !ranges.is_empty() && !ranges.contains(&range) && index == 0 {
            report.note_leftover(&format!("the range {} to {}", range.lo(), range.hi()));
        }
        if follows_own_letters {
            report.note(OWN_LETTERS);
        }
        earlier = Some(range);
        reports.push(report);
    }
    let report = Report::of_runs("game", reports).unwrap_or_else(|| {
        reading.wanted = Some(Role::Guess);
        Report::unreadable("No question such as “Is it 50?” was found. Click a number that the program asks about.")
    });
    if report.verdict == Verdict::Right || transcript.games.len() > 1 {
        return report;
    }
    let start = earlier.or_else(|| Some(transcript.next_bounds.choose(ranges.first().copied(), None, 0)?.range));
    start.and_then(|start| fraction::report(start, reading, lines)).unwrap_or(report)
}

fn hand_out(answers: Vec<Answer>, games: &mut [Played]) {
    let mut answers = answers.into_iter();
    for game in games {
        for index in 0..game.turns.len() {
            if game.is_question(index)
                && (index + 1 < game.turns.len() || game.ends_in_win || game.turns[index].tone == Tone::Asks)
            {
                game.turns[index].answer = answers.next();
            }
        }
    }
}

/// Turns the answers round, if the program goes the other way after every one of them.
fn take_letters_as_instructed(game: &mut Played) -> bool {
    let directed = || game.turns.windows(2).filter(|pair| matches!(pair[0].answer, Some(Answer::High | Answer::Low)));
    let goes_other_way = directed().count() > 0
        && directed().all(|pair| pair[0].answer != Some(Answer::to(pair[0].number, pair[1].number)));
    for turn in game.turns.iter_mut().filter(|_| goes_other_way) {
        turn.answer = turn.answer.map(|answer| match answer {
            Answer::High => Answer::Low,
            Answer::Low => Answer::High,
            Answer::Correct => Answer::Correct,
        });
    }
    goes_other_way
}

fn take(game: &Played, chosen: Option<Candidate>, reading: &mut Reading) {
    if let Some(Candidate { range, place, .. }) = chosen {
        reading.take_given(place, format!("range {} to {}", range.lo(), range.hi()));
        reading.inputs.push(format!("{} {}", range.lo(), range.hi()));
    }
    for (index, turn) in game.turns.iter().enumerate() {
        let asked = turn.answer.map_or(Fate::Asked, Fate::Answered);
        take_turn(turn, if game.is_question(index) { asked } else { Fate::Announced }, reading);
    }
}

fn take_turn(&ReadTurn { place, number, .. }: &ReadTurn, fate: Fate, reading: &mut Reading) {
    let turn = Turn { line: place.line, number, fate };
    reading.take(place, LineKind::Result, turn.to_string());
    reading.turns.push(turn);
}

fn judge(game: &Played, start: Range, lines: &[Line], reading: &mut Reading) -> Report {
    let Walk { faults, ending, leaves_default } = walk(game, start);
    if let Some(first) = faults.first() {
        return doubt(game, first, lines, reading).unwrap_or_else(|| wrong(game, start, &faults, lines));
    }
    match ending {
        Ending::Unfinished => unfinished(game, lines, reading),
        Ending::Unanswered(line) => Report::unreadable(format!(
            "The question on line {line} is asked again, and the output does not show the answers. Enter them as the \
             input, after the range."
        )),
        Ending::Contradiction(line) => {
            let goes_on = game.turns.last().is_some_and(|last| last.place.line > line);
            let verdict = if goes_on { Verdict::Plausible } else { Verdict::Right };
            let mut report = Report::new(verdict, "The questions are right as far as they can be checked.");
            report
                .note(format!("The answer to the question on line {line} leaves no number, so the check stops there."));
            report
        }
        Ending::Found => {
            if let Some(closing) = game.closing.as_ref().filter(|_| !game.is_over()) {
                take_turn(closing, Fate::Announced, reading);
            }
            let mut report = Report::new(Verdict::Right, "Every question keeps to the fewest that can be guaranteed.");
            report.add_causes(leaves_default.then_some(OTHER_SPLIT));
            report
        }
    }
}

/// Words that mean nothing to the reader may have ended the game, so that the turn which seems wrong begins another.
fn doubt(game: &Played, fault: &Fault, lines: &[Line], reading: &mut Reading) -> Option<Report> {
    let (before, turn) = (&game.turns[fault.index.checked_sub(1)?], &game.turns[fault.index]);
    let has_unknown_words = before.has_reply
        || reading.unread_after(&lines[..turn.place.line], before.place.line).any(|line| line.words() > 0);
    if before.answer.is_some() || before.number == turn.number || !has_unknown_words {
        return None;
    }
    reading.wanted = Some(Role::Correct);
    Some(Report::unreadable(format!(
        "It is not clear how the question on line {} was answered. Click that answer in the output.",
        before.place.line
    )))
}

/// A game may also end in words that mean nothing to the reader.
fn unfinished(game: &Played, lines: &[Line], reading: &mut Reading) -> Report {
    let last = &game.turns[game.turns.len() - 1];
    let is_open = last.answer.is_none();
    let may_be_end = |line: &Line| line.has_number() || (is_open && line.words() > 0);
    if !((is_open && last.has_reply) || reading.unread_after(lines, last.place.line).any(may_be_end)) {
        return Report::unfinished("The questions are right so far, but the game does not end.");
    }
    reading.wanted = Some(if is_open { Role::Correct } else { Role::Announced });
    Report::unreadable(format!(
        "The questions are right, but it is not clear how the game ends after line {}. Click the answer “correct”, or \
         the number that is announced.",
        last.place.line
    ))
}

fn wrong(game: &Played, start: Range, faults: &[Fault], lines: &[Line]) -> Report {
    let causes = causes(game, start, faults);
    // The turn that shows the cause is a better one to point at than an earlier one that only follows from it.
    let telling = faults.iter().find(|fault| causes == [REPEATS_GUESS] && fault.reason == Some(REPEATS_GUESS));
    let Fault { index, range, .. } = *telling.unwrap_or(&faults[0]);
    let (turn, earlier) = (&game.turns[index], &game.turns[..index]);
    let (lo, hi) = (range.lo(), range.hi());
    let is_found = earlier.last().is_some_and(|last| last.answer == Some(Answer::Correct));
    let (left, expected) = match range.size() {
        _ if is_found => (format!("the number is known to be {lo}"), "I always win".to_owned()),
        1 => (format!("only {lo} is left"), format!("I win, it's {lo}")),
        _ => (format!("{lo} to {hi} is left"), format!("Is it {}?", range.middle(Midpoint::Down))),
    };
    let does = if game.is_question(index) { "asks about" } else { "announces" };
    let asked = counted(earlier.len() as u64, "question");
    let summary = format!("After {asked}, {left}, but line {} {does} {}.", turn.place.line, turn.number);
    let mut report = Report::new(Verdict::Wrong, summary);
    let line = lines[turn.place.line - 1].text;
    let own_question = game.is_question(index) && range.size() > 1;
    report.difference = Some(match turn.place.start.filter(|_| own_question) {
        Some(at) => {
            let rest = line[at..].trim_start_matches(['-', '−']).trim_start_matches(|next: char| next.is_ascii_digit());
            Difference::between(
                turn.place.line,
                &format!("{}{}{rest}", &line[..at], range.middle(Midpoint::Down)),
                line,
            )
        }
        None => Difference::between(turn.place.line, &expected, line),
    });
    report.add_causes(causes);
    report.moment = Some(moment(start, range, earlier));
    report.offer_trace(|| {
        let mut reference = Game::new(start);
        start.search(lo, Midpoint::Down).for_each(|step| _ = reference.answer(step.answer));
        reference.transcript()
    });
    report
}

/// A mistaken search also makes questions lopsided or needless, but it is the one thing to mend.
fn causes(game: &Played, start: Range, faults: &[Fault]) -> Vec<Reason> {
    let seen: Vec<Reason> = faults.iter().filter_map(|fault| fault.reason).collect();
    let questions: Vec<&ReadTurn> =
        (0..game.turns.len()).filter(|&index| game.is_question(index)).map(|index| &game.turns[index]).collect();
    let is_repeated = questions
        .iter()
        .enumerate()
        .any(|(index, turn)| questions[..index].iter().any(|earlier| earlier.number == turn.number));
    let Fault { index, range, .. } = faults[0];
    let is_middle = Midpoint::all().any(|midpoint| range.middle(midpoint) == game.turns[index].number);
    // The first fault must be one that the mistake brings about.
    let shows = |mistake: &&Mistake| match mistake {
        _ if mistake.cause() == REPEATS_GUESS => is_repeated,
        _ if is_middle || !game.is_question(index) => false,
        Mistake::SwapsAnswers | Mistake::SwapsAnswersAndKeepsBounds => index > 0 && game.turns[0].answer.is_some(),
        Mistake::Overflow => !range.contains(game.turns[index].number),
        _ => true,
    };
    let mut fitting = Mistake::VARIANTS.iter().filter(|mistake| mistake.asks(start, &questions));
    fitting.find(shows).map_or(seen, |mistake| vec![mistake.cause()])
}

fn moment(start: Range, range: Range, earlier: &[ReadTurn]) -> Moment {
    let mut reference = Game::new(start);
    let is_same_path = earlier.iter().all(|turn| {
        turn.number == reference.range().middle(Midpoint::Down)
            && turn.answer.is_some_and(|answer| reference.answer(answer).is_ok())
    });
    let (from, steps) = if is_same_path { (start, reference.steps()) } else { (range, &[][..]) };
    Moment::Game { min: from.lo(), max: from.hi(), answers: steps.iter().map(|step| step.answer.name()).collect() }
}
