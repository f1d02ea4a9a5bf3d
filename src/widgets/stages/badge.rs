//! A verdict as a word and a sign.

use crate::widgets::Icon;
use base::names::NamedVariant;
use homework::check::Verdict;
use homework::class::Standing;
use yew::prelude::*;

fn badge(name: &'static str, icon: &'static str, word: &'static str) -> Html {
    html! { <span class={classes!("badge", name)}><Icon name={icon} />{ word }</span> }
}

pub fn verdict_badge(verdict: Verdict) -> Html {
    match verdict {
        Verdict::Right => standing_badge(Standing::Right),
        Verdict::Plausible => standing_badge(Standing::Plausible),
        Verdict::Wrong => standing_badge(Standing::Wrong),
        Verdict::Unreadable => badge(verdict.name(), "warning", "Unreadable"),
    }
}

pub fn standing_badge(standing: Standing) -> Html {
    let (icon, word) = match standing {
        Standing::Right => ("check", "Right"),
        Standing::Plausible => ("question", "Plausible"),
        Standing::Incomplete => ("warning", "Incomplete"),
        Standing::Wrong => ("wrong", "Wrong"),
        Standing::Review => ("flag", "Needs a look"),
    };
    badge(standing.name(), icon, word)
}
