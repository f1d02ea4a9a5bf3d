use super::scan::{Item, items, numbers, without_brackets};
use super::{Difference, Link, Report, Verdict};
use crate::model::Named;
use crate::model::guessing::{Answer, Game, Midpoint, Range};
use crate::model::text::{counted, integer};

const NOT_HALVING: &str = "This guess is too far from the middle. After the unlucky answer, more questions are needed than halving would ever ask.";
const ASKS_OBVIOUS: &str = "Only one value is left, so there is nothing to ask. The program should announce it.";
const REPEATS_GUESS: &str =
    "This guess is already ruled out. After an answer, the bound must move past the guess, not onto it.";

/// A number that the program asked about, or announced.
struct Turn<'a> {
    line_number: usize,
    line: &'a str,
    number: i64,
    is_question: bool,
    answer: Option<Answer>,
}

fn whole(number: &str) -> Option<i64> {
    integer(number)?.try_into().ok()
}

fn answer_in(text: &str) -> Option<Answer> {
    let text = text.trim().to_ascii_lowercase();
    Answer::all()
        .find(|answer| text == answer.name() || text == answer.words() || answer.words().ends_with(&format!(" {text}")))
}

/// Splits where a question ends, because without the echo of the answers several may share a line.
fn turns(output: &str) -> (Vec<i64>, Vec<Turn<'_>>) {
    let (mut before_questions, mut turns): (Vec<i64>, Vec<Turn>) = Default::default();
    for (line, line_number) in output.lines().zip(1..) {
        for part in line.split_inclusive('?') {
            let bare = without_brackets(part).to_ascii_lowercase();
            let found: Vec<i64> = numbers(&bare).into_iter().filter_map(whole).collect();
            let says = |words: &[&str]| {
                items(&bare).iter().any(|item| matches!(item, Item::Word(word) if words.contains(word)))
            };
            let announces = says(&["win", "won", "must", "got"])
                || ["it's", "it’s", "it is", "number is", "number was"].iter().any(|words| bare.contains(words));
            let is_question = part.ends_with('?') || (says(&["guess"]) && !announces);
            let is_range = turns.is_empty() && before_questions.len() < 2 && (found.len() > 1 || !is_question);
            let counts_questions = says(&["guesses", "questions", "tries", "attempts"]);
            match found[..] {
                [number, ..]
                    if announces
                        && !is_question
                        && !says(&["range", "between"])
                        && (!counts_questions || found.len() > 1) =>
                {
                    turns.push(Turn { line_number, line, number, is_question, answer: None });
                }
                [_, ..] if is_range => before_questions.extend(found),
                [.., number] if is_question => {
                    turns.push(Turn { line_number, line, number, is_question, answer: None })
                }
                _ => {
                    if let Some(last) = turns.last_mut().filter(|last| last.answer.is_none()) {
                        last.answer = answer_in(bare.rsplit([':', '>']).next().unwrap_or_default());
                    }
                }
            }
        }
    }
    (before_questions, turns)
}

pub(super) fn check(input: &str, output: &str) -> Report {
    let (printed_range, mut turns) = turns(output);
    let given_range: Vec<i64> = numbers(input).into_iter().filter_map(whole).collect();
    let (([one, other, ..], _) | (_, [.., one, other])) = (&given_range[..], &printed_range[..]) else {
        return Report::unreadable(
            "No range was found. If the output does not show it, enter its two numbers as the input.",
        );
    };
    if turns.is_empty() {
        return Report::unreadable("No question such as “Is it 50?” was found in the output.");
    }
    fill_in_answers(&mut turns, input, output);
    judge(Range::between(*one, *other), &turns)
}

/// Where answers were not echoed, they come from the input, or else from the way in which the next number moves.
fn fill_in_answers(turns: &mut [Turn], input: &str, output: &str) {
    let mut given = input.split_whitespace().filter_map(answer_in);
    let ends_in_win = output.rsplit('?').next().is_some_and(|ending| ending.to_ascii_lowercase().contains("win"));
    for index in 0..turns.len() {
        let implied = match turns.get(index + 1) {
            Some(next) => Some(Answer::to(turns[index].number, next.number))
                .filter(|answer| *answer != Answer::Correct || !next.is_question),
            None => ends_in_win.then_some(Answer::Correct),
        };
        let typed = given.next();
        turns[index].answer = turns[index].answer.or(typed).or(implied);
    }
}

fn judge(start: Range, turns: &[Turn]) -> Report {
    let mut report = Report::new(Verdict::Right, "Every question keeps to the fewest that can be guaranteed.");
    let (mut range, mut is_over, mut leaves_default) = (start, false, false);
    let mut budget = start.most_questions();
    for (index, turn) in turns.iter().enumerate() {
        let middle = range.middle(Midpoint::Down);
        let needed_after = range.worst_left(turn.number).checked_ilog2().unwrap_or(0);
        let fault = match turn.is_question {
            false if range.size() == 1 && turn.number == middle => None,
            false => Some(None),
            true if !range.contains(turn.number) => Some(Some(("repeats-guess", REPEATS_GUESS))),
            true if range.size() == 1 => Some(Some(("asks-obvious", ASKS_OBVIOUS))),
            true if needed_after >= budget.max(range.most_questions()) => Some(Some(("not-halving", NOT_HALVING))),
            true => None,
        };
        if let Some(cause) = fault {
            cause.into_iter().for_each(|(name, explanation)| report.add_cause(name, explanation));
            if report.verdict == Verdict::Right {
                first_fault(&mut report, range, turn, start, &turns[..index]);
            }
        }
        leaves_default |= turn.number != middle;
        budget = budget.saturating_sub(1);
        is_over = !turn.is_question || turn.answer == Some(Answer::Correct);
        match turn.answer.filter(|_| !is_over).map(|answer| range.after(turn.number, answer)) {
            Some(Some(left)) => range = left,
            Some(None) => {
                report.notes.push(format!(
                    "The answer after line {} leaves no number, so the check stops there.",
                    turn.line_number
                ));
                is_over = true;
            }
            None => {}
        }
        if is_over {
            break;
        }
    }
    if report.verdict == Verdict::Wrong {
        // Keeping a guess as a bound also makes questions lopsided or needless, but it is the one thing to mend.
        if keeps_guesses_as_bounds(start, turns) && report.causes.iter().any(|cause| cause.name == "repeats-guess") {
            report.causes.retain(|cause| cause.name == "repeats-guess");
        }
        report.offer_trace(|| {
            let mut reference = Game::new(start);
            start.search(range.lo(), Midpoint::Down).for_each(|step| _ = reference.answer(step.answer));
            reference.transcript()
        });
    } else if !is_over {
        (report.verdict, report.summary) =
            (Verdict::Plausible, "The questions are right so far, but the game does not end.".into());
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
            range = Range::between(guess, if turn.answer == Some(Answer::High) { range.lo() } else { range.hi() });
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
    let params = vec![("min", from.lo().to_string()), ("max", from.hi().to_string()), ("answers", answers)];
    report.link = Some(Link { label: "See that moment in the game".into(), route: "guessing-game", params });
}
