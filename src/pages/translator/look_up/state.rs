//! Which look-up is on show, how far it has got, and the way to the next.

use crate::hooks::code::{ReadsCode, WritesCode};
use crate::hooks::playback::Command;
use base::address::AddressReader;
use base::params::Params;
use teaching::code::translator::Stop;
use teaching::code::{Notation, Place};
use translator::{LookUp, Translation};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// A byte of the word or phrase. After an edit it may be any byte, or none of the text's.
    pub at: usize,
    /// The stop within its look-up, from 0.
    pub stop: usize,
    pub is_playing: bool,
}

impl Position {
    fn at(at: usize, stop: usize) -> Self {
        Self { at, stop, is_playing: false }
    }

    /// The index among these stops.
    pub fn stop_of(self, look_up: &LookUp) -> usize {
        self.stop.min(Stop::all(look_up).len() - 1)
    }

    pub fn next(self, translation: &Translation) -> Option<Self> {
        let look_up = translation.look_up_at(self.at)?;
        if self.stop + 1 < Stop::all(&look_up).len() {
            return Some(Self::at(look_up.column.words.start, self.stop + 1));
        }
        Some(Self::at(translation.word_after(&look_up.column)?.words.start, 0))
    }

    pub fn previous(self, translation: &Translation) -> Option<Self> {
        let look_up = translation.look_up_at(self.at)?;
        if let Some(stop) = self.stop_of(&look_up).checked_sub(1) {
            return Some(Self::at(look_up.column.words.start, stop));
        }
        let at = translation.word_before(look_up.column.span.start)?.words.start;
        Some(Self::at(at, Stop::all(&translation.look_up_at(at)?).len() - 1))
    }
}

pub struct State {
    pub code: Option<Notation>,
    /// The position holds only in the document that it was reached in.
    document: String,
    position: Position,
    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader, document: &str) -> Self {
        let at = address.number("at", 0..=i32::MAX.into()).unwrap_or(0) as usize;
        let stop = address.code_line().unwrap_or(1).saturating_sub(1);
        Self {
            code: address.code(),
            document: document.into(),
            position: Position::at(at, stop),
            problems: address.problems,
        }
    }

    pub fn params(&self, document: &str) -> Params {
        let Position { at, stop, .. } = self.code.map(|_| self.position_in(document)).unwrap_or_default();
        let line = (stop + 1).min(Place::LAST_LINE);
        Params::default().with_code(self.code).unless("at", &at, "0").with_code_line(self.code, line, 1)
    }

    pub fn position_in(&self, document: &str) -> Position {
        if self.document == document { self.position } else { Position::default() }
    }

    fn set(&mut self, position: Position, document: &str) {
        self.position = position;
        self.document = document.into();
    }

    pub fn show_code(&mut self, code: Option<Notation>, document: &str, picked: Option<usize>) {
        if let Some(at) = picked.filter(|_| self.code.is_none()) {
            self.go_to(at, document);
        }
        self.position.is_playing &= code.is_some();
        self.code = code;
    }

    pub fn go_to(&mut self, at: usize, document: &str) {
        self.set(Position::at(at, 0), document);
    }

    pub fn obey(&mut self, command: Command, document: &str, translation: &Translation) {
        let now = self.position_in(document);
        let paused = Position { is_playing: false, ..now };
        let position = match command {
            Command::Restart => Position::default(),
            Command::Back => now.previous(translation).unwrap_or(paused),
            Command::Forward => now.next(translation).unwrap_or(paused),
            Command::PlayOrPause if now.is_playing => paused,
            Command::PlayOrPause => Position { is_playing: true, ..now.next(translation).unwrap_or_default() },
        };
        self.set(position, document);
    }

    pub fn tick(&mut self, document: &str, translation: &Translation) {
        self.obey(Command::Forward, document, translation);
        self.position.is_playing = self.position.next(translation).is_some();
    }
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Command, State, Translation};
    use translator::Glossary;

    #[test]
    fn a_clicker_goes_through_every_look_up_and_back_and_stops_at_the_ends() {
        let translation = Translation::new("gou aeu".into(), Glossary::parse("gou,I"));
        let mut state = State::open(AddressReader::of_query("code=1&line=5"), "one");
        let mut press = |command, times| {
            (0..times).for_each(|_| state.obey(command, "one", &translation));
            state.params("one").to_string()
        };
        assert_eq!(press(Command::Forward, 2), "code=pseudo&at=4");
        assert_eq!(press(Command::Forward, 9), "code=pseudo&at=4&line=4");
        assert_eq!(press(Command::Back, 4), "code=pseudo&line=6");
        assert_eq!(press(Command::Back, 9), "code=pseudo");
    }

    #[test]
    fn another_document_starts_at_its_first_word() {
        let state = State::open(AddressReader::of_query("code=rust&at=9&line=2"), "one");
        assert_eq!(state.params("two").to_string(), "code=rust");
    }
}
