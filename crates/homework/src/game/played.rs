//! One game as it was read: its range, and each number with the answer that it got.

use super::bounds::Bounds;
use crate::check::reading::Place;
use exercises::guessing::Answer;

/// What the words around a number make of it, from most like a question to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tone {
    /// `Is it 50?`
    Asks,
    /// `I think it is 50`
    Suggests,
    /// `Your number is 50`
    States,
    /// `I win, it's 50`
    Announces,
    /// The words mean nothing to the reader.
    Unknown,
}

/// A number of the transcript, before it is known whether it is asked about or announced.
#[derive(Clone, Debug)]
pub(super) struct ReadTurn {
    pub(super) place: Place,
    pub(super) number: i64,
    pub(super) tone: Tone,
    /// The words just before the number. The turns that one `print` writes have the same.
    pub(super) wording: String,
    pub(super) answer: Option<Answer>,
    /// Whether something was typed in reply, even if that is no known answer.
    pub(super) has_reply: bool,
}

#[derive(Default)]
pub(super) struct Played {
    pub(super) bounds: Bounds,
    pub(super) turns: Vec<ReadTurn>,
    /// Whether the program says, after its last number, that it has won.
    pub(super) ends_in_win: bool,
    /// A last number among unknown words.
    pub(super) closing: Option<ReadTurn>,
}

impl Played {
    pub(super) fn is_over(&self) -> bool {
        let is_found = self.turns.iter().any(|turn| turn.answer == Some(Answer::Correct));
        let is_announced =
            self.turns.last().is_some_and(|last| last.tone > Tone::Suggests && !self.is_question(self.turns.len() - 1));
        self.ends_in_win || is_found || is_announced
    }

    /// Only the last number can be an announcement, unless its words leave no doubt.
    pub(super) fn is_question(&self, index: usize) -> bool {
        let turn = &self.turns[index];
        let is_worded_as_before = index > 0 && self.turns[index - 1].wording == turn.wording;
        match turn.tone {
            Tone::Asks => true,
            Tone::Announces => matches!(turn.answer, Some(Answer::High | Answer::Low)),
            _ if turn.has_reply || index + 1 < self.turns.len() => true,
            Tone::Suggests => index == 0 || is_worded_as_before,
            Tone::States | Tone::Unknown => is_worded_as_before,
        }
    }
}
