use crate::model::check::scan::{Item, items, numbers, without_brackets};
use crate::model::guessing::{Answer, Range};
use crate::model::names::NamedVariant;
use crate::model::text::integer;

/// A number that the program asked about, or announced.
pub(super) struct Turn<'a> {
    pub(super) line_number: usize,
    pub(super) line: &'a str,
    pub(super) number: i64,
    pub(super) is_question: bool,
    pub(super) answer: Option<Answer>,
}

/// What one question, or one other line, says.
enum Remark {
    Announcement(i64),
    Bounds(Vec<i64>),
    Question(i64),
    Other(Option<Answer>),
}

fn whole_numbers(text: &str) -> Vec<i64> {
    numbers(text).into_iter().filter_map(|number| integer(number)?.try_into().ok()).collect()
}

fn answer_in(text: &str) -> Option<Answer> {
    let text = text.trim().to_ascii_lowercase();
    Answer::all()
        .find(|answer| text == answer.name() || text == answer.words() || answer.words().ends_with(&format!(" {text}")))
}

fn remark(text: &str, awaits_range: bool) -> Remark {
    let bare = without_brackets(text).to_ascii_lowercase();
    let (found, items) = (whole_numbers(&bare), items(&bare));
    let says = |words: &[&str]| items.iter().any(|item| matches!(item, Item::Word(word) if words.contains(word)));
    let claims_win = says(&["win", "won", "must", "got"])
        || ["it's", "it’s", "it is", "number is", "number was"].iter().any(|words| bare.contains(words));
    let is_question = text.ends_with('?') || (says(&["guess"]) && !claims_win);
    let only_counts_questions = says(&["guesses", "questions", "tries", "attempts"]) && found.len() == 1;
    let announces = claims_win && !is_question && !says(&["range", "between"]) && !only_counts_questions;
    match found[..] {
        [number, ..] if announces => Remark::Announcement(number),
        [_, ..] if awaits_range && (found.len() > 1 || !is_question) => Remark::Bounds(found),
        [.., number] if is_question => Remark::Question(number),
        _ => Remark::Other(answer_in(bare.rsplit([':', '>']).next().unwrap_or_default())),
    }
}

/// The range, from the input or else from the output, and the turns.
pub(super) fn transcript<'a>(input: &str, output: &'a str) -> (Option<Range>, Vec<Turn<'a>>) {
    let (mut bounds, mut turns): (Vec<i64>, Vec<Turn>) = Default::default();
    for (line, line_number) in output.lines().zip(1..) {
        let turn = |number: i64, is_question: bool| Turn { line_number, line, number, is_question, answer: None };
        // Without the echo of the answers, several questions may share a line.
        for part in line.split_inclusive('?') {
            match remark(part, turns.is_empty() && bounds.len() < 2) {
                Remark::Announcement(number) => turns.push(turn(number, false)),
                Remark::Bounds(found) => bounds.extend(found),
                Remark::Question(number) => turns.push(turn(number, true)),
                Remark::Other(answer) => {
                    if let Some(last) = turns.last_mut() {
                        last.answer = last.answer.or(answer);
                    }
                }
            }
        }
    }
    fill_in_answers(&mut turns, input, output);
    let range = match (&whole_numbers(input)[..], &bounds[..]) {
        ([one, other, ..], _) | (_, [.., one, other]) => Some(Range::between(*one, *other)),
        _ => None,
    };
    (range, turns)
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
