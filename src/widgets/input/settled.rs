//! Holding back a complaint until the typing pauses.

use super::field::TYPING_PAUSE_MS;
use crate::hooks::latest::use_last_some;
use crate::widgets::anchor::anchor;
use base::shared::Shared;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Shared<str>,
    pub children: Html,
}

/// Whether `text` has stopped changing.
#[hook]
pub fn use_has_settled(text: &Shared<str>) -> bool {
    let settled = use_state(|| text.clone());
    let settle = settled.setter();
    use_effect_with(text.clone(), |text| {
        let text = text.clone();
        let pause = Timeout::new(TYPING_PAUSE_MS, move || settle.set(text));
        move || drop(pause)
    });
    *settled == *text
}

/// Shows a change in its children only once `text` has stopped changing.
#[component]
pub fn Settled(Props { text, children }: &Props) -> Html {
    let has_settled = use_has_settled(text);
    let shown = use_last_some(has_settled.then(|| children.clone()));
    html! { <>{ anchor() }{ shown.unwrap_or_default() }</> }
}
