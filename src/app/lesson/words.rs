//! The two marks that a lesson's words may have: `*bold*`, and code between backticks.

use yew::prelude::*;

pub fn marked_up(words: &'static str) -> Html {
    alternating(words, '`', with_bold, |code| html! { <code>{ code }</code> })
}

fn with_bold(words: &'static str) -> Html {
    alternating(words, '*', Html::from, |bold| html! { <b>{ bold }</b> })
}

type Draw = fn(&'static str) -> Html;

fn alternating(words: &'static str, mark: char, outside: Draw, inside: Draw) -> Html {
    words.split(mark).zip([outside, inside].into_iter().cycle()).map(|(part, draw)| draw(part)).collect()
}
