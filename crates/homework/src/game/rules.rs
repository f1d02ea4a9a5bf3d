//! Walks through a game, and finds the turns that break its rules.

use super::played::{Played, ReadTurn, Tone};
use super::strategies::REPEATS_GUESS;
use crate::check::CauseKind;
use crate::check::cause::Reason;
use exercises::guessing::{Answer, Midpoint, Range};

const NOT_HALVING: Reason = Reason {
    kind: CauseKind::NotHalving,
    title: "The range is not halved",
    explanation: "This guess is too far from the middle. After the unlucky answer, more questions are needed than \
                  halving would ever ask.",
};
const ASKS_OBVIOUS: Reason = Reason {
    kind: CauseKind::AsksObvious,
    title: "It asks when it knows",
    explanation: "Only one value is left, so there is nothing to ask. The program should announce it.",
};
const IGNORES_CORRECT: Reason = Reason {
    kind: CauseKind::IgnoresCorrect,
    title: "The answer c is ignored",
    explanation: "The guess was correct, so the game is over, but the program goes on asking.",
};
const ASKS_TWICE: Reason = Reason {
    kind: CauseKind::AsksTwice,
    title: "A question is asked twice",
    explanation: "It is put again before it has an answer. In C, that happens where the line end after one answer is \
                  read as the next.",
};

/// A turn that breaks a rule.
pub(super) struct Fault {
    /// Its index among the turns.
    pub(super) index: usize,
    /// What was still possible before it.
    pub(super) range: Range,
    pub(super) reason: Option<Reason>,
}

#[derive(PartialEq)]
pub(super) enum Ending {
    Found,
    Unfinished,
    /// The answer to the question on this line leaves no number.
    Contradiction(usize),
    /// The question on this line is repeated, and its answer is not known.
    Unanswered(usize),
}

pub(super) struct Walk {
    pub(super) faults: Vec<Fault>,
    pub(super) ending: Ending,
    /// Whether a guess is not the middle rounded down.
    pub(super) leaves_default: bool,
}

pub(super) fn walk(game: &Played, start: Range) -> Walk {
    let mut walk = Walk { faults: Vec::new(), ending: Ending::Unfinished, leaves_default: false };
    let (mut range, mut budget) = (start, start.most_questions());
    let has_replies = game.turns.iter().any(|turn| turn.has_reply);
    for (index, turn) in game.turns.iter().enumerate() {
        let (earlier, next) = (&game.turns[..index], game.turns.get(index + 1));
        let is_found = walk.ending == Ending::Found;
        let is_last_word = next.is_none() && turn.tone != Tone::Asks && turn.answer.is_none() && range.size() == 1;
        let mut fault = |reason: Option<Reason>| walk.faults.push(Fault { index, range, reason });
        if !game.is_question(index) || is_last_word {
            let is_true = range.size() == 1 && range.contains(turn.number);
            // Without a question mark, the last words of an unfinished game may be a question after all.
            let may_be_question = !is_found && range.size() > 1 && turn.tone == Tone::Suggests;
            if !is_true && !may_be_question {
                fault(None);
            }
            if !may_be_question {
                walk.ending = Ending::Found;
                continue;
            }
        } else if is_found {
            fault(earlier.last().filter(|last| last.answer == Some(Answer::Correct)).map(|_| IGNORES_CORRECT));
            break;
        } else if earlier.last().is_some_and(|last| last.number == turn.number && last.answer.is_none()) {
            let is_endless = next.is_some_and(|next| next.number == turn.number);
            if !has_replies && !is_endless {
                walk.ending = Ending::Unanswered(turn.place.line);
                break;
            }
            fault(has_replies.then_some(ASKS_TWICE));
        } else if !range.contains(turn.number) {
            fault(earlier.iter().any(|earlier| earlier.number == turn.number).then_some(REPEATS_GUESS));
            break;
        } else if let Some(reason) = needless(turn.number, range, budget) {
            fault(Some(reason));
        }
        walk.leaves_default |= turn.number != range.middle(Midpoint::Down);
        let Some(answer) = turn.answer.or_else(|| implied_answer(game, index)) else { continue };
        budget = budget.saturating_sub(1);
        match range.after(turn.number, answer) {
            Some(left) => range = left,
            None => {
                walk.ending = Ending::Contradiction(turn.place.line);
                break;
            }
        }
        if answer == Answer::Correct {
            walk.ending = Ending::Found;
        }
    }
    let closes = |closing: &ReadTurn| range.size() == 1 && range.contains(closing.number);
    if walk.ending == Ending::Unfinished && game.closing.as_ref().is_some_and(closes) {
        walk.ending = Ending::Found;
    }
    walk
}

/// What is wrong with asking about this number, with so many questions left to ask.
fn needless(guess: i64, range: Range, budget: u32) -> Option<Reason> {
    if range.size() == 1 {
        return Some(ASKS_OBVIOUS);
    }
    let needed_after = range.worst_left(guess).checked_ilog2().unwrap_or(0);
    (needed_after >= budget.max(range.most_questions())).then_some(NOT_HALVING)
}

/// An answer that was not seen shows in the way in which the next number moves.
fn implied_answer(game: &Played, index: usize) -> Option<Answer> {
    let asked = game.turns[index].number;
    match game.turns.get(index + 1) {
        Some(next) if next.number == asked && game.is_question(index + 1) => None,
        Some(next) => Some(Answer::to(asked, next.number)),
        None if game.ends_in_win => Some(Answer::Correct),
        None => game
            .closing
            .as_ref()
            .map(|closing| closing.number)
            .filter(|last| last.abs_diff(asked) <= 1)
            .map(|last| Answer::to(asked, last)),
    }
}
