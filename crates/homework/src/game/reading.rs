//! Reads a transcript into games.

use super::bounds::{Bounds, Candidate, End, ends_of, whole};
use super::played::{Played, ReadTurn, Tone};
use super::remarks::{Remark, answer_named, remarks};
use crate::check::reading::{LineKind, Place, Reading};
use crate::output::{Line, numbers_in};
use exercises::guessing::{Answer, Range};

/// A game without end is judged by its start.
const MOST_TURNS: usize = 1000;

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) games: Vec<Played>,
    /// Answers that stand before the first question, as some editors show the input.
    pub(super) typed_ahead: Vec<Answer>,
    /// The line of a question such as “Is it above 50?”, which belongs to another game.
    pub(super) comparison: Option<usize>,
    /// Whether the program’s own instructions make `h` mean “go higher”.
    pub(super) has_own_letters: bool,
    /// What is known of the range of a game that has not begun.
    pub(super) next_bounds: Bounds,
    /// A number among unknown words. It is a turn if it gets an answer, or ends the game.
    undecided: Option<ReadTurn>,
    /// Whether something has come between the last turn and the next that may begin another game.
    is_parted: bool,
    is_range_asked_for: bool,
}

pub(super) fn read(lines: &[Line], reading: &mut Reading) -> Transcript {
    let mut transcript = Transcript::default();
    for (index, line) in lines.iter().enumerate() {
        if line.is_from_tool() {
            transcript.is_parted = true;
            let arguments = line.arguments().into_iter().map(|(place, value)| End { place, value });
            transcript.next_bounds.arguments.extend(arguments);
        } else if line.has_content() {
            let tokens = line.tokens();
            if tokens.is_prompt() {
                reading.sort(line.number, LineKind::Prompt);
            }
            let is_answered = lines.get(index + 1).is_some_and(|next| answer_named(next.lower).is_some());
            for remark in remarks(line, &tokens) {
                transcript.hear(remark, line, is_answered, reading);
            }
        }
    }
    transcript.end_game();
    transcript
}

impl Transcript {
    fn last_turn(&mut self) -> Option<&mut ReadTurn> {
        self.games.last_mut()?.turns.last_mut()
    }

    fn is_between_games(&self) -> bool {
        self.is_parted || self.games.last().is_none_or(Played::is_over)
    }

    fn hear(&mut self, remark: Remark, line: &Line, is_answered: bool, reading: &mut Reading) {
        let turn = |start: usize, number: i64, tone: Tone, wording: String| ReadTurn {
            place: line.place(start),
            number,
            tone,
            wording,
            answer: None,
            has_reply: false,
        };
        let has_no_range = self.games.first().is_some_and(|first| !first.bounds.is_typed());
        if has_no_range && matches!(remark, Remark::AsksForRange | Remark::Typed { is_bound: true, .. }) {
            self.drop_banner();
        }
        match remark {
            Remark::Number { start, value, tone, wording } => self.hear_number(turn(start, value, tone, wording)),
            Remark::Typed { numbers, is_alone: true, .. } if is_answered && numbers.len() == 1 => {
                let (start, number) = numbers[0];
                whole(number)
                    .into_iter()
                    .for_each(|number| self.add_turn(turn(start, number, Tone::Suggests, String::new())));
            }
            Remark::Typed { numbers, is_bound, .. } if self.is_between_games() || self.is_range_asked_for => {
                reading.sort(line.number, LineKind::Input);
                // A number before the first range, such as a year in a banner, is no guess.
                self.undecided.take_if(|_| self.games.is_empty());
                let bounds = &mut self.next_bounds;
                let is_due = self.is_range_asked_for && bounds.asked_for.len() < 2;
                let list =
                    if is_bound || is_due || numbers.len() == 2 { &mut bounds.asked_for } else { &mut bounds.typed };
                list.extend(numbers.into_iter().map(|(start, number)| (line.place(start), number.to_owned())));
            }
            Remark::Typed { is_bound: true, numbers, .. } if numbers.iter().any(|(_, number)| number.len() > 1) => {
                reading.sort(line.number, LineKind::Trace)
            }
            Remark::Typed { .. } => self.hear_reply(None, line, reading),
            Remark::Range { start, ends: [one, other], is_limit } if self.is_between_games() => {
                let range = Candidate {
                    range: Range::between(one, other),
                    place: Some(line.place(start)),
                    is_certain: !is_limit,
                };
                *(if is_limit { &mut self.next_bounds.limits } else { &mut self.next_bounds.stated }) = Some(range);
                self.is_parted |= self.games.last().is_some_and(|game| game.ends_in_win);
            }
            Remark::Range { .. } => {}
            Remark::Clicked { start, value } => self.next_bounds.clicked.push(End { place: line.place(start), value }),
            Remark::Reply(answer) => self.hear_reply(answer, line, reading),
            Remark::Win => self.games.last_mut().into_iter().for_each(|game| game.ends_in_win = true),
            Remark::AsksForRange => {
                self.is_parted |= self.is_between_games();
                self.is_range_asked_for = true;
                if self.next_bounds.asked_for.len() > 1 {
                    self.next_bounds.asked_for.clear();
                }
            }
            Remark::AsksAgain => self.is_parted |= self.is_between_games(),
            Remark::OwnLetters => self.has_own_letters = true,
            Remark::Comparison => self.comparison = self.comparison.or(Some(line.number)),
        }
    }

    /// A banner may have a number that sounds like a guess. It shows when the range comes only after it.
    fn drop_banner(&mut self) {
        let is_banner = |turn: &ReadTurn| !turn.has_reply && turn.tone == Tone::Suggests;
        if matches!(&self.games[..], [only] if matches!(&only.turns[..], [turn] if is_banner(turn)) && !only.ends_in_win)
        {
            self.games.clear();
        }
    }

    fn hear_number(&mut self, turn: ReadTurn) {
        let is_parted = self.is_parted && self.games.last().is_some_and(Played::is_over);
        let Some(last) = self.last_turn().filter(|_| !is_parted) else {
            return if turn.tone == Tone::Unknown { self.undecided = Some(turn) } else { self.add_turn(turn) };
        };
        let is_worded_alike = last.wording == turn.wording;
        if last.number == turn.number && last.answer.is_none() && last.tone != Tone::Announces {
            // The question goes on in a second sentence, or is put again after a reply that was no answer.
            let is_restated = if is_worded_alike { last.has_reply } else { turn.tone <= Tone::Suggests };
            if is_restated {
                last.tone = last.tone.min(turn.tone);
                return;
            }
        }
        let is_remark_on_answer =
            last.number == turn.number && !is_worded_alike && last.answer != Some(Answer::Correct);
        match turn.tone {
            Tone::Suggests | Tone::States | Tone::Unknown if is_remark_on_answer && last.has_reply => {}
            Tone::Unknown if !is_worded_alike => self.undecided = Some(turn),
            _ => self.add_turn(turn),
        }
    }

    fn hear_reply(&mut self, answer: Option<Answer>, line: &Line, reading: &mut Reading) {
        reading.sort(line.number, LineKind::Input);
        let awaits = self.last_turn().is_some_and(|last| !last.has_reply && last.tone != Tone::Announces);
        if let Some(turn) = self
            .undecided
            .take()
            .filter(|_| !awaits && (answer.is_some() || !self.games.last().is_some_and(Played::is_over)))
        {
            self.add_turn(turn);
        }
        let is_parted = self.is_parted && self.games.last().is_some_and(Played::is_over);
        match self.last_turn() {
            Some(_) if is_parted => {}
            Some(last) => {
                last.has_reply = true;
                last.answer = last.answer.or(answer);
            }
            None => self.typed_ahead.extend(answer),
        }
    }

    fn add_turn(&mut self, turn: ReadTurn) {
        let begins_game = self.games.last().is_none_or(|game| {
            let starts_over = game.turns[0].number == turn.number && game.turns.len() > 1;
            let has_new_range = self.next_bounds.is_typed();
            let is_question = turn.tone != Tone::Announces
                || has_new_range
                || game.ends_in_win && self.is_parted && self.is_range_asked_for;
            is_question
                && (has_new_range
                    || (game.is_over() && self.is_parted)
                    || (starts_over && (self.is_parted || game.is_over())))
        });
        if begins_game {
            self.drop_banner();
            self.end_game();
            self.games.push(Played { bounds: std::mem::take(&mut self.next_bounds), ..Played::default() });
        }
        (self.is_parted, self.is_range_asked_for) = (false, false);
        (self.undecided, self.next_bounds) = (None, Bounds::default());
        let game = self.games.last_mut().expect("a game has begun");
        game.ends_in_win &= turn.tone == Tone::Announces || turn.tone == Tone::States;
        if game.turns.len() < MOST_TURNS {
            game.turns.push(turn);
        }
    }

    /// A last number among unknown words may be the announcement.
    fn end_game(&mut self) {
        let closing = self.undecided.take();
        if let Some(game) = self.games.last_mut() {
            game.closing = closing;
        }
    }
}

/// The ranges and the answers in what the program was given.
pub(super) fn given(input: &str) -> (Vec<Range>, Vec<Answer>) {
    let lower = input.to_lowercase();
    let typed: Vec<(Place, String)> = numbers_in(&lower).map(|span| (Place::line(0), lower[span].to_owned())).collect();
    let ends = ends_of(&typed);
    let ranges = ends.chunks_exact(2).map(|pair| Range::between(pair[0].value, pair[1].value)).collect();
    let is_letters = |word: &str| word.chars().all(|letter| "hlc".contains(letter));
    let mut answers = Vec::new();
    for word in lower.split(|next: char| !next.is_alphabetic()) {
        match is_letters(word) {
            true => answers.extend(word.chars().filter_map(|letter| answer_named(&letter.to_string()))),
            false => answers.extend(answer_named(word)),
        }
    }
    (ranges, answers)
}
