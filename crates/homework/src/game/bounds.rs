//! All that a transcript and its input say of a game's range, and which of that to believe.

use crate::check::reading::Place;
use base::names::NamedVariant;
use base::text::integer;
use exercises::guessing::{Midpoint, Range};

/// One end of a range.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) place: Place,
    pub(super) value: i64,
}

/// A range that the game may have had.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) range: Range,
    /// Where the output has it.
    pub(super) place: Option<Place>,
    pub(super) is_certain: bool,
}

#[derive(Default)]
pub(super) struct Bounds {
    pub(super) clicked: Vec<End>,
    /// What was typed after a prompt for the range, as it was typed.
    pub(super) asked_for: Vec<(Place, String)>,
    /// Other numbers that were typed before the first question, such as a choice from a menu.
    pub(super) typed: Vec<(Place, String)>,
    pub(super) arguments: Vec<End>,
    /// A range that the program names as the game's.
    pub(super) stated: Option<Candidate>,
    /// One that it names as the limits of what may be typed.
    pub(super) limits: Option<Candidate>,
}

pub(super) fn whole(number: &str) -> Option<i64> {
    integer(number)?.try_into().ok()
}

/// Typed numbers as ends. A comma between digits parts two ends, unless the other end is typed as well.
pub(super) fn ends_of(typed: &[(Place, String)]) -> Vec<End> {
    let mut ends = Vec::new();
    for (place, text) in typed {
        let pair = text.split_once(',').filter(|_| typed.len() % 2 == 1 || whole(text).is_none());
        let values = pair.map_or(vec![whole(text)], |(one, other)| vec![whole(one), whole(other)]);
        ends.extend(values.into_iter().flatten().map(|value| End { place: *place, value }));
    }
    ends
}

fn last_pair(ends: &[End], is_certain: bool) -> Option<Candidate> {
    let [.., one, other] = ends else { return None };
    Some(Candidate { range: Range::between(one.value, other.value), place: Some(one.place), is_certain })
}

impl Bounds {
    pub(super) fn is_typed(&self) -> bool {
        !self.clicked.is_empty() || !self.asked_for.is_empty() || self.typed.len() > 1
    }

    /// What was clicked or typed is believed. Of the rest, the first is whose middle the game begins with.
    pub(super) fn choose(&self, given: Option<Range>, earlier: Option<Range>, first_guess: i64) -> Option<Candidate> {
        let (asked_for, typed) = (ends_of(&self.asked_for), ends_of(&self.typed));
        let is_one_line = matches!(typed[..], [.., one, other] if one.place.line == other.place.line);
        let starts_game =
            |candidate: &Candidate| Midpoint::all().any(|midpoint| candidate.range.middle(midpoint) == first_guess);
        // More numbers may be a second try, or the program's own debugging.
        let answered = last_pair(&asked_for, true)
            .filter(starts_game)
            .or(asked_for.get(..2).and_then(|first| last_pair(first, true)));
        if let Some(certain) = last_pair(&self.clicked, true).or(answered) {
            return Some(certain);
        }
        let unseen = |range: Range, is_certain: bool| Candidate { range, place: None, is_certain };
        let mut candidates: Vec<Candidate> = [
            last_pair(&typed, is_one_line || typed.len() == 2),
            self.stated,
            last_pair(&self.arguments, true),
            given.map(|range| unseen(range, true)),
            self.limits,
            earlier.map(|range| unseen(range, false)),
        ]
        .into_iter()
        .flatten()
        .collect();
        // A program may ask only for the top of its range.
        if let Some(top) = self.clicked.last().or(asked_for.last()).or(typed.last()) {
            let from = |bottom: i64| Candidate {
                range: Range::between(bottom, top.value),
                place: Some(top.place),
                is_certain: false,
            };
            candidates.extend([from(1), from(0)]);
        }
        let is_typed = is_one_line && candidates.first().is_some_and(|first| first.is_certain);
        candidates.iter().find(|candidate| is_typed || starts_game(candidate)).or(candidates.first()).copied()
    }
}
