//! The look-up, its playback bar and its code.

use super::bench::{Attempts, TextLine};
use super::state::Position;
use crate::hooks::frames::use_interval;
use crate::hooks::playback::Command;
use crate::pages::translator::shown::Shown;
use crate::widgets::{CodePanel, CodeSwitch, Note, Playback, WhileValid};
use teaching::code::translator::{Stop, looking_up};
use yew::prelude::*;

const STEP_MS: u32 = 1500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub position: Position,
    pub switch: CodeSwitch,
    pub on_command: Callback<Command>,
    pub on_tick: Callback<()>,
    /// Goes to the look-up of the word at this byte.
    pub on_go: Callback<usize>,
}

#[component]
pub fn LookUpView(Props { shown, position, switch, on_command, on_tick, on_go }: &Props) -> Html {
    let (Shown(translation), is_playing) = (shown, position.is_playing);
    use_interval(is_playing.then_some(STEP_MS), on_tick.clone());
    let Some(look_up) = translation.look_up_at(position.at) else {
        return html! { <div class="card look-up"><Note text="Type a text, and its words are looked up here." /></div> };
    };
    let stop = Stop::all(&look_up)[position.stop_of(&look_up)];
    html! {
        <WhileValid>
            <div class="card column look-up" data-testid="look-up">
                <TextLine {shown} look_up={look_up.clone()} {stop} {on_go} />
                <Attempts {shown} look_up={look_up.clone()} {stop} />
                <div class="controls">
                    <Playback
                        {is_playing}
                        is_at_start={position.previous(translation).is_none()}
                        is_at_end={position.next(translation).is_none()}
                        {on_command}
                    />
                </div>
            </div>
            <CodePanel {switch} trace={looking_up(translation, &look_up, stop)} is_moving={is_playing} />
        </WhileValid>
    }
}
