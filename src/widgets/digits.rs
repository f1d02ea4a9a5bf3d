//! A whole number that may be too long for its line.

use base::text::grouped;
use yew::prelude::*;

/// Up to this many characters are read at a glance.
const MOST_UNGROUPED: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: i128,
}

/// A long number stands in groups of three, and wraps only between them. It is copied as plain digits.
#[component]
pub fn Digits(&Props { of: number }: &Props) -> Html {
    let plain = number.to_string();
    let text = if plain.len() <= MOST_UNGROUPED { plain } else { grouped(number) };
    html! { <span class="digits">for group in text.split(',') { <span>{ group }</span> }</span> }
}
