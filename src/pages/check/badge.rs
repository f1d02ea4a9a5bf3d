//! A verdict as a word and a sign.

use crate::widgets::Icon;
use base::names::NamedVariant;
use homework::check::Verdict;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: Verdict,
}

#[component]
pub fn Badge(Props { verdict }: &Props) -> Html {
    let (icon, word) = match verdict {
        Verdict::Right => ("check", "Right"),
        Verdict::Plausible => ("question", "Plausible"),
        Verdict::Wrong => ("close", "Wrong"),
        Verdict::Unreadable => ("warning", "Unreadable"),
    };
    html! { <span class={classes!("badge", verdict.name())}><Icon name={icon} />{ word }</span> }
}
