use super::{Command, Playback, Store};
use crate::hooks::frames::use_interval;
use yew::prelude::*;

/// A position among a few numbered steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stepper {
    pub step: usize,
    pub is_playing: bool,
}

impl Stepper {
    pub fn at(step: usize) -> Self {
        Self { step, is_playing: false }
    }

    fn obey(&mut self, command: Command, last: usize) {
        let step = self.step.min(last);
        *self = match command {
            Command::Restart => Self::at(0),
            Command::Back => Self::at(step.saturating_sub(1)),
            Command::Forward => Self::at(last.min(step + 1)),
            Command::PlayOrPause if self.is_playing => Self::at(step),
            Command::PlayOrPause => {
                Self { step: if step == last { 0 } else { step + 1 }, is_playing: step + 1 != last && last > 0 }
            }
        };
    }

    fn tick(&mut self, last: usize) {
        self.step = last.min(self.step + 1);
        self.is_playing = self.step < last;
    }
}

/// Plays the stepper that `part` finds in a page's state, from 0 to `last`, and gives its playback bar.
#[hook]
pub fn use_stepper<State>(
    store: &Store<State>,
    part: fn(&mut State) -> &mut Stepper,
    now: Stepper,
    last: usize,
    step_ms: u32,
) -> Html
where
    State: 'static,
{
    use_interval(now.is_playing.then_some(step_ms), store.on(move |state, ()| part(state).tick(last)));
    let on_command = store.on(move |state, command| part(state).obey(command, last));
    html! {
        <Playback is_playing={now.is_playing} is_at_start={now.step == 0} is_at_end={now.step >= last} {on_command} />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_stops_at_the_end_and_starts_again_from_the_beginning() {
        let mut stepper = Stepper::at(0);
        stepper.obey(Command::PlayOrPause, 2);
        stepper.tick(2);
        assert_eq!(stepper, Stepper::at(2));
        stepper.obey(Command::PlayOrPause, 2);
        assert_eq!(stepper, Stepper { step: 0, is_playing: true });
    }
}
