//! A result that gives way while its input is refused.

use crate::hooks::refusals::use_refused_field;
use crate::widgets::anchor::anchor;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn WhileValid(Props { children }: &Props) -> Html {
    match use_refused_field() {
        Some(label) => html! {
            <p class="note no-result" data-testid="no-result">
                { format!("No result until “{label}” is corrected.") }
            </p>
        },
        None => html! { <>{ anchor() }{ children.clone() }</> },
    }
}
