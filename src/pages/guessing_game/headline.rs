//! The one line that the room reads.

use yew::prelude::*;

/// A shorter line is drawn no larger than one of this length.
const FEWEST_CHARACTERS: usize = 14;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
}

/// It is made smaller where it is long, so that it never wraps.
#[component]
pub fn Headline(Props { text }: &Props) -> Html {
    let style = format!("--characters:{}", text.chars().count().max(FEWEST_CHARACTERS));
    html! { <p class="question" role="status" {style}>{ text }</p> }
}
