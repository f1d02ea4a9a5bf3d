//! The playback bar.

use super::input::button::Button;
use crate::hooks::frames::use_interval;
use crate::hooks::keys::use_keys;
use crate::hooks::playback::{Command, Cue, PauseRequest, Stepper};
use std::cell::Cell;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_playing: bool,
    pub is_at_start: bool,
    #[prop_or_default]
    pub is_at_end: bool,
    pub on_command: Callback<Command>,
}

/// Its keys work for as long as it is on the page.
#[component]
pub fn Playback(props: &Props) -> Html {
    let obey_key = props.on_command.filter_reform(|key: String| Command::of_key(&key));
    use_keys(Callback::from(move |key| obey_key.emit(key).is_some()));
    let send = |command: Command| props.on_command.reform(move |()| command);
    let must_pause = use_context() == Some(PauseRequest(true)) && props.is_playing;
    let pause = send(Command::PlayOrPause);
    use_effect_with(must_pause, move |&must_pause| {
        if must_pause {
            pause.emit(());
        }
    });
    let (cue, on_cue) = (use_context().and_then(|Cue(command)| command), props.on_command.clone());
    use_effect_with((), move |()| {
        if let Some(command) = cue {
            on_cue.emit(command);
        }
    });
    html! {
        <div class="playback" role="group" aria-label="Playback">
            <Button
                label="Back to the start"
                icon="restart"
                icon_only=true
                disabled={props.is_at_start}
                on_press={send(Command::Restart)}
            />
            <Button
                label="Step back"
                icon="back"
                icon_only=true
                test_id="step-back"
                disabled={props.is_at_start}
                on_press={send(Command::Back)}
            />
            <Button
                label={if props.is_playing { "Pause" } else { "Play" }}
                icon={if props.is_playing { "pause" } else { "play" }}
                class="primary play"
                test_id="play"
                on_press={send(Command::PlayOrPause)}
            />
            <Button
                label="Step forward"
                icon="forward"
                icon_only=true
                test_id="step-forward"
                disabled={props.is_at_end}
                on_press={send(Command::Forward)}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    pub stepper: Stepper,
    pub last: usize,
    pub step_ms: u32,
    pub on_change: Callback<Stepper>,
}

/// A playback bar that plays a few numbered steps by itself.
#[component]
pub fn StepperPlayback(props: &StepperProps) -> Html {
    let StepperProps { stepper, last, step_ms, .. } = *props;
    use_interval(stepper.is_playing.then_some(step_ms), props.on_change.reform(move |()| stepper.after_tick(last)));
    // On a busy page a second key can come before the next render, and must go on from the first one's step.
    let latest = Cell::new(stepper);
    let on_command = props.on_change.reform(move |command| {
        latest.set(latest.get().after(command, last));
        latest.get()
    });
    html! {
        <Playback
            is_playing={stepper.is_playing}
            is_at_start={stepper.step == 0}
            is_at_end={stepper.step >= last}
            {on_command}
        />
    }
}
