mod reading;

use super::{Difference, Moment, Reason, Report, Verdict};
use crate::model::guessing::{Answer, Game, Midpoint, Range};
use crate::model::names::NamedVariant;
use crate::model::text::counted;
use reading::Turn;

const NOT_HALVING: Reason = (
    "not-halving",
    "This guess is too far from the middle. After the unlucky answer, more questions are needed than halving would \
     ever ask.",
);
const ASKS_OBVIOUS: Reason =
    ("asks-obvious", "Only one value is left, so there is nothing to ask. The program should announce it.");
const REPEATS_GUESS: Reason = (
    "repeats-guess",
    "This guess is already ruled out. After an answer, the bound must move past the guess, not onto it.",
);

pub(super) fn check(input: &str, output: &str) -> Report {
    match reading::transcript(input, output) {
        (None, _) => Report::unreadable(
            "No range was found. If the output does not show it, enter its two numbers as the input.",
        ),
        (_, turns) if turns.is_empty() => {
            Report::unreadable("No question such as “Is it 50?” was found in the output.")
        }
        (Some(range), turns) => judge(range, &turns),
    }
}

/// The mistake in asking about this number, with so many questions left to ask.
fn mistake(guess: i64, range: Range, budget: u32) -> Option<Reason> {
    if !range.contains(guess) {
        return Some(REPEATS_GUESS);
    } else if range.size() == 1 {
        return Some(ASKS_OBVIOUS);
    }
    let needed_after = range.worst_left(guess).checked_ilog2().unwrap_or(0);
    (needed_after >= budget.max(range.most_questions())).then_some(NOT_HALVING)
}

fn judge(start: Range, turns: &[Turn]) -> Report {
    let mut report = Report::new(Verdict::Right, "Every question keeps to the fewest that can be guaranteed.");
    let (mut range, mut is_over, mut leaves_default) = (start, false, false);
    let mut budget = start.most_questions();
    for (index, turn) in turns.iter().enumerate() {
        let middle = range.middle(Midpoint::Down);
        let mistake = mistake(turn.number, range, budget).filter(|_| turn.is_question);
        let announces_too_soon = !turn.is_question && (range.size() > 1 || turn.number != middle);
        report.add_causes(mistake.as_slice());
        if (mistake.is_some() || announces_too_soon) && report.verdict == Verdict::Right {
            first_fault(&mut report, range, turn, start, &turns[..index]);
        }
        leaves_default |= turn.number != middle;
        budget = budget.saturating_sub(1);
        is_over = !turn.is_question || turn.answer == Some(Answer::Correct);
        if let Some(answer) = turn.answer.filter(|_| !is_over) {
            match range.after(turn.number, answer) {
                Some(left) => range = left,
                None => {
                    let line = turn.line_number;
                    report
                        .notes
                        .push(format!("The answer after line {line} leaves no number, so the check stops there."));
                    is_over = true;
                }
            }
        }
        if is_over {
            break;
        }
    }
    if report.verdict == Verdict::Wrong {
        // Keeping a guess as a bound also makes questions lopsided or needless, but it is the one thing to mend.
        if keeps_guesses_as_bounds(start, turns) && report.has_cause(REPEATS_GUESS.0) {
            report.causes.retain(|cause| cause.name == REPEATS_GUESS.0);
        }
        report.offer_trace(|| {
            let mut reference = Game::new(start);
            start.search(range.lo(), Midpoint::Down).for_each(|step| _ = reference.answer(step.answer));
            reference.transcript()
        });
    } else if !is_over {
        report.verdict = Verdict::Plausible;
        report.summary = "The questions are right so far, but the game does not end.".into();
    } else if leaves_default {
        report.add_cause(
            "other-split",
            "Some guesses are not the middle rounded down, but none makes the worst case longer.",
        );
    }
    report
}

fn keeps_guesses_as_bounds(start: Range, turns: &[Turn]) -> bool {
    Midpoint::all().any(|midpoint| {
        let mut range = start;
        turns.iter().filter(|turn| turn.is_question).all(|turn| {
            let guess = range.middle(midpoint);
            range = super::keeping_bound(range, guess, turn.answer == Some(Answer::High));
            guess == turn.number
        })
    })
}

fn first_fault(report: &mut Report, range: Range, turn: &Turn, start: Range, earlier: &[Turn]) {
    let (lo, hi, middle) = (range.lo(), range.hi(), range.middle(Midpoint::Down));
    let (left, expected) = match range.size() {
        1 => (format!("only {lo} is left"), format!("I win, it's {lo}")),
        _ => (format!("{lo} to {hi} is left"), format!("Is it {middle}?")),
    };
    report.verdict = Verdict::Wrong;
    report.summary = format!("After {}, {left}.", counted(earlier.len() as u64, "question"));
    report.difference = Some(Difference::between(turn.line_number, &expected, turn.line));
    let mut reference = Game::new(start);
    let is_same_path = earlier.iter().all(|turn| {
        turn.number == reference.range().middle(Midpoint::Down)
            && turn.answer.is_some_and(|answer| reference.answer(answer).is_ok())
    });
    let (from, answers) = if is_same_path { (start, reference.steps()) } else { (range, &[][..]) };
    let answers = answers.iter().map(|step| step.answer.name()).collect();
    report.moment = Some(Moment::Game { min: from.lo(), max: from.hi(), answers });
}
