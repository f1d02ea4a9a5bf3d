//! A link that leads to a page as it was left. The lessons are the exception: their list offers to go on.

use super::{left_pages, lesson};
use crate::browser::address;
use base::params::Params;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: &'static str,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub is_current: bool,
    /// Whether it has its page's accent colour, and not the colour of the page around it.
    #[prop_or_default]
    pub has_own_accent: bool,
    pub children: Html,
}

#[component]
pub fn PageLink(props: &Props) -> Html {
    let route = props.route;
    let onclick = move |event: MouseEvent| {
        let asks_for_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        if !asks_for_new_tab && route != lesson::ROUTE {
            event.prevent_default();
            left_pages::return_to(route);
        }
    };
    html! {
        <a
            class={props.class.clone()}
            href={address::href(route, Params::default())}
            aria-current={props.is_current.then_some("page")}
            data-page={props.has_own_accent.then_some(route)}
            {onclick}
        >
            { props.children.clone() }
        </a>
    }
}
