//! Playing and stepping.

/// What the playback bar and its keys can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Restart,
    Back,
    PlayOrPause,
    Forward,
}

impl Command {
    pub fn of_key(key: &str) -> Option<Self> {
        match key {
            " " => Some(Self::PlayOrPause),
            "ArrowLeft" | "PageUp" => Some(Self::Back),
            "ArrowRight" | "PageDown" => Some(Self::Forward),
            "Home" => Some(Self::Restart),
            _ => None,
        }
    }
}

/// The context in which the shell asks a page to stand still, as it does while the link is shared.
#[derive(Clone, Copy, PartialEq)]
pub struct PauseRequest(pub bool);

/// The context in which a lesson's step has a page obey one command as it opens.
#[derive(Clone, Copy, PartialEq)]
pub struct Cue(pub Option<Command>);

/// A position among a few numbered steps, from 0 to some last one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stepper {
    pub step: usize,
    pub is_playing: bool,
}

impl Stepper {
    pub fn at(step: usize) -> Self {
        Self { step, is_playing: false }
    }

    pub fn after(self, command: Command, last: usize) -> Self {
        let step = self.step.min(last);
        match command {
            Command::Restart => Self::at(0),
            Command::Back => Self::at(step.saturating_sub(1)),
            Command::Forward => Self::at(last.min(step + 1)),
            Command::PlayOrPause if self.is_playing => Self::at(step),
            Command::PlayOrPause if step == last => Self { step: 0, is_playing: last > 0 },
            Command::PlayOrPause => self.after_tick(last),
        }
    }

    pub fn after_tick(self, last: usize) -> Self {
        let step = last.min(self.step + 1);
        Self { step, is_playing: step < last }
    }
}

#[cfg(test)]
mod tests {
    use super::{Command, Stepper};

    #[test]
    fn playing_stops_at_the_end_and_starts_again_from_the_beginning() {
        let at_end = Stepper::at(0).after(Command::PlayOrPause, 2).after_tick(2);
        assert_eq!(at_end, Stepper::at(2));
        assert_eq!(at_end.after(Command::PlayOrPause, 2), Stepper { step: 0, is_playing: true });
    }
}
