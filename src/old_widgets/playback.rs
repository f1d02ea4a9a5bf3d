use super::Button;
use crate::hooks::keys::use_keys;
use yew::prelude::*;

/// What the playback bar and its keys can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Restart,
    Back,
    PlayOrPause,
    Forward,
}

pub fn key_command(key: &str) -> Option<Command> {
    match key {
        " " => Some(Command::PlayOrPause),
        "ArrowLeft" | "PageUp" => Some(Command::Back),
        "ArrowRight" | "PageDown" => Some(Command::Forward),
        "Home" => Some(Command::Restart),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_playing: bool,
    pub is_at_start: bool,
    #[prop_or_default]
    pub is_at_end: bool,
    pub on_command: Callback<Command>,
}

/// The playback bar. Its keys work for as long as it is on the page.
#[component]
pub fn Playback(props: &Props) -> Html {
    let on_command = props.on_command.clone();
    use_keys(Callback::from(move |key: String| key_command(&key).map(|command| on_command.emit(command)).is_some()));
    let send = |command: Command| props.on_command.reform(move |()| command);
    let (label, icon) = if props.is_playing { ("Pause", "pause") } else { ("Play", "play") };
    html! {
        <div class="playback" role="group" aria-label="Playback">
            {
                Button::new("Back to the start")
                    .icon_only("restart")
                    .enabled(!props.is_at_start)
                    .on(send(Command::Restart))
            }
            {
                Button::new("Step back")
                    .icon_only("back")
                    .test_id("step-back")
                    .enabled(!props.is_at_start)
                    .on(send(Command::Back))
            }
            { Button::new(label).icon(icon).class("primary play").test_id("play").on(send(Command::PlayOrPause)) }
            {
                Button::new("Step forward")
                    .icon_only("forward")
                    .test_id("step-forward")
                    .enabled(!props.is_at_end)
                    .on(send(Command::Forward))
            }
        </div>
    }
}
