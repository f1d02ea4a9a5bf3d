//! What is on show, how each exhibit is set up, and the time.

use super::exhibit::Exhibit;
use super::studio::{FIRST_FORMULA, Studio};
use super::triforce::TriforceState;
use crate::hooks::address::PageAddress;
use crate::hooks::playback::Command;
use crate::hooks::store::Redraw;
use base::address::AddressReader;
use base::params::Params;
use exercises::art::{GALLERY, Knob, Piece};

pub const STEP_SECONDS: f64 = 0.25;
const MAX_MS: i64 = 1_000_000_000_000;

pub struct State {
    pub exhibit: Exhibit,
    pub triforce: TriforceState,
    /// For each piece of the gallery, the values of its knobs.
    pub knobs: Vec<Vec<i64>>,
    pub studio: Studio,
    pub seconds: f64,
    /// Whether the time runs. The triforce's lesson plays by itself.
    pub is_playing: bool,
    pub problems: Vec<String>,
}

/// Two pieces may each have a knob of the same name, so only the piece on show uses the bare names.
fn parameter(piece: &Piece, knob: &Knob, exhibit: Exhibit) -> String {
    if piece.name == exhibit.name() { knob.name.into() } else { format!("{}-{}", piece.name, knob.name) }
}

fn read_knobs(address: &mut AddressReader, piece: &Piece, exhibit: Exhibit) -> Vec<i64> {
    let read = |knob| address.number(&parameter(piece, knob, exhibit), knob.min..=knob.max).unwrap_or(knob.default);
    piece.knobs.iter().map(read).collect()
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let implied = if address.params.get("formula").is_some() { Exhibit::Formula } else { Exhibit::Triforce };
        let exhibit = address.read("piece", Exhibit::from_name).unwrap_or(implied);
        Self {
            exhibit,
            triforce: TriforceState::read(&mut address),
            knobs: GALLERY.iter().map(|piece| read_knobs(&mut address, piece, exhibit)).collect(),
            studio: Studio::read(&address),
            seconds: address.number("ms", 0..=MAX_MS).unwrap_or(0) as f64 / 1000.0,
            is_playing: false,
            problems: address.problems,
        }
    }

    /// A link tells of the exhibit on show. The others' settings are kept for a reload.
    pub fn link(&self) -> PageAddress {
        let mut link = PageAddress::of(Params::default().with("piece", &self.exhibit.name()));
        link.private = self.studio.set_aside_params();
        for exhibit in Exhibit::all() {
            if exhibit != self.exhibit {
                link.private = link.private.and(&self.settings_of(exhibit));
            } else if exhibit == Exhibit::Formula {
                link = link.with_text("formula", &self.studio.text, FIRST_FORMULA);
            } else {
                link.params = link.params.and(&self.settings_of(exhibit));
            }
        }
        if self.exhibit == Exhibit::Triforce {
            return link.at(self.triforce.position(), self.triforce.lesson.is_playing);
        }
        link.private = link.private.and(&self.triforce.position());
        link.at(Params::default().unless("ms", &self.whole_ms(), "0"), self.is_playing)
    }

    fn settings_of(&self, exhibit: Exhibit) -> Params {
        match exhibit {
            Exhibit::Triforce => self.triforce.settings(),
            Exhibit::Piece(index) => {
                let mut params = Params::default();
                for (knob, value) in GALLERY[index].knobs.iter().zip(&self.knobs[index]) {
                    params = params.with(&parameter(&GALLERY[index], knob, self.exhibit), value);
                }
                params
            }
            Exhibit::Formula => Params::default().unless("formula", &self.studio.text.0, FIRST_FORMULA),
        }
    }

    fn whole_ms(&self) -> i64 {
        (self.seconds * 1000.0).round() as i64
    }

    pub fn picture(&self) -> String {
        match self.exhibit {
            Exhibit::Triforce => self.triforce.plain.decorated(&self.triforce.decoration),
            Exhibit::Piece(index) => GALLERY[index].frame(&self.knobs[index], self.seconds),
            Exhibit::Formula => self.studio.frame(self.seconds),
        }
    }

    pub fn show(&mut self, exhibit: Exhibit, starts_playing: bool) {
        if exhibit != self.exhibit {
            self.exhibit = exhibit;
            self.seconds = 0.0;
            self.triforce.lesson.is_playing = false;
            self.is_playing = starts_playing && exhibit != Exhibit::Triforce;
        }
    }

    pub fn obey(&mut self, command: Command) {
        self.is_playing = command == Command::PlayOrPause && !self.is_playing;
        // A link holds whole milliseconds, and must give the very frame that is on screen.
        let now = self.whole_ms() as f64 / 1000.0;
        self.seconds = match command {
            Command::Restart => 0.0,
            Command::Back => (now - STEP_SECONDS).max(0.0),
            Command::PlayOrPause => now,
            Command::Forward => now + STEP_SECONDS,
        };
    }

    /// The page follows as the time leaves 0, and then once a second, for the address.
    pub fn tick(&mut self, seconds: f64) -> Redraw {
        let before = self.seconds;
        // One more frame may come after a pause.
        if self.is_playing {
            self.seconds += seconds;
        }
        if self.seconds.ceil() == before.ceil() { Redraw::Picture } else { Redraw::Page }
    }
}
